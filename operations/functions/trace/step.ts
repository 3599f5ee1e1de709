// One step of the walk back through history: from the files that a commit left to those of one parent.
import { type LineEdit, LinePrints, stemOf } from '../../git/index.js';
import { inTextOrder, ownText, type Place } from './blocks.js';
import { DeletedLines, type Sought } from './origins.js';
import { Undone } from './undone.js';
import type { Version } from './versions.js';

export const NO_FILE: Version = { lines: new LinePrints(new Int32Array()), places: [] };

interface Step {
  /** For each edit, the file before it. */
  readonly older: readonly Version[];
  /** Ids of functions. */
  readonly added: readonly number[];
  readonly changed: readonly number[];
}

export function stepBack(edits: readonly { readonly edit: LineEdit; readonly newer: Version }[]): Step {
  const files = edits.map(({ edit, newer }) => new Undone(newer.lines, edit.hunks()));
  const gone = new Map(edits.flatMap(({ edit }, at) => (edit.after === null ? [[stemOf(edit.from), files[at]!]] : [])));
  const placed = new Map(files.map((file): [Undone, Place[]] => [file, []]));
  /** The text of each function that may have changed. */
  const texts = new Map<number, number>();
  let sought: Sought[] = [];

  for (const [at, { edit, newer }] of edits.entries()) {
    const file = files[at]!;
    // A new file may be the port of one that goes, to another language.
    const past = (edit.before === null && gone.get(stemOf(edit.path))) || file;
    for (const [index, place] of newer.places.entries()) {
      const head = file.origin(place.head);
      const isTouched = file.touches(place);
      if (isTouched) texts.set(place.id, ownText(newer.lines, newer.places, index));
      if (head === undefined) sought.push({ file, past, place });
      else
        placed
          .get(file)!
          .push({ id: place.id, head, end: isTouched ? file.olderEnd(place, head) : head + place.end - place.head });
    }
  }

  const deleted = sought.length > 0 ? new DeletedLines(files) : undefined;
  // The surer kinds of match go first, so that a helper which was cut out of a function does not take its history.
  for (const find of ['inOwnFile', 'inOtherFile', 'underOtherName'] as const) {
    sought = sought.filter((it) => {
      const origin = deleted![find](it);
      if (origin) placed.get(origin.file)!.push({ id: it.place.id, head: origin.head, end: origin.end });
      return !origin;
    });
  }

  const changed: number[] = [];
  const older = Array.from(placed, ([{ older: lines }, places]) => {
    for (const [index, { id }] of places.sort(inTextOrder).entries())
      if (texts.has(id) && texts.get(id) !== ownText(lines, places, index)) changed.push(id);
    return { lines, places };
  });
  return { older, added: sought.map(({ place }) => place.id), changed };
}
