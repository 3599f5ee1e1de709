import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runIn } from '../../src/app/running/run-workload.js';
import { Workspace } from '../../src/app/workspace.js';
import { digestJson } from '../../src/kernel/core/digest.js';
import '../../lib/index.js';
import { adit, aditJson, clone, edit, folder, git, repository, SMALL, snapshot, writeFiles } from '../support/rig.js';

async function project(commits = SMALL) {
  const [cwd, store] = [clone((await repository(commits)).path), folder()];
  const options = { cwd, env: { ADIT_STORE: store } };
  const run = (line) => adit(line.split(' '), options);
  const json = async (line) => (await aditJson(line.split(' '), options)).json;
  return { cwd, store, run, json };
}

test('a broken workload is scheduled with its failing rows, and once mended, is resolved', async () => {
  const { cwd, store, run, json } = await project();
  await run('workloads new mine');
  expect((await json('frontier')).rows.map(({ summary }) => summary)).toEqual([expect.stringMatching(/^RETEST mine/)]);
  const file = join(cwd, '.adit/workloads/mine.yaml');
  edit(file, 'descending: true', 'descending: false');
  expect((await run('workloads test mine')).status).toBe(2);

  const before = snapshot(cwd);
  const broken = await json('frontier');
  expect(broken).toMatchObject({
    assessment: 'open',
    rows: [{ subject: 'mine', priority: 100, cost: 3, readiness: 'ready' }],
  });
  expect(await json('frontier')).toEqual(broken);
  expect(await json('frontier --max-cost 2')).toMatchObject({
    outcome: 'budget_exhausted',
    skipped: [broken.rows[0].work_id],
  });
  const surface = await json('frontier --next');
  const [delta, ...sources] = surface.items[0].sections;
  expect(delta.lines.join('\n')).toContain('- path="src/app.js" changes=4');
  expect(sources[0].lines.join('\n')).toContain('descending: false');
  expect((await run('frontier --next')).stdout).toMatch(/^## 1\. REFINE mine[\s\S]*^ +- path="src\/app.js"/m);
  expect(snapshot(cwd)).toEqual(before);

  const out = folder();
  await run(`runs show ${sources[0].citation.run_id} --out ${out}`);
  expect(JSON.parse(readFileSync(join(out, 'nodes/excerpt/request.json'), 'utf8')).context).toMatchObject({
    rationale: 'frontier',
    frontier_row_ids: [broken.rows[0].row_id],
    delta_ids: [delta.citation.delta_id],
  });

  edit(file, 'descending: false', 'descending: true');
  expect((await run(`frontier --next --from ${broken.frontier_id}`)).stderr).toContain('is stale');
  expect((await json(`frontier --against ${broken.frontier_id}`)).changes).toMatchObject([{ change: 'updated' }]);
  await run('workloads test mine');
  const progress = await json(`frontier --against ${broken.frontier_id}`);
  expect(progress).toMatchObject({
    assessment: 'inconclusive',
    changes: [{ change: 'resolved', work_id: broken.rows[0].work_id }],
  });
  await run('survey');
  expect(await json('frontier --next')).toMatchObject({
    schema: 'adit.scheduling-decision.v1',
    outcome: 'frontier_converged',
  });

  for (const id of [broken.frontier_id, surface.surface_id, surface.decision_id, progress.frontier_delta_id])
    expect((await json(`runs verify ${id}`)).verdict).toBe('verified');
  const { frontier_id, ...forged } = { ...broken, assessment: 'converged', rows: [] };
  writeFileSync(join(out, 'forged.json'), JSON.stringify({ ...forged, frontier_id: digestJson(forged) }));
  expect(await run(`runs verify ${out}/forged.json`)).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('not what its sources give'),
  });
  rmSync(join(store, 'runs', delta.citation.run_id.slice(7)));
  expect(await run(`runs verify ${surface.surface_id}`)).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('not in the store'),
  });
});

test('a truncated scenario leaves the frontier inconclusive, with no ready row, and in sight', async () => {
  const { cwd, run, json } = await project();
  await run('workloads new mine');
  await run('frontier');
  appendFileSync(join(cwd, '.adit/scenarios/mine/basic.yaml'), 'limits: { count.max_rows: 1 }\n');
  expect((await run('workloads test mine')).status).toBe(3);
  expect((await json('frontier --against last')).changes).toMatchObject([{ change: 'unknown' }]);
  expect(await json('frontier')).toMatchObject({
    assessment: 'inconclusive',
    rows: [],
    gaps: [{ subject: 'mine' }, { subject: 'frontier' }],
  });
  expect(await run('frontier --next --strict')).toMatchObject({
    status: 3,
    stdout: expect.stringContaining('BLOCK mine'),
  });
  writeFiles(cwd, { '.adit/config.yaml': 'policy: { exclude: [mine] }\n' });
  await run('survey');
  expect(await json('frontier')).toMatchObject({ assessment: 'converged', excluded: [{ subject: 'mine' }] });
});

test('findings are work that keeps its id as lines move, and is not ready while its run is stale', async () => {
  const { cwd, run, json } = await project([
    ...SMALL,
    { write: { 'README.md': '[x](lost.md)\n[y](gone.md)\n[x](lost.md)\n' } },
  ]);
  await run('survey README.md --depth 3');
  const first = await json('frontier');
  expect(first.rows.map(({ citations }) => citations.length).sort()).toEqual([1, 2]);
  writeFiles(cwd, { 'README.md': '# Title\n\n[x](lost.md)\n' });
  const stale = await json('frontier');
  expect(stale.rows.map(({ readiness }) => readiness)).toEqual(['ready', 'blocked', 'blocked']);
  const [{ command }] = stale.rows[0].actions;
  expect(command).toBe('adit survey --depth=3 README.md');
  await run(command.slice(5));
  expect((await json(`frontier --against ${first.frontier_id}`)).changes).toMatchObject([
    { change: 'resolved', summary: expect.stringContaining('gone.md') },
    { change: 'updated', summary: expect.stringContaining('lost.md') },
  ]);
  expect((await run('frontier --next')).stdout).toContain('    3: [x](lost.md)');
});

test('a narrower run resolves nothing, and once the wider one is stale, it must be run again', async () => {
  const { cwd, run, json } = await project([{ write: { 'README.md': '[x](lost.md)', 'other.md': '' } }]);
  await run('survey');
  const { frontier_id } = await json('frontier');
  await run('survey other.md');
  expect(await json(`frontier --against ${frontier_id}`)).toMatchObject({ changes: [], unchanged: 1 });
  writeFiles(cwd, { 'other.md': 'Edited.' });
  await run('survey other.md');
  expect(await json('frontier')).toMatchObject({
    assessment: 'open',
    rows: [
      { readiness: 'ready', actions: [{ action: 'RETEST', command: 'adit survey' }] },
      { readiness: 'blocked', kind: 'finding' },
    ],
  });
  writeFiles(cwd, { 'lost.md': '' });
  await run('survey other.md');
  await run('survey');
  expect((await json('frontier')).assessment).toBe('converged');
});

test('a stale run that cannot be made again gives way to one with fewer arguments', async () => {
  const { cwd, run, json } = await project([{ write: { 'README.md': '', 'old.md': '[x](lost.md)' } }]);
  await run('survey old.md');
  expect((await json('frontier')).assessment).toBe('open');
  git(cwd, 'rm --quiet old.md');
  await run('survey');
  expect((await json('frontier')).assessment).toBe('converged');
});

test('gc forgets a frontier only with a run that it cites', async () => {
  const { run, json } = await project([{ write: { 'README.md': '[x](lost.md)' } }]);
  await run('cochange');
  await run('survey');
  const { frontier_id } = await json('frontier');
  expect((await json('runs gc --keep 2')).runs_forgotten).toBe(1);
  expect((await json(`runs verify ${frontier_id}`)).verdict).toBe('verified');
  await run('runs gc --keep 1');
  expect((await run('frontier --against last')).stderr).toContain('is no earlier frontier');
});

test('a surface keeps within its budget in both forms, and says what that cut', async () => {
  const links = Array.from({ length: 40 }, (_, n) => `[x](lost${n}.md) ${'\u200b<b>*'.repeat(30)}\n`).join('');
  const { run } = await project([{ write: { 'README.md': links } }]);
  await run('survey');
  for (const bytes of [1_024, 6_000]) {
    const [markdown, json] = await Promise.all(
      ['markdown', 'json'].map((format) =>
        run(`frontier --next --max-units 4 --max-bytes ${bytes} --format ${format}`),
      ),
    );
    expect(Math.max(Buffer.byteLength(markdown.stdout), Buffer.byteLength(json.stdout))).toBeLessThanOrEqual(bytes);
    expect(markdown.stdout).toContain('The budget cut');
    expect(markdown.stdout).toContain('36 more rows open');
  }
});

test('many narrower runs do not push out the work that a wider one found', async () => {
  const { cwd, store, run, json } = await project([
    { write: { 'README.md': '# Fine', 'guide.md': '[lost](lost.md)' } },
  ]);
  await run('survey .');
  const workspace = await Workspace.open({ repo: cwd, store });
  for (let depth = 1; depth <= 12; depth++) await runIn(workspace, 'survey', { parameters: { depth } });
  expect((await json('frontier')).rows).toMatchObject([{ summary: expect.stringContaining('lost.md') }]);
});
