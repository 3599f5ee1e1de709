import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import '../../lib/index.js';
import { runIn } from '../../src/app/running/run-workload.js';
import { withCuts } from '../../src/app/runs/missing-cuts.js';
import { Workspace } from '../../src/app/workspace.js';
import { defaultOutput, formatsOf } from '../../src/kernel/documents/workload.js';
import { columnNames } from '../../src/kernel/frames/artifact.js';
import { renderRun, unsaidBy } from '../../src/present/render.js';
import { adit, aditJson, clone, folder, ROOT, repository, writeFiles } from '../support/rig.js';

const [ANN, BOB, CY] = ['Ann <ann@example.com>', 'Bob <bob@example.com>', 'Cy <cy@example.com>'];
const code = (names, n) =>
  Object.fromEntries(names.map((name) => [`${name}.js`, `function ${name}() { return ${n}; }\n`]));
/** Three authors, three months, and two pairs of files that no import connects: enough for every answer to be cut. */
const HISTORY = [
  { label: 'start', date: '2019-12-01', write: { 'A.java': 'package a.b.c; import x.y.z.B; class A {}' } },
  ...[ANN, BOB, CY].flatMap((author, n) => [
    { author, date: `2020-0${n + 1}-01`, write: code(['a', 'b'], n) },
    { author, date: `2020-0${n + 1}-02`, write: code(['c', 'd'], n) },
  ]),
  { author: ANN, date: '2020-03-03', write: code(['a', 'c'], 9) },
  { branch: 'topic', label: 'proposed', write: { ...code(['d'], 10), 'x.test.js': '1;', 'y.test.js': '2;' } },
];

/** Numbers that change what is asked, and so what the whole answer is. Any other is held to be a cut. */
const PART_OF_THE_QUESTION = [
  ...['window', 'events', 'min_support', 'min_revisions', 'quiet_days', 'line', 'context', 'depth'],
  ...['max_file_bytes', 'join_max_layers', 'min_segments', 'timeout', 'hotspots', 'min_commits', 'min_complexity'],
];

let repo;
beforeAll(async () => {
  repo = clone((await repository(HISTORY)).path);
});

test('every built-in workload that can keep fewer rows says so in each of its formats, and only then', async () => {
  const workspace = await Workspace.open({ repo, store: folder() });
  const change = { rev: 'proposed', base: 'HEAD' };
  const other = await repository([{ author: ANN, date: '2020-01-01', write: ['e.js'] }]);
  const needed = {
    review: { ...change, paths: ['d.js'] },
    reviewers: change,
    tests: change,
    impact: { paths: ['a.js'] },
    'coupling-diff': { old: 'start', new: 'HEAD' },
    'coupling-across': { repos: [repo, other.path], group_by: 'author-day', min_support: 1 },
    estate: { repos: [repo], root: 'package:a.b.c' },
  };
  const walked = [];
  for (const id of workspace.catalog.workloadIds()) {
    const workload = await workspace.catalog.workload(id);
    const { views } = workload.source.value;
    const names = Object.keys(workload.outputs);
    const run = (parameters) => runIn(workspace, id, { parameters: { ...needed[id], ...parameters } });
    const said = ({ run, outputs }, output, format) => {
      const view = { run, views, output, columns: columnNames(outputs[output]) };
      return [
        ['parquet', 'arrow'].includes(format) ? '' : renderRun(view, format, {}),
        ...unsaidBy(view, format),
      ].join();
    };
    for (const [name, { type }] of Object.entries(workload.parameters)) {
      if (!['int', 'count_or_all'].includes(type) || PART_OF_THE_QUESTION.includes(name)) continue;
      walked.push(`${id} --${name}`);
      const [cut, whole] = [await run({ [name]: 1 }), await run({ [name]: 1_000 })];
      const shorter = names.filter((it) => cut.run.outputs[it].length < whole.run.outputs[it].length);
      expect(shorter, `the fixture must give ${id} rows to cut`).not.toEqual([]);
      const total = whole.run.outputs[shorter[0]].length;
      const value = type === 'int' ? total : 'all';
      expect(whole.run.cuts).toEqual([]);
      expect(cut.run.cuts, id).toMatchObject([
        { rows_kept: 1, rows_before: total, lifted_by: { parameter: name, value }, outputs: shorter },
      ]);
      const { cuts, ...asReleased } = cut.run;
      expect((await withCuts(workspace.catalog, { ...cut, run: asReleased })).run.cuts).toEqual(cuts);

      for (const output of names) {
        for (const format of formatsOf(views, names[0], output).filter((it) => it !== 'json')) {
          const [text, where] = [said(cut, output, format), `${id} --select ${output} --format ${format}`];
          if (shorter.includes(output)) expect(text, where).toContain(`1 of ${total} rows; --${name} ${value} gives`);
          else if (output !== defaultOutput(views, names[0], 'table'))
            expect(text, where).not.toMatch(/gives the rest|Truncated/);
          expect(said(whole, output, format), where).not.toContain('gives the rest');
        }
      }
    }
  }
  expect(walked).toEqual(expect.arrayContaining(['changes --top', 'cochange --cap', 'estate --top', 'impact --top']));
});

test('changes gives every row unless asked, and a file that was cut says so on stderr', async () => {
  const { path } = await repository([{ write: ['f{1..30}'] }]);
  const all = await adit(['changes', '--repo', path, '--format', 'csv']);
  expect([all.stdout.trim().split('\n').length, all.stderr]).toEqual([31, '']);
  const store = ['--repo', path, '--store', folder()];
  const told = 'adit: Showing 7 of 30 rows; --top all gives the rest.\n';
  for (const format of ['csv', 'parquet', 'arrow'])
    expect((await adit(['changes', '--top', '7', ...store, '--format', format])).stderr).toBe(told);
  expect((await adit(['runs', 'show', 'last', ...store, '--format', 'csv'])).stderr).toBe(told);

  const compared = 'changes: the source run was compared on only 7 of 30 rows; --top all gives the rest.';
  const against = ['changes', '--top', '7', ...store, '--against', 'last'];
  expect((await adit(against)).stdout).toContain(compared);
  expect((await adit([...against, '--format', 'csv'])).stderr).toContain(compared);
  expect((await aditJson(against)).json.cuts).toMatchObject([{ side: 'source' }, { side: 'target', rows_before: 30 }]);
});

const MINE = `schema: adit.workload.v1
id: mine
revision: 1
summary: Two files, and no word of the others.
nodes:
  resolve: { operation: git-resolve@1 }
  tree: { operation: source-tree@1, inputs: { source: resolve.source } }
  ranked: { operation: order@1, inputs: { rows: tree.files }, with: { by: [{ column: path }] } }
  few: { operation: limit@1, inputs: { rows: ranked.rows }, with: { count: 2 } }
  named: { operation: select@1, inputs: { rows: few.rows }, with: { columns: [path] } }
outputs: { files: few.rows, names: named.rows, every: ranked.rows }
work: [{ output: files, key: [path], summary: "Read {path}.", actions: [Read it.], priority: 1, cost: 1 }]
views:
  annotations: { rule: unread, path: path, message: Read it. }
  tables: { every: { most: 3, columns: [{ label: Path, cell: "{path}" }] } }
`;

test("a user's workload needs no sentence: its cut is told wherever its rows go", async () => {
  const cwd = writeFiles(clone(repo), { '.adit/workloads/mine.yaml': MINE });
  const options = { cwd, env: { ADIT_STORE: folder(), COLUMNS: '200' } };
  const mine = (...args) => adit(['mine', '--unqualified', ...args], options);
  const cut = "2 of 5 rows; the workload's node few keeps no more";
  for (const format of ['table', 'markdown', 'sarif', 'github'])
    expect((await mine('--format', format)).stdout, format).toContain(`Showing ${cut}.`);
  expect((await mine('--select', 'names', '--format', 'csv')).stderr).toBe(`adit: Made from only ${cut}.\n`);
  expect((await mine('--select', 'every', '--format', 'csv')).stderr).toBe('');
  expect((await mine('--select', 'every')).stdout).toContain(
    'The first 3 of 5 rows; --select every --format csv has all.',
  );
  expect((await adit(['report', 'last', '-o', join(folder(), 'r.html')], options)).stdout).toContain(
    'Left out 3 of the 5 rows',
  );
  expect((await adit(['frontier', '--format', 'csv'], options)).stderr).toContain(
    `BLOCK mine. Its run kept only ${cut}.`,
  );
});

test("a map's cuts are summed, and reach only the outputs that they were made in", async () => {
  const inner = MINE.match(/^ {2}(resolve|tree|ranked|few):.*\n/gm).map((line) => `      ${line}`);
  const workload = `${MINE.split('nodes:')[0]}parameters: { repos: { type: repositories } }
arguments: [repos]
nodes:
  each:
    map:
      over: $repos
      key: layer
      nodes:
${inner.join('')}      outputs: { few: few.rows, every: ranked.rows }
outputs: { few: each.few, every: each.every }
`;
  const cwd = writeFiles(clone(repo), { '.adit/workloads/mine.yaml': workload });
  const told = async (output) =>
    (await adit(['mine', cwd, repo, '--unqualified', '--select', output, '--format', 'csv'], { cwd })).stderr;
  expect(await told('few')).toMatch(/^adit: Made from only 4 of 10 rows; .*\n$/);
  expect(await told('every')).toBe('');
});

test('a list of runs says how many it passes over', async () => {
  const store = folder();
  cpSync(join(ROOT, 'fixtures/format-1/store'), store, { recursive: true });
  await adit(['workloads', 'test', 'summary', '--store', store]);
  const list = ['runs', 'list', '--store', store];
  const { runs, runs_left_out } = (await aditJson(list)).json;
  const all = (await aditJson([...list, '--all'])).json.runs.length;
  expect([runs.length, runs_left_out, all > 5]).toEqual([5, all - 5, true]);
  expect((await adit([...list, '--format', 'csv'])).stderr).toContain(`Showing 5 of ${all} runs; --all`);
});

test("a release's run is still shown by its workload's views, whose wording has changed", async () => {
  const store = folder();
  cpSync(join(ROOT, 'fixtures/format-1/store'), store, { recursive: true });
  const { runs } = (await aditJson(['runs', 'list', '--store', store])).json;
  const { run_id } = runs.find(({ workload }) => workload === 'estate');
  expect((await adit(['runs', 'show', run_id, '--store', store, '--format', 'mermaid'])).stdout).toMatch(/^graph LR/);
});
