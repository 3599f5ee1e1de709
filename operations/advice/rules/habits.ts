// What has nearly always gone with a change. A habit needs no model, and no other edit weakens it.
import type { Change, KnownFile } from '../past/known-file.js';
import { add } from '../past/tally.js';
import type { Scene } from '../scene.js';
import type { Edit } from '../text/edit.js';
import { MOST_HOLDERS } from '../text/tree-text.js';

const FEWEST_TIMES = 3;
const LEAST_SHARE = { partner: 1, addition: 0.85 };
const CHANGES_LOOKED_AT = 50;
/** A list of files is often newer than the folder, so the newest additions are also taken alone. */
const ADDITIONS_LOOKED_AT = [5, 10, 30];
/** As if so many more changes had gone without the file. A short habit of partners is better left to the model. */
const DOUBT = { partner: 12, addition: 3 };

export interface Habit {
  readonly kind: keyof typeof DOUBT;
  readonly path: string;
  readonly because: Edit;
  readonly likelihood: number;
  /** Those in which it holds, newest first. */
  readonly changes: readonly Change[];
}

function habitsIn(kind: Habit['kind'], because: Edit, changes: readonly Change[]): Habit[] {
  const counts = new Map<KnownFile, number>();
  for (const change of changes) for (const file of change) add(counts, file, 1);
  // A habit that the last change broke may be over.
  return (changes[0] ?? []).flatMap((file) => {
    const times = counts.get(file)!;
    if (file.path === null || times < Math.max(FEWEST_TIMES, LEAST_SHARE[kind] * changes.length)) return [];
    return { kind, path: file.path, because, likelihood: times / (changes.length + DOUBT[kind]), changes };
  });
}

function additionHabits(scene: Scene, edit: Edit): Habit[] {
  const changes = scene.additionsLike(edit)?.changes ?? [];
  const listsIt = (path: string) => edit.keys.name.some((key) => scene.tree.holders(key, MOST_HOLDERS)?.has(path));
  return ADDITIONS_LOOKED_AT.flatMap((most) => habitsIn('addition', edit, changes.slice(0, most))).filter(
    ({ path }) => !listsIt(path),
  );
}

function habitsOf(scene: Scene, edit: Edit): Habit[] {
  if (edit.status === 'A') return additionHabits(scene, edit);
  return habitsIn('partner', edit, scene.fileAt(edit.path).changes.slice(-CHANGES_LOOKED_AT).reverse());
}

/** The old place of a file that is only moved has none, since nothing in it has changed. */
export function habitsOfChange(scene: Scene, edits: readonly Edit[]): Habit[] {
  const addedBlobs = new Set(edits.flatMap(({ status, after }) => (status === 'A' ? after : [])));
  return edits.flatMap((edit) => (edit.status === 'D' && addedBlobs.has(edit.before) ? [] : habitsOf(scene, edit)));
}
