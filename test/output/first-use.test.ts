// What someone meets who follows the guides in a repository that is not the one in the examples.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { adit, aditJson, clone, folder, git, repository, writeFiles } from '../support/rig.js';

async function project() {
  const { path } = await repository([
    { write: ['lib/a.js', 'lib/b.js', 'lib/docs/x.md', 'docs/y.md'] },
    { write: ['lib/a.js'] },
  ]);
  const cwd = clone(path);
  const store = ['--store', folder()];
  return { cwd, store, run: (line: string) => adit([...line.split(' '), ...store], { cwd }) };
}

test('a base that is called otherwise, or is only on the remote, is named', async () => {
  const { cwd, run } = await project();
  git(cwd, 'branch -m master');
  expect((await run('check --base main')).stderr).toContain('Did you mean --base origin/main?');
  git(cwd, 'remote remove origin');
  expect((await run('check --base origin/main')).stderr).toContain('Did you mean --base master?');
});

test('an edit that --staged or --base passes over is not said to be no edit', async () => {
  const { cwd, run } = await project();
  writeFiles(cwd, { 'lib/a.js': 'edited' });
  expect((await run('review --staged')).stdout).toContain('no change is staged');
  expect((await run('reviewers --base main')).stdout).toContain('No commit since main changes a file.');
});

test('in a subfolder, a path from an answer works, but what is there comes first', async () => {
  const { cwd, store } = await project();
  const { json } = await aditJson(['hotspots', 'lib/a.js', 'docs', ...store], { cwd: join(cwd, 'lib') });
  expect(json.parameters.paths.toSorted()).toEqual(['lib/a.js', 'lib/docs']);
});

test('--against last passes over a run that was not cut as this one is', async () => {
  const { run } = await project();
  await run('hotspots --top 1');
  await run('hotspots');
  expect((await run('hotspots --top 1 --against last')).stdout).toMatch(/^EQUAL/);
});

test('an overview of many repositories ranks their files together', async () => {
  const small = await repository([{ write: ['small.js'] }]);
  const busy = await repository([{ write: ['busy.js'], repeat: 3 }]);
  const cwd = folder();
  git(cwd, ['clone', '--quiet', small.path, 'a']);
  git(cwd, ['clone', '--quiet', busy.path, 'b']);
  writeFiles(cwd, { 'org.yaml': '[a, b]' });
  const { stdout } = await adit(['overview', '--each', 'org.yaml'], { cwd });
  expect(stdout.match(/\w+\.js/g)).toEqual(['busy.js', 'small.js']);
});

test("the status lists one's own workload first", async () => {
  const { cwd, store, run } = await project();
  await run('workloads new mine');
  expect((await aditJson(['workloads', 'status', ...store], { cwd })).json.subjects[0].id).toBe('mine');
});

test('a map counts its surveys, and does not name them', async () => {
  const { run } = await project();
  await run('survey .');
  expect((await run('explore')).stdout).toMatch(/a map of \w+, with 1 survey of documents\./);
});
