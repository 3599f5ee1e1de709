import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runWorkload } from '../lib/index.js';
import { Model } from './support/branching.js';
import { clone, git, repository } from './support/rig.js';

const BRANCHES = ['main', 'one', 'two'];

const revisionsIn = async (repo, parameters = {}) => {
  const { run } = await runWorkload('hotspots', { repo, parameters: { all_roles: true, top: 'all', ...parameters } });
  expect(run.completeness).toBe('complete');
  return Object.fromEntries(run.outputs.files.map(({ path, revisions }) => [path, revisions]));
};

test('each file keeps its own commits through parallel renames, reused paths and moves made by merges', async () => {
  const step = fc.record({
    branch: fc.constantFrom(...BRANCHES),
    other: fc.constantFrom(...BRANCHES),
    kind: fc.constantFrom('add', 'add', 'edit', 'edit', 'edit', 'rename', 'rename', 'delete', 'merge', 'merge'),
    pick: fc.nat(99),
    odd: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 50 }), async (steps) => {
    const model = new Model();
    model.change('main', 'add');
    for (const { branch, other, kind, pick, odd } of steps) {
      if (kind === 'merge') model.merge(branch, other, odd);
      else model.change(branch, kind, pick, odd);
    }
    for (const other of BRANCHES) model.merge('main', other);
    const { path, expected } = model.build();
    expect(await revisionsIn(path)).toEqual(expected);
  });
  await fc.assert(property, { seed: 7, numRuns: 20, endOnFailure: true });
});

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
