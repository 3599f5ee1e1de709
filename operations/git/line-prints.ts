// A line's print is two numbers that stand for it: enough to follow code through a history without keeping its text.

/** `neutral` lines are blank, or stand at the margin whatever their depth. `closing` ones go on with the block above. */
const [PLAIN, NEUTRAL, CLOSING] = [0, 1, 2];
const [SHAPE_BITS, INDENT_BITS] = [2, 8];
const MOST_INDENT = 2 ** INDENT_BITS - 1;
const TAB_WIDTH = 8;
const MOST_READ = 200;

const NEUTRAL_LINE = /^(?:#|\w+:\s*$)/;
const CLOSING_LINE = /^(?:[)\]}>{]|(?:end|rescue|ensure|else|where)\b)/;
/** The first word that is called or given a value, or that follows a word such as `def`. */
const NAME =
  /\b(?:def|fn|fun|func|function|var)\s+(?:self\.)?([\w$]+)(?![\w$.])|(?<![\w$])(?!(?:func|function|async|pub|if|for|while|switch|catch|return)\b)([\w$]+)['"]?\s*(?:<[^()]{0,80}>)?\s*(?:\(|=(?!=)|:(?!:))/;

/** FNV-1a, of all but white space. It is 0 only for nothing. */
function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 32) hash = Math.imul((hash || 0x811c9dc5) ^ code, 0x01000193) || 1;
  }
  return hash;
}

/** Adds the print of a line, which has one byte a character. */
export function addPrint(prints: number[], line: string): void {
  let [at, indent] = [0, 0];
  for (; line[at] === ' ' || line[at] === '\t'; at++) indent += line[at] === ' ' ? 1 : TAB_WIDTH - (indent % TAB_WIDTH);
  const hash = hashOf(line);
  const start = line.slice(at, at + MOST_READ);
  const shape = hash === 0 || NEUTRAL_LINE.test(start) ? NEUTRAL : CLOSING_LINE.test(start) ? CLOSING : PLAIN;
  const [, declared, used] = (shape === PLAIN && NAME.exec(start)) || [];
  const name = hashOf(declared ?? used ?? '');
  prints.push(hash, (((name << INDENT_BITS) | Math.min(indent, MOST_INDENT)) << SHAPE_BITS) | shape);
}

/** The prints of some lines, which count from 0. */
export class LinePrints {
  readonly numbers: Int32Array;
  readonly length: number;

  constructor(numbers: Int32Array) {
    this.numbers = numbers;
    this.length = numbers.length / 2;
  }

  static of(text: string): LinePrints {
    const prints: number[] = [];
    const lines = text.split('\n');
    if (lines.at(-1) === '') lines.pop();
    for (const line of lines) addPrint(prints, line);
    return new LinePrints(Int32Array.from(prints));
  }

  /** Equal for lines that differ only in white space, and 0 for a blank one. */
  text(line: number): number {
    return this.numbers[2 * line]!;
  }

  /** Of what the line seems to define or call, or 0. */
  name(line: number): number {
    return this.numbers[2 * line + 1]! >>> (INDENT_BITS + SHAPE_BITS);
  }

  indent(line: number): number {
    return (this.numbers[2 * line + 1]! >>> SHAPE_BITS) & MOST_INDENT;
  }

  isNeutral(line: number): boolean {
    return (this.numbers[2 * line + 1]! & NEUTRAL) !== 0;
  }

  isClosing(line: number): boolean {
    return (this.numbers[2 * line + 1]! & CLOSING) !== 0;
  }
}
