import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkout, PAIRS, touch } from '../support/checking.js';
import { blocksOf } from '../support/manual.js';
import { adit, aditOnPath, clone, folder, git, repository, start, writeFiles } from '../support/rig.js';

/** Installs the manual's hook, under `sh -e` as husky runs it. */
function hooked(repo) {
  const hook = blocksOf('docs/hooks-and-ci.md').find(({ file }) => file === '.git/hooks/pre-commit');
  writeFileSync(join(repo, hook.file), hook.text.replace('#!/bin/sh', '#!/bin/sh -e'), { mode: 0o755 });
  return repo;
}

const gitWithHook = (cwd, args, env = {}) =>
  start('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], {
    cwd,
    env: { ...aditOnPath(), ...env },
  });
const commit = (cwd, ...args) => gitWithHook(cwd, ['commit', '-qm', 'Edit', ...args]);

async function expectStopped(cwd, ...args) {
  const head = git(cwd, 'rev-parse HEAD');
  const { status, stderr } = await commit(cwd, ...args);
  expect([status, git(cwd, 'rev-parse HEAD')]).toEqual([1, head]);
  expect(stderr).toMatch(/schema\.js\S*\s+changed in 8 of the last 8 changes to api\.js/);
}

async function expectSilentPass(cwd, ...args) {
  expect(await commit(cwd, ...args)).toMatchObject({ status: 0, stdout: '', stderr: '' });
}

test('it stops a commit that stages half of a pair, and lets the whole pair through in silence', async () => {
  const repo = hooked(await checkout());
  touch(repo, 'api.js', 'schema.js');
  git(repo, 'add api.js');
  await expectStopped(repo);
  git(repo, 'add schema.js');
  await expectSilentPass(repo);
});

test('it sees what -a and a path on the command line are about to commit', async () => {
  const repo = hooked(await checkout());
  touch(repo, 'api.js');
  await expectStopped(repo, '-a');
  touch(repo, 'schema.js');
  await expectStopped(repo, 'api.js');
  await expectSilentPass(repo, '-a');
});

test("it reads a linked worktree's own index", async () => {
  const repo = hooked(await checkout());
  const linked = join(folder(), 'linked');
  git(repo, ['worktree', 'add', '-q', '-b', 'topic', linked]);
  touch(repo, 'schema.js');
  git(repo, 'add schema.js');
  touch(linked, 'api.js');
  await expectStopped(linked, '-a');
  touch(linked, 'schema.js');
  await expectSilentPass(linked, '-a');
});

test("it counts a branch's earlier commits, and does not repeat what they were warned of", async () => {
  const repo = hooked(await checkout());
  git(repo, 'checkout -qb topic');
  touch(repo, 'schema.js');
  git(repo, 'commit -qam First --no-verify');
  touch(repo, 'other.js');
  await expectSilentPass(repo, '-a');
  touch(repo, 'api.js');
  await expectSilentPass(repo, '-a');
});

test('on a branch, it finds the leftovers of this commit, and not again those of an earlier one', async () => {
  const repo = hooked(
    await checkout([{ write: { 'lib.js': 'function firstName() {}\n', 'use.js': 'firstName();\n' } }]),
  );
  git(repo, 'checkout -qb topic');
  writeFiles(repo, { 'lib.js': 'function secondName() {}\n', 'use.js': 'secondName();\n' });
  await expectSilentPass(repo, '-a');
  writeFiles(repo, { 'lib.js': 'function thirdName() {}\n' });
  const { status, stderr } = await commit(repo, '-a');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/use\.js:1\s+still uses "secondName"/)]);
  git(repo, 'commit -qam Half --no-verify');
  writeFiles(repo, { 'lib.js': 'function thirdName() {}\nstart();\n' });
  await expectSilentPass(repo, '-a');
});

test.each([
  ['the default branch', []],
  ['a branch that has left it', ['checkout -qb topic']],
])('on %s, commits of the default branch that are not pushed yet are no part of the change', async (_, steps) => {
  const repo = hooked(await checkout([{ write: ['api.js', 'schema.js'], repeat: 7 }]));
  touch(repo, 'api.js', 'schema.js');
  for (const step of ['commit -qam Eighth --no-verify', ...steps]) git(repo, step);
  touch(repo, 'api.js');
  await expectStopped(repo, '-a');
});

test('it lets an amend through, under an alias too, but not a commit whose message has the word', async () => {
  const repo = hooked(await checkout());
  touch(repo, 'api.js');
  await expectStopped(repo, '-a', '-m', 'Do not --amend');
  git(repo, 'commit -qam Half --no-verify');
  touch(repo, 'schema.js');
  await expectSilentPass(repo, '-a', '--amend');
  touch(repo, 'api.js');
  expect((await gitWithHook(repo, ['-c', 'alias.fix=commit -a --amend --no-edit', 'fix'])).status).toBe(0);
});

test.each(['merge --no-ff --no-commit', 'merge --squash'])('it lets the end of a %s through', async (merge) => {
  const repo = hooked(await checkout([...PAIRS, { branch: 'topic', write: ['api.js'] }]));
  git(repo, `${merge} origin/topic`);
  await expectSilentPass(repo);
});

test('one commit can dismiss a warning, and the next is warned again', async () => {
  const repo = hooked(await checkout());
  git(repo, 'checkout -qb topic');
  touch(repo, 'api.js');
  expect((await gitWithHook(repo, ['commit', '-qam', 'Edit'], { ADIT_DISMISS: 'schema.js' })).status).toBe(0);
  touch(repo, 'api.js');
  await expectStopped(repo, '-a');
});

test.each([
  ['a first commit', 'NO_COMMITS', (repo) => git(repo, 'checkout -q --orphan fresh')],
  ['a mistake in the config', 'config.yaml', (repo) => writeFiles(repo, { '.adit/config.yaml': 'quiet: 3\n' })],
  ['a shallow clone', 'SHALLOW_CLONE', () => undefined, '--depth=5'],
])('with %s it has no answer, says so, and passes', async (_, said, prepare, ...flags) => {
  const repo = hooked(clone((await repository(PAIRS)).path, ...flags.filter((it) => typeof it === 'string')));
  prepare(repo);
  touch(repo, 'api.js');
  expect(await commit(repo, '-a')).toMatchObject({ status: 0, stderr: expect.stringContaining(said) });
});

test('without --fail it warns, and passes', async () => {
  const repo = await checkout();
  touch(repo, 'api.js');
  git(repo, 'add api.js');
  expect(await adit(['check', '--hook'], { cwd: repo })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('schema.js'),
  });
});
