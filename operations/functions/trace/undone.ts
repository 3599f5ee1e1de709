import { type Hunk, LinePrints } from '../../git/index.js';
import { type Block, endOfBlock } from './blocks.js';

/** A file before and after one edit. */
export class Undone {
  readonly newer: LinePrints;
  readonly older: LinePrints;
  readonly #hunks: readonly Hunk[];
  /** For each hunk, the line of the older file at which it starts. */
  readonly #olderLines: number[] = [];

  constructor(newer: LinePrints, hunks: readonly Hunk[]) {
    this.newer = newer;
    this.#hunks = hunks;
    const length = hunks.reduce((sum, { added, deleted }) => sum - added + deleted.length, newer.length);
    const numbers = new Int32Array(2 * length);
    let [from, to] = [0, 0];
    for (const { line, added, deleted } of hunks) {
      numbers.set(newer.numbers.subarray(2 * from, 2 * line), 2 * to);
      to += line - from;
      this.#olderLines.push(to);
      numbers.set(deleted.numbers, 2 * to);
      [from, to] = [line + added, to + deleted.length];
    }
    numbers.set(newer.numbers.subarray(2 * from), 2 * to);
    this.older = new LinePrints(numbers);
  }

  /** The last hunk that starts at or before a line, or -1. */
  #hunkBefore(line: number): number {
    let [low, high] = [0, this.#hunks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#hunks[middle]!.line <= line) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  /** Where a line was before. Undefined if the edit added it. */
  origin(line: number): number | undefined {
    const index = this.#hunkBefore(line);
    const hunk = this.#hunks[index];
    if (!hunk) return line;
    const past = line - hunk.line - hunk.added;
    return past < 0 ? undefined : this.#olderLines[index]! + hunk.deleted.length + past;
  }

  #deletedBy(index: number): Block {
    const head = this.#olderLines[index]!;
    return { head, end: head + this.#hunks[index]!.deleted.length - 1 };
  }

  /** The older lines in whose place an added line stands. */
  replacedBy(line: number): Block {
    return this.#deletedBy(this.#hunkBefore(line));
  }

  *deletedLines(): Iterable<number> {
    for (const index of this.#hunks.keys()) {
      const { head, end } = this.#deletedBy(index);
      for (let line = head; line <= end; line++) yield line;
    }
  }

  /** Whether the edit comes near a block. Lines deleted right after one may have been its last. */
  touches({ head, end }: Block): boolean {
    const hunk = this.#hunks[this.#hunkBefore(end + 1)];
    return hunk !== undefined && hunk.line + hunk.added > head;
  }

  /**
   * Where a block ended that started at `olderHead`. A diff may pair a closing brace with another function's, so
   * indentation comes first. But that cannot tell where a long string at the margin ends.
   */
  olderEnd(block: Block, olderHead: number): number {
    const { newer, older } = this;
    const byShape = endOfBlock(older, olderHead);
    const byDiff = this.origin(block.end);
    if (endOfBlock(newer, block.head) !== block.end)
      return Math.max(olderHead, byDiff ?? this.replacedBy(block.end).end);
    const isCutShort = byDiff !== undefined && byDiff > byShape && byShape > olderHead && !older.isClosing(byShape);
    return isCutShort && older.isClosing(byDiff) ? byDiff : byShape;
  }
}
