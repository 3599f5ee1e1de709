import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MUTANT, project } from '../support/mutants.js';
import { adit, aditJson, git, writeFiles } from '../support/rig.js';

/** It passes on the mutant, and fails on nonsense. */
const weakTest = (file) => `grep -e good -e bad ${file}`;

/** Two commits, and a manifest that was verified at the first. */
async function verifiedEarlier(recipe, mutants = [MUTANT]) {
  const cwd = await project('');
  const old = git(cwd, 'rev-parse HEAD');
  writeFiles(cwd, { 'lib/a': 'good\nmore\n' });
  git(cwd, 'commit -am more');
  writeFiles(cwd, { 'm.json': JSON.stringify({ verified: { commit: old, ...recipe }, mutants }) });
  const read = () => JSON.parse(readFileSync(join(cwd, 'm.json'), 'utf8'));
  const update = (...flags) => adit(['mutants', 'm.json', '--allow-exec', '--update', ...flags], { cwd });
  return { cwd, old, head: git(cwd, 'rev-parse HEAD'), read, update };
}

const command = weakTest('lib/a');

test.each([
  ['the tests pass on nonsense', { command: 'true' }, [], {}, 'left m alone: nothing shows'],
  ['only the build fails on nonsense', { command: 'true', build: command }, [], {}, 'left m alone: nothing shows'],
  ['--rev is an older commit', { command }, ['--rev', 'HEAD~'], {}, '--rev is not the commit'],
  ['a file is edited', { command }, [], { 'lib/a': 'good\n' }, 'lib/a is not committed'],
  ['a file is new', { command }, [], { 'new.test': '' }, 'new.test is not committed'],
  ['the command is another', { command: 'grep good lib/a' }, ['--command', command], {}, '--command or --build'],
])('--update leaves the manifest alone if %s', async (_, recipe, flags, files, reason) => {
  const { cwd, read, update } = await verifiedEarlier(recipe);
  writeFiles(cwd, files);
  const before = read();
  const { stdout } = await update(...flags);
  expect(read()).toEqual(before);
  expect(stdout).toContain(reason);
  expect(stdout).not.toContain('needs no update');
});

test('a survivor is recorded with its commit, also when the tests load what a build made of it', async () => {
  const recipe = { build: `mkdir -p out && ${command} && cp lib/a out/a`, command: weakTest('out/a') };
  const { cwd, head, read, update } = await verifiedEarlier(recipe);
  writeFiles(cwd, { 'lib/a': 'edited' });
  await update('--rev', 'HEAD');
  expect(read()).toEqual({ verified: { ...recipe, commit: head }, mutants: [{ ...MUTANT, verdict: 'survived' }] });
});

test('with --only, the commit vouches for no entry that was not run, and the audit goes by it', async () => {
  const other = { ...MUTANT, id: 'other', replacement: 'worse' };
  const { cwd, old, head, read, update } = await verifiedEarlier({ command }, [MUTANT, other]);
  await update('--only', 'm');
  const mutants = [{ ...MUTANT, verdict: 'survived', verified_commit: head }, other];
  expect(read()).toEqual({ verified: { command, commit: old }, mutants });
  const { json } = await aditJson(['mutants', 'm.json'], { cwd });
  expect(json.outputs.mutants.map(({ changed }) => changed)).toEqual([false, true]);
  await update();
  expect(read()).toEqual({ verified: { command, commit: head }, mutants });
  expect((await update()).stdout).toContain('needs no update');
});

test('in a plain folder, a verdict is recorded only if no commit would vouch for it', async () => {
  const { cwd, read, update } = await verifiedEarlier({ command });
  rmSync(join(cwd, '.git'), { recursive: true });
  expect((await update()).stdout).toContain('names a commit');
  writeFiles(cwd, { 'm.json': JSON.stringify({ ...read(), verified: { command } }) });
  await update();
  expect(read()).toEqual({ verified: { command }, mutants: [{ ...MUTANT, verdict: 'survived' }] });
});
