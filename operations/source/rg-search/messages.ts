// Reads what `rg --json` prints, and holds it to the text that was searched.
import { Refusal } from '../../../src/sdk/index.js';

const LF = 10;
/** One line of a 64 MiB file is the most, twice over and escaped. V8 has no room for a longer string. */
const MOST_BYTES_A_MESSAGE = 500_000_000;

interface Message {
  readonly type?: unknown;
  readonly data?: {
    readonly line_number?: unknown;
    readonly absolute_offset?: unknown;
    readonly stats?: { readonly matched_lines?: unknown };
  };
}

export function malformed(what: string): Refusal {
  return new Refusal('MALFORMED_OUTPUT', `rg printed ${what}. Check that the rg on PATH is ripgrep, and intact.`);
}

function parse(bytes: Buffer): Message {
  try {
    return JSON.parse(bytes.toString()) ?? {};
  } catch {
    throw malformed('a line that is not JSON');
  }
}

export class Messages {
  readonly #text: Buffer;
  readonly #lines: number[] = [];
  #unended: Buffer[] = [];
  #unendedBytes = 0;
  #at = { line: 1, byte: 0 };
  #summary: Message | undefined;

  /** `text` ends in a line feed. */
  constructor(text: Buffer) {
    this.#text = text;
  }

  take(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(LF); end !== -1; end = chunk.indexOf(LF, start)) {
      this.#read(parse(Buffer.concat([...this.#unended, chunk.subarray(start, end)])));
      [this.#unended, this.#unendedBytes, start] = [[], 0, end + 1];
    }
    this.#unended.push(chunk.subarray(start));
    this.#unendedBytes += chunk.length - start;
    if (this.#unendedBytes > MOST_BYTES_A_MESSAGE) throw malformed('a line far too long');
  }

  #read(message: Message): void {
    if (typeof message.type !== 'string' || this.#summary) throw malformed('JSON that is none of its messages');
    if (message.type === 'summary') this.#summary = message;
    if (message.type !== 'match') return;
    const { line_number, absolute_offset } = message.data ?? {};
    const at = this.#at;
    while (at.line < Number(line_number) && at.byte < this.#text.length)
      [at.line, at.byte] = [at.line + 1, this.#text.indexOf(LF, at.byte) + 1];
    const isLine = at.line === line_number && at.byte === absolute_offset && at.byte < this.#text.length;
    if (!isLine || at.line === this.#lines.at(-1)) throw malformed('a match in a line that it was not given');
    this.#lines.push(at.line);
  }

  /** The lines that matched, if the answer is whole and agrees with the exit status. */
  finish(hasMatched: boolean): number[] {
    const count = this.#lines.length;
    const isSilent = !hasMatched && !this.#summary && count === 0;
    const isWhole = isSilent || this.#summary?.data?.stats?.matched_lines === count;
    if (!isWhole || this.#unendedBytes > 0) throw malformed('an answer that stops short');
    if (hasMatched !== count > 0) throw malformed('an answer that its exit status contradicts');
    return this.#lines;
  }
}
