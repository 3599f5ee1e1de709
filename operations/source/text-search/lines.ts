const [LF, CR] = [10, 13];
const MAX_SHOWN = 400;
const SHOWN_BEFORE = 100;

interface Line {
  readonly line: number;
  readonly start: number;
  /** At its line feed, or the end of the file. */
  readonly end: number;
}

/** Where the character that holds a byte starts. A stray byte may have no start, and is then its own. */
function charStart(bytes: Buffer, byte: number): number {
  const isContinuation = (at: number) => (bytes[at]! & 0xc0) === 0x80;
  return [byte, byte - 1, byte - 2, byte - 3].find((at) => !isContinuation(at)) ?? byte;
}

/** Walks a file's lines, forward only, and keeps those that match and those around them. */
export class LineCursor {
  readonly kept: (Line & { matches: number; first: number })[] = [];
  readonly #bytes: Buffer;
  readonly #context: number;
  #at: Line;
  #before: Line[] = [];
  #keepUpTo = 0;

  constructor(bytes: Buffer, context: number) {
    this.#bytes = bytes;
    this.#context = context;
    this.#at = this.#lineFrom(0, 1);
  }

  #lineFrom(start: number, line: number): Line {
    const end = this.#bytes.indexOf(LF, start);
    return { line, start, end: end === -1 ? this.#bytes.length : end };
  }

  #keep(line: Line): void {
    if (this.kept.at(-1)?.line !== line.line) this.kept.push({ ...line, matches: 0, first: line.start });
  }

  #step(): void {
    if (this.#at.line > this.#keepUpTo && this.#context > 0 && this.#before.push(this.#at) > this.#context)
      this.#before.shift();
    this.#at = this.#lineFrom(this.#at.end + 1, this.#at.line + 1);
    if (this.#at.line <= this.#keepUpTo) this.#keep(this.#at);
  }

  /** Counts a match that starts at this byte, and gives its line. */
  match(byte: number): Line {
    while (byte > this.#at.end) this.#step();
    for (const line of [...this.#before.splice(0), this.#at]) this.#keep(line);
    const kept = this.kept.at(-1)!;
    if (kept.matches++ === 0) kept.first = byte;
    this.#keepUpTo = kept.line + this.#context;
    return kept;
  }

  finish() {
    const bytes = this.#bytes;
    while (this.#at.line < this.#keepUpTo && this.#at.end + 1 < bytes.length) this.#step();
    return this.kept.map(({ line, start, end, matches, first }) => {
      const last = bytes[end - 1] === CR && end > start ? end - 1 : end;
      const clipped = last - start > MAX_SHOWN;
      const from = clipped ? Math.max(start, charStart(bytes, first - SHOWN_BEFORE)) : start;
      const text = bytes.toString('utf8', from, charStart(bytes, Math.min(last, from + MAX_SHOWN)));
      return { line, matches, clipped, text: from === 0 ? text.replace(/^\ufeff/, '') : text };
    });
  }
}
