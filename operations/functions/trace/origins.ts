// Finds where a function stood before a commit that wrote the line of its name anew.
import { append } from '../../../src/sdk/index.js';
import { type Block, endOfBlock, likenessTo, type Place } from './blocks.js';
import type { Undone } from './undone.js';

/** The share of its lines that a function must keep, to be followed to another file or name. */
const ALIKE = 0.5;
/** Of the deleted lines with one name, such as `constructor`, so many are tried for each function. */
const MOST_TRIED = 50;

export interface Sought {
  readonly file: Undone;
  /** The same file, or the one that it was ported from. */
  readonly past: Undone;
  readonly place: Place;
}

interface Origin extends Block {
  readonly file: Undone;
}

type Line = Omit<Origin, 'end'>;

const keyOf = (lines: Undone['older'], line: number) => lines.name(line) || lines.text(line);

/** The lines that one commit deleted. Each can be the origin of one function. */
export class DeletedLines {
  readonly #everywhere = new Map<number, Line[]>();
  readonly #byFile = new Map<Undone, Map<number, Line[]>>();
  readonly #taken = new Map<Undone, Set<number>>();

  constructor(files: readonly Undone[]) {
    for (const file of files) {
      const own = new Map<number, Line[]>();
      for (const head of file.deletedLines()) {
        if (file.older.isClosing(head) || file.older.text(head) === 0) continue;
        for (const index of [own, this.#everywhere]) append(index, keyOf(file.older, head), { file, head });
      }
      this.#byFile.set(file, own);
      this.#taken.set(file, new Set());
    }
  }

  /** Takes the free line that scores highest, if one scores above 0. */
  #takeBest(lines: readonly Line[], { file, place }: Sought, score: (origin: Origin, likeness: number) => number) {
    if (lines.length === 0) return undefined;
    const likeness = likenessTo(file.newer, place);
    let [best, most]: [Origin | undefined, number] = [undefined, 0];
    for (const line of lines.slice(0, MOST_TRIED)) {
      if (this.#taken.get(line.file)!.has(line.head)) continue;
      const origin = { ...line, end: endOfBlock(line.file.older, line.head) };
      const points = score(origin, likeness(line.file.older, origin));
      if (points > most) [best, most] = [origin, points];
    }
    if (best) this.#taken.get(best.file)!.add(best.head);
    return best;
  }

  /** Its name in its own file is enough, unless that may have been a mere call. */
  inOwnFile(sought: Sought): Origin | undefined {
    const { file, place, past } = sought;
    const replaced = file.replacedBy(place.head);
    const lines = [...(this.#byFile.get(past)!.get(keyOf(file.newer, place.head)) ?? [])];
    const isInPlace = (it: Line) => it.file === file && it.head >= replaced.head && it.head <= replaced.end;
    // Where many have the name, those that it replaced are tried first.
    lines.sort((a, b) => Number(isInPlace(b)) - Number(isInPlace(a)));
    return this.#takeBest(lines, sought, (origin, likeness) => {
      const { older } = origin.file;
      const isSameLine = older.text(origin.head) === file.newer.text(place.head);
      const isLevel = isInPlace(origin) && older.indent(origin.head) === file.newer.indent(place.head);
      const areBlocks = origin.end > origin.head && place.end > place.head;
      return isSameLine || isLevel || areBlocks ? 0.1 + 2 * likeness + Number(isSameLine) / 2 + Number(isLevel) / 4 : 0;
    });
  }

  inOtherFile(sought: Sought): Origin | undefined {
    const lines = this.#everywhere.get(keyOf(sought.file.newer, sought.place.head)) ?? [];
    return this.#takeBest(lines, sought, (_, likeness) => (likeness >= ALIKE ? likeness : 0));
  }

  underOtherName(sought: Sought): Origin | undefined {
    const { file, place } = sought;
    const { head, end } = file.replacedBy(place.head);
    const lines: Line[] = [];
    for (let line = head; line <= end && lines.length < MOST_TRIED; line++)
      if (file.older.name(line) !== 0 && file.older.indent(line) <= file.newer.indent(place.head))
        lines.push({ file, head: line });
    return this.#takeBest(lines, sought, (_, likeness) => (likeness >= ALIKE ? likeness : 0));
  }
}
