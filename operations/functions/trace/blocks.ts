// What the shape of a file's lines says of a function in it, where there is no text to parse.
import type { LinePrints } from '../../git/index.js';

/** Where a function lies in one version of a file: from the line of its name to its last, counting from 0. */
export interface Place {
  readonly id: number;
  readonly head: number;
  readonly end: number;
}

export type Block = Omit<Place, 'id'>;

/** The last line of the block that a line starts: it goes on while lines lie deeper, or close it. */
export function endOfBlock(lines: LinePrints, head: number): number {
  const depth = lines.indent(head);
  let end = head;
  for (let line = head + 1; line < lines.length; line++) {
    if (lines.isNeutral(line)) continue;
    if (lines.indent(line) < depth || (lines.indent(line) === depth && !lines.isClosing(line))) break;
    end = line;
  }
  return end;
}

function bodyOf(lines: LinePrints, { head, end }: Block): Set<number> {
  const body = new Set<number>();
  for (let line = head + 1; line <= end; line++)
    if (lines.text(line) !== 0 && !lines.isClosing(line)) body.add(lines.text(line));
  return body;
}

/** Says of other blocks what share of the two bodies' lines they have in common with this one. */
export function likenessTo(lines: LinePrints, block: Block) {
  const ours = bodyOf(lines, block);
  return (otherLines: LinePrints, other: Block): number => {
    const theirs = bodyOf(otherLines, other);
    if (ours.size + theirs.size === 0) return Number(lines.text(block.head) === otherLines.text(other.head));
    let shared = 0;
    for (const text of theirs) if (ours.has(text)) shared++;
    return (2 * shared) / (ours.size + theirs.size);
  };
}

/** Outer functions come before those within them. */
export const inTextOrder = (a: Place, b: Place) => a.head - b.head || b.end - a.end || a.id - b.id;

/** A digest of a function's lines, less blank ones and those of the functions within it. `places` are in text order. */
export function ownText(lines: LinePrints, places: readonly Place[], index: number): number {
  const { head, end } = places[index]!;
  let digest = 0;
  let inner = index + 1;
  for (let line = head; line <= end; line++) {
    while (inner < places.length && (places[inner]!.head < line || places[inner]!.head === head)) inner++;
    if (places[inner]?.head === line) line = places[inner]!.end;
    else if (lines.text(line) !== 0) digest = (Math.imul(digest, 31) + lines.text(line)) | 0;
  }
  return digest;
}
