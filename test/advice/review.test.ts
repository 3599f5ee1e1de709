import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { runWorkload } from '../../lib/index.js';
import { adit, clone, edit, folder, git, ROOT, repository, snapshot, writeFiles } from '../support/rig.js';

const RULES = { '.adit/config.yaml': 'rules: [{ id: ui-not-db, from: "ui/**", not_to: "db/**" }]\n' };

let origin;
beforeAll(async () => {
  origin = (await repository(parse(readFileSync(join(ROOT, 'fixtures/review.yaml'), 'utf8')))).path;
});

function checkedOut(branch) {
  const repo = clone(origin);
  git(repo, `checkout -q ${branch}`);
  return writeFiles(repo, { ...RULES, '.git/info/exclude': '.adit\n' });
}

const rulesFound = async (repo, parameters) =>
  (await runWorkload('review', { repo, parameters })).run.outputs.findings.map(({ rule }) => rule);

test('every section reads the same change, whether it is committed, staged or neither', async () => {
  const all = ['ui-not-db', 'likely-omission', 'more-complex'];
  const repo = checkedOut('work');
  expect([await rulesFound(repo, {}), await rulesFound(repo, { base: 'main' })]).toEqual([[], all]);
  git(repo, 'checkout -q main -- ui');
  expect(await rulesFound(repo, { base: 'main' })).toEqual(all);
  git(repo, 'checkout -q HEAD -- ui');
  git(repo, 'reset -q main');
  expect([await rulesFound(repo, {}), await rulesFound(repo, { staged: true })]).toEqual([all, []]);
  expect(await rulesFound(repo, { rev: 'HEAD' })).toEqual(all);
  git(repo, 'add ui');
  expect([await rulesFound(repo, { staged: true }), await rulesFound(repo, { paths: ['db'] })]).toEqual([all, []]);
});

test('a function that is renamed and made more complex at once is still compared with what it was', async () => {
  const repo = checkedOut('main');
  edit(join(repo, 'ui/cart.js'), /total.*\(1\)/s, 'sum(a) {\n  return a && formatPrice(1)');
  const { functions } = (await runWorkload('review', { repo })).run.outputs;
  expect(functions).toMatchObject([{ name: 'sum', complexity_before: 1, complexity: 2 }]);
});

test('a function that moves into the source from a file of another role is not new', async () => {
  const code = `function pick(a) {\n${'  if (a) a--;\n'.repeat(12)}}\n`;
  const commits = [{ write: { 'doc/pick.js': code } }, { rename: { 'doc/pick.js': 'src/pick.js' } }];
  const { run } = await runWorkload('review', {
    repo: (await repository(commits)).path,
    parameters: { base: 'HEAD~1' },
  });
  expect([run.outputs.changed.length, run.outputs.functions]).toEqual([2, []]);
});

test('it says that it cannot tell what is missing only if it lists nothing', async () => {
  const commits = Array.from({ length: 8 }, (_, at) => ({ write: [`commands/c${at}.js`, 'registry.js'] }));
  const repo = clone((await repository(commits)).path);
  const afterAdding = async (file) =>
    (await adit(['review'], { cwd: writeFiles(repo, { [file]: 'run();\n' }) })).stdout;
  expect(await afterAdding('elsewhere.js')).toContain('too little history');
  const withWarning = await afterAdding('commands/new.js');
  expect(withWarning).toMatch(/May be missing.*registry\.js/s);
  expect(withWarning).not.toContain('too little history');
});

test('it gives the rows that check, tests and reviewers give, and reads the change once', async () => {
  const options = { repo: checkedOut('work'), parameters: { base: 'main' } };
  const { run } = await runWorkload('review', options);
  for (const [id, output] of Object.entries({ check: 'warnings', tests: 'tests', reviewers: 'reviewers' }))
    expect(run.outputs[output]).toEqual((await runWorkload(id, options)).run.outputs[output]);
  expect(JSON.stringify(run.nodes).match(/"git-pending[@"]/g)).toHaveLength(1);
});

describe('formats', () => {
  const shown = (repo, format, ...more) => adit(['review', '--repo', repo, '--format', format, ...more]);

  test('a comment leaves empty sections out, and --fail goes by omissions and rules alone', async () => {
    const headings = ({ stdout }) => stdout.match(/^### .{8}/gm);
    const whole = await shown(checkedOut('work'), 'markdown', '--base', 'main', '--fail');
    expect([whole.status, headings(whole)]).toEqual([
      2,
      ['### May be m', '### More com', '### Newly br', '### Tests to', '### Who coul'],
    ]);
    const repo = checkedOut('main');
    edit(join(repo, 'ui/cart.js'), 'formatPrice(1)', 'formatPrice(1) ?? 0');
    const less = await shown(repo, 'markdown', '--fail');
    expect([less.status, headings(less)]).toEqual([0, ['### More com', '### Tests to', '### Who coul']]);
  });

  test('SARIF, GitLab and GitHub give each finding its level, and GitHub the total past ten', async () => {
    const repo = checkedOut('work');
    const json = async (format) => JSON.parse((await shown(repo, format, '--base', 'main')).stdout);
    expect((await json('sarif')).runs[0].results.map(({ level }) => level)).toEqual(['error', 'warning', 'note']);
    const quality = await json('gitlab');
    expect(quality).toMatchObject([
      { check_name: 'ui-not-db', severity: 'major', location: { path: 'ui/format.js', lines: { begin: 1 } } },
      { check_name: 'likely-omission', severity: 'minor', description: expect.stringContaining('ui/cart.js') },
      { check_name: 'more-complex', severity: 'info', location: { lines: { begin: 5 } } },
    ]);
    expect(new Set(quality.map(({ fingerprint }) => fingerprint)).size).toBe(3);

    writeFiles(
      repo,
      Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`ui/${n}.js`, "import '../db/store.js';\n"])),
    );
    const lines = (await shown(repo, 'github')).stdout.trim().split('\n');
    expect([lines.length, lines[0]]).toEqual([13, expect.stringMatching(/^::notice .* 12 /)]);
  });
});

test('no name from an uncommitted function is stored, unless a row shows it', async () => {
  const [repo, store] = [writeFiles(clone(origin), { 'ui/new.js': 'function hunter2() {}\n' }), folder()];
  await runWorkload('review', { repo, store });
  expect(Object.values(snapshot(store)).filter((bytes) => bytes.includes('hunter2'))).toEqual([]);
});

test("a user's workload is told what a workload that it uses lacks", async () => {
  const mine = (uses, rows) => ({
    schema: 'adit.workload.v1',
    id: 'mine',
    revision: 1,
    summary: 'It.',
    uses,
    nodes: { few: { operation: 'limit@1', inputs: { rows }, with: { count: 1 } } },
    outputs: { few: 'few.rows' },
  });
  const run = (workload) =>
    adit([
      'mine',
      '--unqualified',
      '--format',
      'csv',
      '--repo',
      origin,
      '--catalog',
      writeFiles(folder(), { 'workloads/mine.yaml': JSON.stringify(workload) }),
    ]);
  expect((await run(mine({ hotspots: { sort: 'lines' } }, 'hotspots.files'))).stdout).toMatch(/\nui\/format\.js,/);
  expect((await run(mine({ hotspot: null }, 'hotspot.files'))).stderr).toContain('Did you mean "hotspots"');
  expect((await run(mine({ hotspots: { srot: 'lines' } }, 'hotspots.files'))).stderr).toContain('Did you mean "sort"');
  expect((await run(mine({ hotspots: null }, 'hotspots.file'))).stderr).toContain('Did you mean "files"');
});
