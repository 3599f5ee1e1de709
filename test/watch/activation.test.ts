import { chmodSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { acknowledgedCursor } from '../../src/app/activation/cursor.js';
import { ackListing, initListing, pollListing } from '../../src/app/activation/listings.js';
import { observerOf } from '../../src/app/activation/transitions.js';
import { verifyRunIn } from '../../src/app/runs/verify.js';
import { Workspace } from '../../src/app/workspace.js';
import { clone, folder, git, listFiles, repository, snapshot, writeFiles } from '../support/rig.js';
import { commit, emptyRepository } from '../support/watching.js';

async function tracker(repo, refs = [], store = folder()) {
  const workspace = await Workspace.open({ repo, store });
  await initListing(workspace, refs, false);
  async function poll() {
    const { facts, tables } = await pollListing(workspace, false);
    return { ...facts, ...tables };
  }
  /** The events since the last call, less their commits. Each transition must verify. */
  async function step() {
    const { transition_id, events, omissions } = await poll();
    if (transition_id === null) return [];
    const verified = await verifyRunIn(workspace, transition_id, { replay: true });
    expect(verified).toMatchObject({ verdict: 'verified', replayed: true });
    await ackListing(workspace, transition_id);
    return [
      ...events.map((event) => [event.class, event.ref, event.path].filter(Boolean).join(' ')),
      ...omissions.map(({ ref, lacks }) => `lacks ${lacks} ${ref}`),
    ];
  }
  return { workspace, store, poll, step };
}

const [GAINED, LOST] = ['commit.reachable_added HEAD', 'commit.reachable_removed HEAD'];

test.each(['sha1', 'sha256'])('each way that HEAD moves has its events, with %s', async (format) => {
  const repo = emptyRepository(`--object-format=${format}`);
  const { step, workspace } = await tracker(repo);
  expect(await step()).toEqual([]);
  commit(repo, { a: '1', b: '1', c: '1' });
  expect(await step()).toEqual([
    ...['ref.created HEAD', GAINED, 'path.added HEAD a', 'path.added HEAD b', 'path.added HEAD c', 'index.changed'],
  ]);
  rmSync(join(repo, 'a'));
  rmSync(join(repo, 'b'));
  symlinkSync('c', join(repo, 'b'));
  chmodSync(join(repo, 'c'), 0o755);
  commit(repo, {});
  expect(await step()).toEqual([
    ...['ref.fast_forward HEAD', GAINED, 'path.deleted HEAD a', 'path.type_changed HEAD b', 'path.modified HEAD c'],
    'index.changed',
  ]);
  git(repo, 'commit --amend -qm other');
  expect(await step()).toEqual(['ref.rewritten HEAD', GAINED, LOST]);
  git(repo, 'checkout -q --detach');
  expect(await step()).toEqual(['head.ref_changed HEAD']);
  git(repo, 'reset -q --soft HEAD~1');
  expect(await step()).toEqual([
    ...['ref.rewound HEAD', LOST, 'path.added HEAD a', 'path.type_changed HEAD b', 'path.modified HEAD c'],
  ]);
  expect((await acknowledgedCursor(workspace)).head).toBe(git(repo, 'rev-parse HEAD'));
  git(repo, 'checkout -q --orphan fresh');
  expect((await step()).slice(0, 3)).toEqual(['head.ref_changed HEAD', 'ref.deleted HEAD', LOST]);
});

test('a transition stays until it is acknowledged, and looking writes nothing', async () => {
  const repo = emptyRepository();
  commit(repo, { a: '1' });
  const { poll, step, workspace, store } = await tracker(repo);
  // git would now like to refresh the index, and then does.
  utimesSync(join(repo, 'a'), 1, 1);
  const [before, files] = [snapshot(repo), listFiles(store)];
  expect(await poll()).toMatchObject({ transition_id: null, events: [] });
  expect(snapshot(repo)).toEqual(before);
  git(repo, 'status');
  expect(await step()).toEqual([]);
  expect(listFiles(store)).toEqual(files);

  const gained = commit(repo, { b: '1' });
  const first = await poll();
  expect(first.events[1]).toEqual({ class: 'commit.reachable_added', ref: 'HEAD', path: null, commit: gained });
  commit(repo, { c: '1' });
  await initListing(workspace, [], false);
  expect(await poll()).toEqual(first);
  await expect(initListing(workspace, ['next'], false)).rejects.toThrow('while a transition is pending');
  for (const wrong of ['', first.transition_id.slice(7, 9), 'f'.repeat(64)])
    await expect(ackListing(workspace, wrong)).rejects.toThrow('is not the pending transition');
  await ackListing(workspace, first.transition_id.slice(7, 19));
  await expect(ackListing(workspace, first.transition_id)).rejects.toThrow('acknowledged already');
  expect(await step()).toEqual(['ref.fast_forward HEAD', GAINED, 'path.added HEAD c', 'index.changed']);

  const cursor = join(store, 'kept', (await initListing(workspace, [], false)).facts.cursor_id.slice(7));
  writeFileSync(cursor, readFileSync(cursor).subarray(9));
  await expect(poll()).rejects.toThrow('damaged');
  await initListing(workspace, [], true);
  expect(await step()).toEqual([]);
});

test('watched refs, in a bare repository and among work trees', async () => {
  const repo = emptyRepository();
  const first = commit(repo, { a: '1' });
  const [bare, linked] = [clone(repo, '--bare'), join(folder(), 'linked tree')];
  git(repo, ['worktree', 'add', '-q', linked, '-b', 'side']);
  const main = await tracker(repo, ['side', 'next', 'refs/tags/v1']);
  const [side, served] = [await tracker(linked, [], main.store), await tracker(bare, [], main.store)];
  await expect(tracker(repo, ['a b'])).rejects.toThrow('cannot be the name of a ref');

  commit(linked, { b: '1' });
  git(repo, 'branch next/other');
  git(repo, 'pack-refs --all');
  const moved = ['ref.fast_forward HEAD', GAINED, 'path.added HEAD b'];
  expect(await side.step()).toEqual([...moved, 'index.changed']);
  expect(await main.step()).toEqual(moved.map((it) => it.replace('HEAD', 'refs/heads/side')));
  git(repo, ['push', '-q', bare, 'side:main']);
  expect(await served.step()).toEqual(moved);

  git(repo, 'tag -a v1 -m one');
  expect((await main.poll()).events[0]).toMatchObject({ class: 'ref.created', ref: 'refs/tags/v1', commit: first });
  await main.step();
  git(repo, 'tag -d v1');
  expect(await main.step()).toEqual(
    ['ref.deleted REF', 'commit.reachable_removed REF', 'path.deleted REF a'].map((it) =>
      it.replace('REF', 'refs/tags/v1'),
    ),
  );
  writeFiles(repo, { '.git/refs/heads/side': 'nonsense\n' });
  await expect(main.poll()).rejects.toThrow('broken ref');
});

test('a conflict, and odd paths', async () => {
  const repo = emptyRepository();
  commit(repo, { a: '1' });
  git(repo, 'checkout -qb side');
  commit(repo, { a: '2' });
  git(repo, 'checkout -q main');
  commit(repo, { a: '3' });
  const { step } = await tracker(repo);
  expect(() => git(repo, 'merge side')).toThrow();
  expect(await step()).toEqual(['index.changed', 'index.conflicted']);
  git(repo, 'merge --abort');
  expect(await step()).toEqual(['index.changed']);
  writeFileSync(Buffer.concat([Buffer.from(`${repo}/z`), Buffer.from([0xff])]), '1');
  commit(repo, { '-x\ty\n"': '1', 'é/:*': '1' });
  expect((await step()).slice(2, -1)).toEqual(
    ['-x\ty\n"', 'bytes://z%FF', 'é/:*'].map((it) => `path.added HEAD ${it}`),
  );
});

test('where history is lacking, a transition says so', async () => {
  const origin = emptyRepository();
  for (const text of ['1', '2']) commit(origin, { a: text });
  const repo = clone(origin, '--depth=1');
  const { step } = await tracker(repo, ['origin/main']);
  for (const text of ['3', '4']) commit(origin, { a: text });
  git(repo, 'fetch -q --depth=1');
  const ref = 'refs/remotes/origin/main';
  expect(await step()).toEqual([`ref.unknown ${ref}`, `path.modified ${ref} a`, `lacks commits ${ref}`]);
  commit(repo, { b: '1' });
  expect(await step()).toEqual(['ref.fast_forward HEAD', GAINED, 'path.added HEAD b', 'index.changed']);
  git(repo, 'commit --amend -qm other');
  expect(await step()).toEqual(['ref.rewritten HEAD', GAINED, LOST]);
  for (const args of ['commit --amend -qm third', 'reflog expire --expire=now --all', 'gc -q --prune=now'])
    git(repo, args);
  expect(await step()).toEqual(['ref.unknown HEAD', 'lacks commits HEAD', 'lacks paths HEAD']);
});

test('past its caps, a transition is incomplete', async () => {
  const { path: repo, ids } = await repository([
    { write: ['a'], label: 'first' },
    { write: ['a'], repeat: 4097, label: 'last' },
  ]);
  git(repo, `update-ref HEAD ${ids.first}`);
  const refs = Array.from({ length: 257 }, (_, at) => `refs/heads/b${100 + at}`);
  const setRefs = (id) => git(repo, 'update-ref --stdin', refs.map((ref) => `update ${ref} ${id}\n`).join(''));
  const { poll, workspace } = await tracker(repo);
  const count = (events, kind) => events.filter((event) => event.class === kind).length;
  git(repo, `update-ref HEAD ${ids.last}`);
  const long = await poll();
  expect(count(long.events, 'commit.reachable_added')).toBe(4096);
  expect(long).toMatchObject({ complete: false, omissions: [{ lacks: 'commits' }] });

  const observer = await observerOf(workspace);
  const blob = git(repo, 'hash-object -w --stdin', '');
  const treeOf = (size, entry) =>
    git(repo, 'mktree', Array.from({ length: size }, (_, at) => `${entry}\t${at}\n`).join(''));
  const wide = git(
    repo,
    `commit-tree -m wide -p ${ids.first} ${treeOf(101, `040000 tree ${treeOf(1000, `100644 blob ${blob}`)}`)}`,
  );
  setRefs(ids.first);
  const before = await observer.state(refs);
  setRefs(wide);
  const { events, omissions } = await observer.between(before, await observer.state(refs));
  expect(['path.added', 'ref.fast_forward', 'ref.unknown'].map((kind) => count(events, kind))).toEqual([
    100_000, 256, 1,
  ]);
  expect(omissions.filter(({ lacks }) => lacks === 'paths')).toHaveLength(257);
});
