import type { Scene } from '../scene.js';
import { type Edit, nameKeyOf } from '../text/edit.js';
import { MOST_HOLDERS } from '../text/tree-text.js';
import { roughLog, Signal } from './signal.js';

type Keys = (edit: Edit) => readonly number[];

/** What the words of a diff say for the files that hold them too. `changed` are the edits' paths. */
export function textSignals(scene: Scene, edits: readonly Edit[], changed: ReadonlySet<string>) {
  const { tree } = scene;
  const known = new Map<number, string[]>();
  /** The untouched files that hold a key. */
  function othersWith(key: number): readonly string[] {
    let others = known.get(key);
    if (!others) {
      others = [];
      for (const path of tree.holders(key, MOST_HOLDERS)?.keys() ?? []) if (!changed.has(path)) others.push(path);
      known.set(key, others);
    }
    return others;
  }

  /** Each key gives each of its holders one over their number. */
  function rarity(keysOf: Keys): Signal {
    const signal = new Signal();
    for (const edit of edits) {
      for (const key of keysOf(edit)) {
        const others = othersWith(key);
        for (const path of others) signal.note(path, edit, 1 / others.length, key);
      }
    }
    return signal;
  }

  /** For keys that several edits have: the changed files' share of all that held them. */
  function spread(keysOf: Keys): Signal {
    const signal = new Signal();
    const sharers = new Map<number, { edit: Edit; count: number }>();
    for (const edit of edits.length > 1 ? edits : [])
      for (const key of keysOf(edit)) sharers.set(key, { edit, count: (sharers.get(key)?.count ?? 0) + 1 });
    for (const [key, { edit, count }] of sharers) {
      const others = count > 1 ? othersWith(key) : [];
      for (const path of others) signal.note(path, edit, count / (count + others.length), key);
    }
    return signal;
  }

  /** How much of an edit's keys each file holds. A small file with many of the rare ones is the best match. */
  function match(keysOf: Keys): Signal {
    const signal = new Signal();
    for (const edit of edits) {
      const sums = new Map<string, number>();
      for (const key of keysOf(edit)) {
        const holders = tree.holders(key, MOST_HOLDERS);
        const weight = holders?.size ? roughLog(1 + tree.files.size / holders.size) ** 2 / 2 : 0;
        for (const path of othersWith(key)) {
          const count = holders!.get(path)!;
          sums.set(
            path,
            (sums.get(path) ?? 0) + (weight * count) / (count + 0.5 + tree.files.get(path)!.words / 1_500),
          );
        }
      }
      const best = [...sums.values()].reduce((most, sum) => Math.max(most, sum), 0);
      for (const [path, sum] of sums) signal.note(path, edit, sum / (3 + best));
    }
    return signal;
  }

  /** The share of an edit's keys that each file holds, the rarer ones weighing more. */
  function coverage(keysOf: Keys): Signal {
    const signal = new Signal();
    for (const edit of edits) {
      const sums = new Map<string, number>();
      let total = 0.5;
      for (const key of keysOf(edit)) {
        const others = othersWith(key);
        const weight = 1 / Math.sqrt(Math.max(1, others.length));
        if (tree.holders(key, MOST_HOLDERS)) total += weight;
        for (const path of others) sums.set(path, (sums.get(path) ?? 0) + weight);
      }
      for (const [path, sum] of sums) signal.note(path, edit, sum / total);
    }
    return signal;
  }

  /** The share of a new file's siblings that each file names, if it does not name the new one. */
  function listings(): Signal {
    const signal = new Signal();
    for (const edit of edits) {
      const siblings = scene.additionsLike(edit)?.siblings ?? [];
      const counts = new Map<string, number>();
      for (const key of new Set(siblings.flatMap((path) => nameKeyOf(path) ?? [])))
        for (const path of othersWith(key)) counts.set(path, (counts.get(path) ?? 0) + 1);
      for (const path of edit.keys.name.flatMap(othersWith)) counts.delete(path);
      for (const [path, count] of counts) signal.note(path, edit, count / (siblings.length + 2));
    }
    return signal;
  }

  const vanished: Keys = ({ path, keys, delta }) =>
    keys.dropped.filter((key) => (tree.holders(key, MOST_HOLDERS)?.get(path) ?? 0) + (delta.get(key) ?? 0) <= 0);
  return {
    match: match(({ keys }) => keys.changed),
    words: rarity(({ keys }) => keys.changed),
    swapped: rarity(({ keys }) => keys.swapped),
    vanished: rarity(vanished),
    pairs: rarity(({ keys }) => keys.droppedPairs),
    pairCoverage: coverage(({ keys }) => keys.droppedPairs),
    lines: rarity(({ keys }) => keys.removedLines),
    neighbours: rarity(({ keys }) => keys.neighbours),
    nearPairs: rarity(({ keys }) => keys.nearPairs),
    scope: rarity(({ keys }) => keys.scope),
    sameRemoval: spread(({ keys }) => [...keys.dropped, ...keys.droppedPairs]),
    listings: listings(),
  };
}
