import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import markdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { checkout, PAIRS, pathsOf, touch } from '../support/checking.js';
import { adit, aditJson, folder, git, repository, snapshot, writeFiles } from '../support/rig.js';

const check = async (repo, ...flags) => (await aditJson(['check', '--repo', repo, ...flags])).json;
const warned = async (...args) => pathsOf((await check(...args)).outputs.warnings);

test('a warning is advice, unless --fail is given', async () => {
  const repo = await checkout();
  touch(repo, 'api.js');
  const statuses = [[], ['--fail'], ['--staged', '--fail']].map((flags) => adit(['check', '--repo', repo, ...flags]));
  expect((await Promise.all(statuses)).map(({ status }) => status)).toEqual([0, 2, 0]);
});

test('a deletion, a rename and an untracked file are changes, and a new time stamp is none', async () => {
  const repo = await checkout();
  utimesSync(join(repo, 'other.js'), 1, 1);
  rmSync(join(repo, 'api.js'));
  writeFiles(repo, { 'new/file.js': 'x', '.git/info/exclude': '*.log\n', 'debug.log': 'x' });
  const { outputs } = await check(repo);
  expect(outputs.changed).toEqual([
    { path: 'api.js', status: 'D' },
    { path: 'new/file.js', status: 'A' },
  ]);
  expect(outputs.warnings).toMatchObject([{ path: 'schema.js', because_path: 'api.js', support: 8, changes: 8 }]);
  git(repo, 'checkout -q api.js');
  git(repo, 'mv schema.js types.js');
  expect(await warned(repo, '--staged')).toEqual(['api.js']);
});

test("it writes nothing, and runs none of the repository's filters or monitors", async () => {
  const repo = await checkout();
  const mark = join(folder(), 'ran');
  git(repo, ['config', 'filter.a=b.clean', `touch ${mark}; cat`]);
  git(repo, ['config', 'core.fsmonitor', `touch ${mark}`]);
  writeFiles(repo, { '.git/info/attributes': '* filter=a=b\n' });
  touch(repo, 'api.js');
  utimesSync(join(repo, 'other.js'), 1, 1);
  const before = snapshot(repo);
  expect(await warned(repo)).toEqual(['schema.js']);
  expect(snapshot(repo)).toEqual(before);
  expect(existsSync(mark)).toBe(false);
  git(repo, 'status');
  expect(existsSync(mark)).toBe(true);
});

test('--base starts at the merge base, and says so if there is no such revision', async () => {
  const { path, ids } = await repository([
    ...PAIRS,
    { write: ['other.js'], label: 'fork' },
    { branch: 'topic', write: ['api.js'] },
    { write: ['schema.js'] },
  ]);
  const { outputs } = await check(path, '--rev', 'topic', '--base', 'main');
  expect([outputs.basis.basis_revision, outputs.warnings[0].path]).toEqual([ids.fork, 'schema.js']);
  const { status, stderr } = await adit(['check', '--repo', path, '--base', 'nowhere']);
  expect([status, stderr]).toEqual([3, expect.stringContaining('Give --base a branch')]);
});

test('--staged with --base takes the commits of the branch and the index together', async () => {
  const repo = await checkout([...PAIRS, { write: ['api.js'] }]);
  touch(repo, 'other.js', 'schema.js');
  git(repo, 'add other.js');
  const { outputs } = await check(repo, '--staged', '--base', 'HEAD~1');
  expect([pathsOf(outputs.changed), pathsOf(outputs.warnings)]).toEqual([['api.js', 'other.js'], ['schema.js']]);
});

test('a file that Git LFS has checked out is no change, until it is edited', async () => {
  const content = 'A large picture.\n'.repeat(100);
  const sha256 = createHash('sha256').update(content).digest('hex');
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${sha256}\nsize ${content.length}\n`;
  const repo = await checkout([{ write: { 'logo.png': pointer, '.gitattributes': '*.png filter=lfs -text\n' } }]);
  git(repo, ['config', 'filter.lfs.process', 'git-lfs filter-process']);
  writeFiles(repo, { 'logo.png': content });
  expect((await check(repo)).outputs.changed).toEqual([]);
  writeFiles(repo, { 'logo.png': content.replace('A', 'a') });
  expect((await check(repo)).outputs.changed).toEqual([{ path: 'logo.png', status: 'M' }]);
});

describe('a warning is dismissed', () => {
  test('for one change, by a flag or a variable', async () => {
    const repo = await checkout();
    touch(repo, 'api.js');
    const byFlag = await adit(['check', '--fail', '--dismiss', 'schema.js'], { cwd: repo });
    const byVariable = await adit(['check', '--fail'], { cwd: repo, env: { ADIT_DISMISS: 'nothing.js, sch*.js' } });
    for (const { status, stdout } of [byFlag, byVariable])
      expect([status, stdout]).toEqual([0, expect.stringContaining('1 dismissed warning')]);
    expect((await adit(['check', '--fail', '--dismiss', 'other.js'], { cwd: repo })).status).toBe(2);
  });

  test('but not by a flag that matches no file, which still stops no commit', async () => {
    const repo = await checkout([...PAIRS, { delete: ['other.js'], message: 'Drop\n\nAdit-Dismiss: lost.js\n' }]);
    touch(repo, 'api.js', 'new.js');
    git(repo, 'add -A');
    const run = (flags, ...typed) =>
      adit(['check', '--fail', ...flags, ...typed.flatMap((it) => ['--dismiss', it])], { cwd: repo });
    const mistake = expect.stringMatching(/cannot dismiss "shema.js".*Did you mean "schema.js"/s);
    expect(await run([], 'api.js', 'shema.js')).toMatchObject({ status: 1, stderr: mistake });
    expect(await run(['--hook'], 'shema.js')).toMatchObject({ status: 0, stderr: mistake });
    expect(await run([], '')).toMatchObject({ status: 1, stderr: expect.stringContaining('for dismiss is empty') });
    expect((await run([], '*.md')).stderr).toContain('cannot dismiss "*.md"');
    expect((await run(['--staged', '--base', 'HEAD~1'], 'sch*.js', 'new.js', 'other.js')).status).toBe(0);
  });

  test('by a trailer in the change, and not by one before it', async () => {
    const message = 'Edit\n\nadit-dismiss: schema.js\n';
    const repo = await checkout([...PAIRS, { write: ['api.js'], message }]);
    expect(await warned(repo, '--base', 'HEAD~1')).toEqual([]);
    const later = await checkout([...PAIRS, { write: ['other.js'], message }, { write: ['api.js'] }]);
    expect(await warned(later, '--base', 'HEAD~1')).toEqual(['schema.js']);
  });

  test('for good, by the config, which also keeps it from the hints', async () => {
    const repo = writeFiles(await checkout(), { '.adit/config.yaml': 'quiet: [[api.js, schema.js]]\n' });
    touch(repo, 'api.js');
    const { warnings, hints, receipt } = (await check(repo)).outputs;
    expect([warnings, pathsOf(hints).includes('schema.js'), receipt.hidden_by_config]).toEqual([[], false, 1]);
  });
});

test('no uncommitted text enters the store or an export', async () => {
  const repo = await checkout([
    ...PAIRS,
    { write: { 'api.js': 'export function loadUsers() {}\n', 'main.js': 'loadUsers();\n' } },
  ]);
  const [store, exported] = [folder(), join(folder(), 'export')];
  writeFiles(repo, { 'api.js': 'export function hunter2Secret() {}\n', '.env': 'TOKEN=hunter2Secret\n' });
  git(repo, 'add api.js');
  appendFileSync(join(repo, 'main.js'), '// hunter2Secret\n');
  const { stdout } = await adit(['check', '--features', '--repo', repo, '--store', store, '--out', exported]);
  await adit(['impact', '--top', 'all', '--repo', repo, '--store', store]);
  expect(stdout).toContain('loadUsers');
  const stored = [store, exported].flatMap((it) => Object.values(snapshot(it)));
  expect(stored.filter((bytes) => bytes.includes('loadUsers'))).not.toEqual([]);
  expect(stored.filter((bytes) => /hunter2/i.test(bytes))).toEqual([]);

  // Nor do its hashes: with other words in their place, the cache of text is the same.
  writeFiles(repo, { 'api.js': 'export function swordfishKey() {}\n', '.env': 'TOKEN=swordfishKey\n' });
  const before = snapshot(join(store, 'memo'));
  await adit(['check', '--repo', repo, '--store', store]);
  expect(snapshot(join(store, 'memo'))).toEqual(before);
});

describe('formats for a review', () => {
  const [CHANGED, FORGOTTEN] = ['a b,c:%é.js', '[x](y)\n::error::<b>.js'];
  async function output(format) {
    const { path } = await repository([{ write: [CHANGED, FORGOTTEN], repeat: 8 }, { write: [CHANGED] }]);
    return (await adit(['check', '--repo', path, '--base', 'HEAD~1', '--format', format])).stdout;
  }

  test('SARIF points at the changed file, and makes no link of a name', async () => {
    const { version, runs } = JSON.parse(await output('sarif'));
    const [{ ruleId, locations, message, properties }] = runs[0].results;
    expect([version, ruleId]).toEqual(['2.1.0', runs[0].tool.driver.rules[0].id]);
    const { uri } = locations[0].physicalLocation.artifactLocation;
    expect([uri, decodeURIComponent(uri)]).toEqual([expect.stringMatching(/^[\w%.]+$/), CHANGED]);
    expect([properties.path, message.text]).toEqual([FORGOTTEN, expect.stringContaining('\\[x\\]')]);
  });

  test('SARIF marks a changed line, tells warnings apart from run to run, and doubles braces', async () => {
    async function results(padding) {
      const lines = (name) => `${padding}const one = 1;\nexport function ${name}() {}\n`;
      const { path } = await repository([
        { write: { 'lib.js': lines('loadUsers'), '{a}.js': '\nloadUsers();\n', 'b.js': 'loadUsers();\n' } },
        { write: { 'lib.js': lines('fetchUsers') } },
      ]);
      const [run] = JSON.parse(
        (await adit(['check', '--repo', path, '--base', 'HEAD~1', '--format', 'sarif'])).stdout,
      ).runs;
      expect(run.tool.driver.rules[0].help.text).toContain('Adit-Dismiss');
      return run.results.toSorted((a, b) => a.properties.line - b.properties.line);
    }
    const [first, moved] = [await results(''), await results('\n\n')];
    const lineOf = ([{ physicalLocation }]) => physicalLocation.region.startLine;
    expect([...first, ...moved].map(({ locations }) => lineOf(locations))).toEqual([2, 2, 4, 4]);
    expect(first.map(({ relatedLocations }) => lineOf(relatedLocations))).toEqual([1, 2]);
    const prints = (all) => all.map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash);
    expect([new Set(prints(first)).size, prints(moved)]).toEqual([2, prints(first)]);
    expect(first[1].message.text).toMatch(/^\{\{a\}\}\.js /);
  });

  test('SARIF with no answer does not pass for a clean result', async () => {
    const { stdout, status } = await adit(['check', '--repo', folder(), '--format', 'sarif']);
    const [run] = JSON.parse(stdout).runs;
    expect([status, run.results, run.invocations[0].executionSuccessful]).toEqual([3, undefined, false]);
  });

  test('a name cannot start a GitHub command of its own', async () => {
    const lines = (await output('github')).trimEnd().split('\n');
    expect(lines).toEqual([expect.stringMatching(/^::warning file=a b%2Cc%3A%25é\.js,line=2,title=[^:]+::"\[x/)]);
  });

  test('Markdown has one row, with no link or tag', async () => {
    const html = markdownIt({ html: true, linkify: true }).render(await output('markdown'));
    expect(html.match(/<tr>/g)).toHaveLength(2);
    expect(html).not.toMatch(/<a |<b>/);
  });
});

test('a run on a branch can be recounted, and one on a work tree that has moved on says that it cannot', async () => {
  const repo = await checkout();
  touch(repo, 'api.js');
  const [onTree, onBranch] = [await check(repo), await check(repo, '--base', 'HEAD~2')];
  writeFileSync(join(repo, 'schema.js'), `${readFileSync(join(repo, 'schema.js'))}more\n`);
  const verdict = async ({ run_id }) => (await aditJson(['runs', 'verify', run_id, '--replay'])).json.verdict;
  expect([await verdict(onBranch), await verdict(onTree)]).toEqual(['verified', 'inconclusive']);
});
