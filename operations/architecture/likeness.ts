// Which texts are versions of each other, without comparing each with all the rest.
import { append } from '../../src/sdk/index.js';
import { linesOf, sharedLines } from '../git/index.js';

export type Lines = ReadonlyMap<string, number>;

/** A line that more texts have, such as `}`, does not lead to any of them. */
const MOST_HOLDERS = 50;
const MOST_COMPARED = 8;

/** A text's lines, less what differs when a file lies elsewhere: the dots that start its relative paths. */
export const linesIn = (bytes: Buffer): Lines => linesOf(bytes.toString().replace(/\.\.?\//g, ''));

/** The share of the longer text that the other holds too. */
export function likenessOf(a: Lines, b: Lines): number {
  const { ofA, ofB } = sharedLines(a, b);
  return Math.min(ofA, ofB);
}

/** Gives, for any text, the few of these that share the most rare lines with it. */
export function candidatesAmong(texts: ReadonlyMap<string, Lines>): (text: Lines) => string[] {
  const holders = new Map<string, string[]>();
  for (const [path, lines] of texts) for (const line of lines.keys()) append(holders, line, path);
  return (text) => {
    const shared = new Map<string, number>();
    for (const [line, bytes] of text) {
      const paths = holders.get(line) ?? [];
      if (paths.length <= MOST_HOLDERS) for (const path of paths) shared.set(path, (shared.get(path) ?? 0) + bytes);
    }
    return [...shared.keys()].sort((a, b) => shared.get(b)! - shared.get(a)!).slice(0, MOST_COMPARED);
  };
}
