import { byteOffsets, rulerOf } from '../source/index.js';

export const withLf = (text: string) => text.replaceAll('\r\n', '\n');

/** The first two places of an anchor, whatever the line ends of either, as offsets into `withLf(text)`. */
export function findAnchor(text: string, anchor: string): { start: number; line: number; lastLine: number }[] {
  const [plain, wanted] = [withLf(text), withLf(anchor)];
  const first = plain.indexOf(wanted);
  const lineOf = (offset: number) => plain.slice(0, offset).split('\n').length;
  return (first === -1 ? [] : [first, plain.indexOf(wanted, first + 1)])
    .filter((start) => start !== -1)
    .map((start) => ({ start, line: lineOf(start), lastLine: lineOf(start + wanted.length - 1) }));
}

/** Replaces an anchor that occurs exactly once. The rest of the file keeps every byte. */
export function mutate(bytes: Buffer, anchor: string, replacement: string): Buffer {
  const text = bytes.toString();
  const byteOf = byteOffsets(rulerOf(bytes));
  const { start } = findAnchor(text, anchor)[0]!;
  const original = (offset: number) => {
    let at = 0;
    for (let seen = 0; seen < offset; seen++) at += text.startsWith('\r\n', at) ? 2 : 1;
    return byteOf(at);
  };
  const inserted = withLf(replacement).replaceAll('\n', text.includes('\r\n') ? '\r\n' : '\n');
  const end = start + withLf(anchor).length;
  return Buffer.concat([bytes.subarray(0, original(start)), Buffer.from(inserted), bytes.subarray(original(end))]);
}
