// Earlier patches to the changed files. One that is like this change shows what else such a change takes.
import type { FileChange, GitProvider, GitSource } from '../../git/index.js';
import type { KnownFile, PastEdit } from '../past/known-file.js';
import { add } from '../past/tally.js';
import type { Scene } from '../scene.js';
import { type Edit, MOST_LINES } from '../text/edit.js';
import { keysOf, WORD } from '../text/keys.js';
import { joinLines, Patch } from '../text/patch.js';
import { readPairs } from '../text/read-pairs.js';
import { likenessTo } from './history-signals.js';
import { Signal } from './signal.js';

export const MOST_PRECEDENTS = 12;

/** The words of each patch's changed lines, by row. One that could not be read as text has no entry. */
export type PastPatches = ReadonlyMap<number, readonly number[]>;

export interface Precedent extends PastEdit {
  /** From 0 to 1, by the words of the two patches. */
  readonly similarity: number;
}

const sidesOf = ({ commit, pathBefore, pathAfter }: PastEdit) => [
  { commit: `${commit}^`, path: pathBefore },
  { commit, path: pathAfter },
];

/** Of edits that were not read, how many lack a blob. The others are no text, or were made under another name. */
export async function countLacking(git: GitProvider, source: GitSource, unread: readonly PastEdit[]): Promise<number> {
  const isLost = unread.length > 0 ? await git.lacksBlobs(source, unread.flatMap(sidesOf)) : [];
  return unread.filter((_, at) => isLost[2 * at] || isLost[2 * at + 1]).length;
}

export async function readPastPatches(
  git: GitProvider,
  source: GitSource,
  wanted: readonly PastEdit[],
): Promise<PastPatches> {
  const edits = [...new Map(wanted.map((edit) => [edit.row, edit])).values()].sort((a, b) => a.row - b.row);
  const ids = await git.blobIds(source, edits.flatMap(sidesOf));
  const changes = edits.map(({ pathAfter: path }, at): FileChange => {
    return { path, status: 'M', before: ids[2 * at] ?? null, after: ids[2 * at + 1] ?? null, in_work_tree: false };
  });
  const patches = new Map<number, number[]>();
  await readPairs(git, source, changes, (at, before, after) => {
    if (typeof before !== 'string' || typeof after !== 'string') return;
    const patch = new Patch(changes[at]!.path, before, after);
    const removed = joinLines(patch.before.lines, patch.removed.slice(0, MOST_LINES));
    const added = joinLines(patch.after.lines, patch.added.slice(0, MOST_LINES));
    patches.set(edits[at]!.row, keysOf(`${removed}\n${added}`, WORD));
  });
  return patches;
}

/** Sets an edit beside the file's earlier ones. A word weighs less the more of those have it. */
export function comparePatches({ keys }: Edit, earlier: readonly PastEdit[], patches: PastPatches): Precedent[] {
  const counts = new Map<number, number>();
  for (const { row } of earlier)
    for (const word of patches.get(row) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  const weightOf = (words: readonly number[]) =>
    words.reduce((sum, word) => sum + 1 / Math.sqrt(counts.get(word) ?? 1), 0);
  const own = new Set(keys.changed);
  const ownWeight = weightOf(keys.changed);
  return earlier.map((edit) => {
    const words = patches.get(edit.row) ?? [];
    const shared = weightOf(words.filter((word) => own.has(word)));
    const similarity = shared === 0 ? 0 : (shared * shared) / (ownWeight * weightOf(words));
    return { ...edit, similarity };
  });
}

/** Each file's share of the earlier patches, of which the newer and the more alike weigh more. */
export function precedentSignal(scene: Scene, edits: readonly Edit[]): Signal {
  const likeness = likenessTo(edits.map(({ path }) => scene.fileAt(path)));
  const signal = new Signal();
  for (const edit of edits) {
    const votes = new Map<KnownFile, number>();
    let total = 0.015;
    for (const [age, { similarity, change }] of scene.precedentsOf(edit).entries()) {
      const weight = (similarity * likeness(change) * 10) / (10 + age);
      total += weight;
      if (weight > 0) for (const file of change) add(votes, file, weight);
    }
    signal.noteShares(edit, votes, total);
  }
  return signal;
}
