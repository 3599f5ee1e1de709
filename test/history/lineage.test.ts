import { expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { clone, git, repository } from '../support/rig.js';

const revisionsIn = async (repo, parameters = {}) => {
  const { run } = await runWorkload('hotspots', { repo, parameters: { all_roles: true, top: 'all', ...parameters } });
  expect(run.completeness).toBe('complete');
  return Object.fromEntries(run.outputs.files.map(({ path, revisions }) => [path, revisions]));
};

test('a project that is merged into a folder, twice, keeps its history apart from the files of the same name', async () => {
  const guest = await repository([
    { write: { 'lib.js': 'Theirs.', 'util.js': null }, label: 'first' },
    { write: ['lib.js'], repeat: 3, label: 'second' },
    { write: ['lib.js'], label: 'third' },
  ]);
  const host = clone((await repository([{ write: ['lib.js'], repeat: 2 }])).path);
  for (const label of ['second', 'third']) {
    git(host, ['fetch', '--quiet', guest.path, 'main']);
    git(host, `merge --quiet -s ours --no-commit --allow-unrelated-histories ${guest.ids[label]}`);
    git(host, 'rm -rq --ignore-unmatch sub');
    git(host, `read-tree --prefix=sub/ -u ${guest.ids[label]}`);
    git(host, 'commit --quiet -m Graft');
  }
  expect(await revisionsIn(host)).toEqual({ 'lib.js': 2, 'sub/lib.js': 5, 'sub/util.js': 1 });
  expect(await revisionsIn(host, { window: 1 })).toEqual({ 'sub/lib.js': 1 });
});

test('a rename that its merge discards costs the file none of its history', async () => {
  const repo = clone((await repository([{ write: ['a'], repeat: 3 }])).path);
  for (const step of ['switch -qc side', 'mv a b', 'commit -qm Move', 'switch -q main', 'merge -q -s ours side -m No'])
    git(repo, step);
  expect(await revisionsIn(repo)).toEqual({ a: 4 });
});

test('a window holds the newest commits, and not an old branch that was merged last', async () => {
  const { path } = await repository([
    { write: ['base'] },
    { branch: 'old', write: ['old'], repeat: 3 },
    { write: ['new'], repeat: 3 },
    { merge: ['old'] },
  ]);
  expect(await revisionsIn(path, { window: 3 })).toEqual({ new: 3 });
});
