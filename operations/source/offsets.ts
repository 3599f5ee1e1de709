/** What decoding gives for bytes that are not UTF-8. One stands for up to three of them. */
const REPLACEMENT = '\ufffd';
/** A character of one, two and three bytes. */
const OF_WIDTH = ['?', '\u00bf', REPLACEMENT];

/** The text of some bytes, with each replacement character swapped for one as wide as the bytes that it stands for. */
export function rulerOf(bytes: Buffer): string {
  const text = bytes.toString();
  let [unit, byte] = [0, 0];
  return text.replaceAll(REPLACEMENT, (_, at: number) => {
    byte += Buffer.byteLength(text.slice(unit, at));
    let width = Math.min(OF_WIDTH.length, bytes.length - byte);
    while (width > 1 && bytes.toString('utf8', byte, byte + width) !== REPLACEMENT) width--;
    [unit, byte] = [at + 1, byte + width];
    return OF_WIDTH[width - 1]!;
  });
}

/** Turns offsets in UTF-16 units into offsets in UTF-8 bytes. Each costs only its distance from the one before. */
export function byteOffsets(ruler: string): (unit: number) => number {
  let [lastUnit, lastByte] = [0, 0];
  return (unit) => {
    lastByte += Buffer.byteLength(ruler.slice(lastUnit, unit)) - Buffer.byteLength(ruler.slice(unit, lastUnit));
    lastUnit = unit;
    return lastByte;
  };
}

interface SourceText {
  /** Without a BOM, which not every grammar expects. */
  readonly text: string;
  /** Where an offset into the text lies in the file's own bytes. */
  byteOf(unit: number): number;
}

function withOffsets(whole: string, ruler: () => string): SourceText {
  const skipped = whole.startsWith('\ufeff') ? 1 : 0;
  // Most files of a search have no match, and need no offsets.
  let offsets: ((unit: number) => number) | undefined;
  return {
    text: whole.slice(skipped),
    byteOf(unit) {
      offsets ??= byteOffsets(ruler());
      return offsets(skipped + unit);
    },
  };
}

export const sourceText = (bytes: Buffer) => withOffsets(bytes.toString(), () => rulerOf(bytes));

/** A file's content in a form that JSON can carry. */
export interface DecodedFile {
  readonly text: string;
  /** Only if some of its bytes are not UTF-8. See `rulerOf`. */
  readonly ruler?: string;
}

export function decodeFile(bytes: Buffer): DecodedFile {
  const text = bytes.toString();
  return text.includes(REPLACEMENT) ? { text, ruler: rulerOf(bytes) } : { text };
}

export const sourceTextOf = ({ text, ruler = text }: DecodedFile) => withOffsets(text, () => ruler);

/** Without a BOM or line ends. */
export function linesOf(text: string): string[] {
  const lines = text.replace(/^\ufeff/, '').split(/\r?\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
