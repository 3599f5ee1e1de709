import { appendFileSync, existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import markdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { blocksOf } from './support/manual.js';
import {
  adit,
  aditJson,
  aditOnPath,
  clone,
  folder,
  git,
  repository,
  snapshot,
  start,
  writeFiles,
} from './support/rig.js';

const HISTORY = [{ write: ['api.js', 'schema.js'], repeat: 8 }, { write: ['other.js'] }];
const checkout = async (commits = HISTORY) => clone((await repository(commits)).path);
const touch = (root, ...names) => {
  for (const name of names) appendFileSync(join(root, name), 'edited\n');
};
const check = async (repo, ...flags) => (await aditJson(['check', '--repo', repo, ...flags])).json;
const warned = async (...args) => (await check(...args)).outputs.warnings.map(({ path }) => path);

describe("the manual's pre-commit hook", () => {
  async function hooked() {
    const repo = await checkout();
    const hook = blocksOf('docs/impact.md').find(({ file }) => file === '.git/hooks/pre-commit');
    writeFileSync(join(repo, hook.file), hook.text, { mode: 0o755 });
    return repo;
  }
  const commit = (cwd, ...args) =>
    start('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', 'commit', '-m', 'Edit', ...args], {
      cwd,
      env: aditOnPath(),
    });
  async function expectStopped(cwd, ...args) {
    const head = git(cwd, 'rev-parse HEAD');
    const { status, stderr } = await commit(cwd, ...args);
    expect([status, git(cwd, 'rev-parse HEAD')]).toEqual([1, head]);
    expect(stderr).toMatch(/schema\.js +8 of the last 8 changes to api\.js/);
  }

  test('stops a commit that stages half of a pair, and lets the whole pair through', async () => {
    const repo = await hooked();
    touch(repo, 'api.js', 'schema.js');
    git(repo, 'add api.js');
    await expectStopped(repo);
    git(repo, 'add schema.js');
    expect((await commit(repo)).status).toBe(0);
  });

  test('sees what -a and a path on the command line are about to commit', async () => {
    const repo = await hooked();
    touch(repo, 'api.js');
    await expectStopped(repo, '-a');
    touch(repo, 'schema.js');
    await expectStopped(repo, 'api.js');
    expect((await commit(repo, '-a')).status).toBe(0);
  });

  test("reads a linked worktree's own index", async () => {
    const repo = await hooked();
    const linked = join(folder(), 'linked');
    git(repo, ['worktree', 'add', '-q', '-b', 'topic', linked]);
    touch(repo, 'schema.js');
    git(repo, 'add schema.js');
    touch(linked, 'api.js');
    await expectStopped(linked, '-a');
    git(linked, 'add api.js');
    await expectStopped(linked);
    touch(linked, 'schema.js');
    expect((await commit(linked, '-a')).status).toBe(0);
  });

  test('lets the first commit of a repository through', async () => {
    const repo = await hooked();
    git(repo, 'checkout -q --orphan fresh');
    expect((await commit(repo)).status).toBe(0);
  });
});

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
    ...HISTORY,
    { write: ['other.js'], label: 'fork' },
    { branch: 'topic', write: ['api.js'] },
    { write: ['schema.js'] },
  ]);
  const { outputs } = await check(path, '--rev', 'topic', '--base', 'main');
  expect([outputs.basis.basis_revision, outputs.warnings[0].path]).toEqual([ids.fork, 'schema.js']);
  const { status, stderr } = await adit(['check', '--repo', path, '--base', 'nowhere']);
  expect([status, stderr]).toEqual([3, expect.stringContaining('Give --base a branch')]);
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

  test('SARIF with no answer does not pass for a clean result', async () => {
    const { stdout, status } = await adit(['check', '--repo', folder(), '--format', 'sarif']);
    const [run] = JSON.parse(stdout).runs;
    expect([status, run.results, run.invocations[0].executionSuccessful]).toEqual([3, undefined, false]);
  });

  test('a name cannot start a GitHub command of its own', async () => {
    const lines = (await output('github')).trimEnd().split('\n');
    expect(lines).toEqual([expect.stringMatching(/^::warning file=a b%2Cc%3A%25é\.js,title=[^:]+::"\[x/)]);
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
