import { withoutComments } from './comments.js';
import { type Block, diffLines } from './line-diff.js';

/** A removed line, and the added line most like it. */
interface Swap {
  readonly removed: number;
  readonly added: number;
}

const WORDS = /[\w\x80-\xff]+(?:-\w+|(?<=\d)\.\d\w*)*/g;
export const wordsIn = (text: string): string[] => text.match(WORDS) ?? [];

/** How far from its own place in the block a removed line looks for its counterpart. */
const REACH = 10;

function swapsIn({ removed, added }: Block, before: readonly string[], after: readonly string[]): Swap[] {
  if (removed.length === 0 || added.length === 0) return [];
  if (removed.length === 1 && added.length === 1) return [{ removed: removed[0]!, added: added[0]! }];
  const addedWords = added.map((index) => new Set(wordsIn(after[index]!)));
  return removed.flatMap((index, at) => {
    const words = [...new Set(wordsIn(before[index]!))];
    const middle = Math.floor((at * added.length) / removed.length);
    let best = { likeness: 0.49, at: -1 };
    for (let other = Math.max(0, middle - REACH); other < Math.min(added.length, middle + REACH); other++) {
      const shared = words.filter((word) => addedWords[other]!.has(word)).length;
      const likeness = (2 * shared) / (words.length + addedWords[other]!.size);
      if (likeness > best.likeness) best = { likeness, at: other };
    }
    return best.at < 0 ? [] : { removed: index, added: added[best.at]! };
  });
}

/** One side of a patch. Its code is worked out on first use. */
class Side {
  readonly text: string;
  readonly lines: readonly string[];
  readonly #path: string;
  #code: string | undefined;
  #codeLines: readonly string[] | undefined;

  constructor(path: string, text: string) {
    this.#path = path;
    this.text = text;
    this.lines = text.split('\n');
  }

  /** The number, from 1, of the line at an index, or of the last if that lies past the end. Null if there is none. */
  lineNear(index: number): number | null {
    return Math.min(index + 1, this.lines.length - Number(this.lines.at(-1) === '')) || null;
  }

  /** The text without comments. */
  get code(): string {
    this.#code ??= withoutComments(this.#path, this.text);
    return this.#code;
  }

  get codeLines(): readonly string[] {
    this.#codeLines ??= this.code.split('\n');
    return this.#codeLines;
  }
}

/** Two versions of a file, and the lines in which they differ. */
export class Patch {
  readonly path: string;
  readonly before: Side;
  readonly after: Side;
  readonly blocks: readonly Block[];
  readonly removed: readonly number[];
  readonly added: readonly number[];
  #swaps: readonly Swap[] | undefined;

  constructor(path: string, before: string, after: string) {
    this.path = path;
    this.before = new Side(path, before);
    this.after = new Side(path, after);
    this.blocks = diffLines(this.before.lines, this.after.lines);
    this.removed = this.blocks.flatMap(({ removed }) => removed);
    this.added = this.blocks.flatMap(({ added }) => added);
  }

  get swaps(): readonly Swap[] {
    this.#swaps ??= this.blocks.flatMap((block) => swapsIn(block, this.before.lines, this.after.lines));
    return this.#swaps;
  }
}

export const joinLines = (lines: readonly string[], indexes: readonly number[]) =>
  indexes.map((index) => lines[index]).join('\n');
