import { expect, test } from 'vitest';
import { frontier, runWorkload, verifyRun } from '../../lib/index.js';
import { adit, clone, folder, git, repository, writeFiles } from '../support/rig.js';

const [ANN, BOB] = ['Ann Lee <ann@example.com>', 'Bob Ray <bob@example.com>'];
const branching = (count) => `def tangle(x):\n  return x${' or 1'.repeat(count)}\n`;

async function project(commits) {
  const options = { repo: clone((await repository(commits)).path), store: folder() };
  const commit = (files) => {
    writeFiles(options.repo, files);
    git(options.repo, 'add -A');
    git(options.repo, 'commit -qm Edit');
  };
  return { ...options, options, commit, ask: (request = {}) => frontier(request, options) };
}

const outcomes = ({ refreshed }) => refreshed.map(({ command, outcome }) => `${command}: ${outcome}`);
const subjects = ({ frontier }) =>
  frontier.rows.map(({ subject, kind }) => (kind === 'finding' ? subject : `retest ${subject}`));

const EVERY_KIND = [
  { write: ['lonely.js'], author: ANN, date: '2020-01-01T00:00:00Z' },
  { write: ['lonely.js'], author: ANN, repeat: 2 },
  {
    write: {
      '.adit/config.yaml': 'rules: [{ id: ui-not-db, from: "ui/**", not_to: "db/**" }]\n',
      'README.md': '[x](lost.md)\n\nCall `fetchAllWidgets`.\n',
      'ui/page.js': "import '../db/rows.js';\n",
      'db/rows.js': 'export function fetchAllWidgets() {}\n',
      'tangle.py': branching(1),
      // adit cannot parse this, nor lonely.js, so some runs are partial.
      'page.astro': '<p/>\n',
    },
    author: BOB,
    date: '2022-01-01T00:00:00Z',
  },
  { write: { 'tangle.py': branching(5) }, author: BOB },
  { write: { 'tangle.py': branching(12) }, author: BOB },
];

test.each(['a refresh', 'the workloads'])(
  'each kind of work is listed, and after a fix %s shows it resolved',
  async (how) => {
    const { repo, options, commit, ask } = await project(EVERY_KIND);
    writeFiles(repo, { 'db/rows.js': 'export function loadEveryGadget() {}\n' });
    const first = await ask({ refresh: true });
    expect(subjects(first)).toEqual(['check', 'rules', 'survey', 'worsening', 'orphaned']);
    expect(first.frontier.rows.every(({ readiness }) => readiness === 'ready')).toBe(true);
    expect(first.frontier.gaps).toMatchObject([{ subject: 'rules' }, { subject: 'worsening' }]);
    expect(await ask({ refresh: true })).toEqual({ frontier: first.frontier, refreshed: [] });

    // Ann is back, and the rest is mended.
    writeFiles(repo, { 'tangle.py': branching(1) });
    git(repo, 'add tangle.py');
    git(repo, ['commit', '-qm', `Simplify\n\nCo-authored-by: ${BOB}`, `--author=${ANN}`]);
    writeFiles(repo, { 'README.md': 'Call `loadEveryGadget`.\n', 'ui/page.js': '' });
    if (how === 'the workloads') for (const id of subjects(first)) await runWorkload(id, options);
    const { delta } = await ask({ refresh: how === 'a refresh', against: 'last' });
    expect(delta.changes).toMatchObject(first.frontier.rows.map(({ work_id }) => ({ work_id, change: 'resolved' })));
    expect((await verifyRun(delta.frontier_delta_id, options)).verdict).toBe('verified');

    if (how === 'a refresh') return;
    commit({ 'ui/page.js': "import '../db/rows.js';\n" });
    await runWorkload('rules', options);
    const [top, ...rest] = subjects(await ask());
    expect([top, rest.sort()]).toEqual(['rules', ['retest orphaned', 'retest worsening']]);
  },
);

test('with nothing run it is inconclusive, and a check of a change that was committed is no work', async () => {
  const { repo, store, options, commit, ask } = await project(EVERY_KIND);
  const { status, stdout } = await adit(['frontier', '--strict', '--store', store], { cwd: repo });
  expect([status, stdout]).toEqual([3, expect.stringMatching(/inconclusive[\s\S]*frontier --refresh/)]);
  writeFiles(repo, { 'db/rows.js': 'export function loadEveryGadget() {}\n' });
  await runWorkload('check', options);
  expect(subjects(await ask())).toEqual(['check']);
  commit({});
  expect(await ask({ against: 'last' })).toMatchObject({
    frontier: { assessment: 'inconclusive', rows: [] },
    delta: { changes: [{ change: 'unknown' }] },
  });
});

test('a refresh never gives consent, and a survivor is resolved by a run that has it', async () => {
  const checking = (claim) => `require('node:assert').ok(require('./a.cjs') ${claim});\n`;
  const mutants = [
    { id: 'one', file: 'a.cjs', anchor: '= 1', replacement: '= 2', mutation: 'Two.', verdict: 'caught' },
  ];
  const manifest = JSON.stringify({ verified: { command: 'node t.cjs' }, mutants });
  const { repo, store, options, ask } = await project([
    { write: { 'a.cjs': 'module.exports = 1;\n', 't.cjs': checking('> 0'), 'm.json': manifest } },
  ]);
  const run = (allow_exec) => runWorkload('mutants', { ...options, parameters: { manifest: 'm.json', allow_exec } });
  await run(true);
  await run(undefined);
  writeFiles(repo, { 't.cjs': checking('=== 1') });
  const stale = await ask({ refresh: true });
  expect(outcomes(stale)).toEqual(
    expect.arrayContaining(['adit mutants --allow-exec m.json: needs_consent', 'adit mutants m.json: ran']),
  );
  expect(outcomes(stale).join()).not.toContain('failed');
  expect(subjects(stale)).toEqual(['retest mutants', 'mutants']);
  expect((await adit(['frontier', '--refresh', '--store', store], { cwd: repo })).stdout).toContain(
    'needs your consent',
  );
  await run(true);
  expect((await ask({ against: 'last' })).delta).toMatchObject({
    changes: [{ change: 'resolved' }, { change: 'resolved' }],
  });
});

test('a refresh goes on past what cannot run, and a file that can no longer be read resolves nothing', async () => {
  const { path } = await repository([{ write: ['a'] }, { write: { 'README.md': '[x](lost.md)\n' } }]);
  const options = { repo: clone(path, '--depth=1'), store: folder() };
  const shallow = await frontier({ refresh: true }, options);
  expect(subjects(shallow)).toEqual(['survey']);
  expect(shallow.frontier.gaps).toContainEqual(
    expect.objectContaining({ subject: 'worsening', reason: expect.stringContaining('git fetch --unshallow') }),
  );
  expect((await frontier({ refresh: true }, options)).refreshed).toEqual([]);
  writeFiles(options.repo, { 'README.md': `[x](lost.md)\n${' '.repeat(2 ** 22)}` });
  expect((await frontier({ refresh: true, against: 'last' }, options)).delta.changes).toMatchObject([
    { change: 'unknown' },
  ]);
});

test('a link in a document that nothing leads to is found, and stays listed while its run is stale', async () => {
  const { repo, ask } = await project([{ write: { 'README.md': '# Title\n', 'guide.md': '[x](lost.md)\n' } }]);
  expect(subjects(await ask({ refresh: true }))).toEqual(['survey']);
  writeFiles(repo, { 'guide.md': '' });
  expect(subjects(await ask())).toEqual(['retest survey', 'survey', 'retest check']);
  expect((await ask({ refresh: true, against: 'last' })).delta).toMatchObject({
    assessment: 'converged',
    changes: Array(3).fill({ change: 'resolved' }),
  });
});
