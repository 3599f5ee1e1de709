import { append } from '../../../src/sdk/index.js';
import type { KnownFile } from '../past/known-file.js';
import { add } from '../past/tally.js';
import type { Scene } from '../scene.js';
import type { Edit } from '../text/edit.js';

const CHANGES_LOOKED_AT = 50;
const LEAST_SHARE = 0.1;
const FEWEST_SHARED = 2;
/** Two diffs that share a word which no more files hold are about one thing. */
const MOST_HOLDERS = 20;

/** Splits a change into the parts that have nothing to do with each other, by history, by their words or by name. */
function unrelatedParts(scene: Scene, edits: readonly Edit[]): Edit[][] {
  const leaders = edits.map((_, at) => at);
  function leaderOf(start: number): number {
    let at = start;
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at]!]!;
    return at;
  }
  function join(a: number, b: number): void {
    leaders[leaderOf(a)] = leaderOf(b);
  }

  const places = new Map(edits.map(({ path }, at) => [scene.fileAt(path), at]));
  for (const [file, at] of places) {
    const changes = file.changes.slice(-CHANGES_LOOKED_AT);
    const shared = new Map<KnownFile, number>();
    for (const change of changes) for (const other of change) if (places.has(other)) add(shared, other, 1);
    for (const [other, count] of shared)
      if (count >= Math.max(FEWEST_SHARED, LEAST_SHARE * changes.length)) join(at, places.get(other)!);
  }
  const firstWith = new Map<number, number>();
  for (const [at, { keys }] of edits.entries()) {
    for (const key of [...keys.changed, ...keys.name]) {
      if (!scene.tree.holders(key, MOST_HOLDERS)) continue;
      join(at, firstWith.get(key) ?? at);
      firstWith.set(key, at);
    }
  }
  const parts = new Map<number, Edit[]>();
  for (const [at, edit] of edits.entries()) append(parts, leaderOf(at), edit);
  return [...parts.values()];
}

/** The model judges the whole change, and each part of it alone, so that an unrelated edit cannot cancel a warning. */
export function groupsToJudge(scene: Scene, edits: readonly Edit[]): (readonly Edit[])[] {
  const parts = unrelatedParts(scene, edits);
  return parts.length > 1 ? [edits, ...parts] : parts;
}
