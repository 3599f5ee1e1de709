// The events between two states.
import { grouped, sortedUnique } from '../../../../src/sdk/index.js';
import type { Gap, GitEvent, RepositoryState } from '../../../../src/sdk/tools.js';
import { type Move, type Reading, readMove, untold } from './move.js';

const MOST_REFS = 256;
const MOST_PATHS = 100_000;

export async function eventsBetween(reading: Reading, before: RepositoryState, after: RepositoryState) {
  const events: GitEvent[] = [];
  const omissions: Gap[] = [];
  const add = (kind: GitEvent['class'], ref: string | null, commit: string | null = null, path: string | null = null) =>
    events.push({ class: kind, ref, path, commit });

  if (before.branch !== after.branch) add('head.ref_changed', 'HEAD', after.head);
  const ends = [
    { ref: 'HEAD', from: before.head, to: after.head },
    ...sortedUnique(Object.keys(before.refs)).map((ref) => ({ ref, from: before.refs[ref]!, to: after.refs[ref]! })),
  ].filter(({ from, to }) => from !== to);
  // HEAD and its branch move as one.
  const moves = new Map<string, Move>();
  let [refsLeft, pathsLeft] = [MOST_REFS, MOST_PATHS];
  for (const { ref, from, to } of ends) {
    const move =
      ref !== 'HEAD' && refsLeft-- <= 0
        ? untold(from, to, `over ${MOST_REFS} refs moved`)
        : (moves.get(`${from} ${to}`) ?? (await readMove(reading, from, to)));
    const paths = move.paths.slice(0, pathsLeft);
    moves.set(`${from} ${to}`, move);
    pathsLeft -= paths.length;
    add(move.class, ref, to);
    for (const commit of move.gained) add('commit.reachable_added', ref, commit);
    for (const commit of move.lost) add('commit.reachable_removed', ref, commit);
    for (const changed of paths) add(changed.class, ref, null, changed.path);
    omissions.push(...move.gaps.map((gap) => ({ ref, ...gap })));
    if (paths.length < move.paths.length)
      omissions.push({ ref, lacks: 'paths', why: `there are over ${grouped(MOST_PATHS)}` });
  }
  if (before.index !== after.index) add('index.changed', null);
  if (before.index !== after.index && after.is_conflicted) add('index.conflicted', null);
  return { events, omissions };
}
