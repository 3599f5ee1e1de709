import type { Change, KnownFile } from '../past/known-file.js';
import { tallyOf } from '../past/rank.js';
import { overlapWith, recentChanges } from '../past/shared-changes.js';
import { add } from '../past/tally.js';
import type { Scene } from '../scene.js';
import type { Edit } from '../text/edit.js';
import { Signal } from './signal.js';

const CHANGES_LOOKED_AT = 50;
const LATELY = 8;

/** 1 for a past change that is this one and at most one more file. */
export function likenessTo(files: readonly KnownFile[]): (change: Change) => number {
  const overlap = overlapWith(new Set(files));
  return (change) => overlap(change) / (files.length + Math.max(change.length - overlap(change) - 1, 0));
}

/** Each other file's share of some changes, which come oldest first. `prior` is the weight of the doubt. */
function noteChanges(
  signal: Signal,
  edit: Edit,
  changes: readonly Change[],
  most: number,
  prior: number,
  weigh: (change: Change, age: number) => number,
): void {
  const votes = new Map<KnownFile, number>();
  let total = prior;
  recentChanges(changes, most, (change, age) => {
    const weight = weigh(change, age);
    total += weight;
    for (const file of change) add(votes, file, weight);
  });
  signal.noteShares(edit, votes, total);
}

/** For each role, the highest share of any changed file's recent changes that also touched a file of that role. */
function roleShares(scene: Scene, files: readonly KnownFile[]): Map<string, number> {
  const shares = new Map<string, number>();
  for (const file of files) {
    const weights = new Map<string, number>();
    let total = 0.5;
    recentChanges(file.changes, CHANGES_LOOKED_AT, (change, age) => {
      total += 8 / (8 + age);
      for (const [role, count] of scene.rolesIn(change))
        if (count > Number(role === scene.roleOf(file.path!)))
          weights.set(role, (weights.get(role) ?? 0) + 8 / (8 + age));
    });
    for (const [role, weight] of weights) shares.set(role, Math.max(shares.get(role) ?? 0, weight / total));
  }
  return shares;
}

/** The weighted share of a file's recent changes for which a test holds. */
function shareOf({ changes }: KnownFile, holds: (change: Change) => boolean): number {
  let [sum, total] = [0, 0.5];
  recentChanges(changes, 20, (change, age) => {
    total += 4 / (4 + age);
    if (holds(change)) sum += 4 / (4 + age);
  });
  return sum / total;
}

/** What the changed files' earlier changes, and their names, say. */
export function historySignals(scene: Scene, edits: readonly Edit[]) {
  const editOf = new Map(edits.map((edit) => [scene.fileAt(edit.path), edit]));
  const files = [...editOf.keys()];
  const likeness = likenessTo(files);
  const [rank, names, alike, plain, lately, additions] = Array.from({ length: 6 }, () => new Signal()) as [
    Signal,
    Signal,
    Signal,
    Signal,
    Signal,
    Signal,
  ];

  for (const candidate of tallyOf(scene.past, files, scene.activity).candidates.values()) {
    rank.note(candidate.file.path!, editOf.get(candidate.because)!, candidate.score);
    names.note(candidate.file.path!, editOf.get(candidate.because)!, candidate.alike);
  }
  for (const [{ changes }, edit] of editOf) {
    noteChanges(
      alike,
      edit,
      changes,
      CHANGES_LOOKED_AT,
      0.3,
      (change, age) => (4 * likeness(change) * likeness(change)) / (4 + age),
    );
    noteChanges(plain, edit, changes, CHANGES_LOOKED_AT, 3, () => 1);
    noteChanges(lately, edit, changes, LATELY, 1, () => 1);
    const added = scene.additionsLike(edit)?.changes.toReversed() ?? [];
    noteChanges(additions, edit, added, added.length, 1, (_, age) => 5 / (5 + age));
  }

  const isWithin = (change: Change) => change.every((file) => editOf.has(file));
  return {
    signals: { rank, names, alike, plain, lately, additions },
    roleShares: roleShares(scene, files),
    /** The share of a file's own recent changes that went with the changed files. */
    devotionOf: (path: string) => shareOf(scene.fileAt(path), (change) => change.some((file) => editOf.has(file))),
    /** How often the changed files have needed no other. */
    selfSufficiency: files.reduce((sum, file) => sum + shareOf(file, isWithin), 0) / files.length,
  };
}
