import { append } from '../../../src/sdk/index.js';

/** Lines that one stretch of a file lost and gained, as indexes into its old and its new lines. */
export interface Block {
  readonly removed: readonly number[];
  readonly added: readonly number[];
  /** Where it lies among the new lines. */
  readonly at: number;
}

/** A line without its indentation, and its index. */
type Line = readonly [text: string, index: number];

function linesBetween(lines: readonly string[], start: number, end: number): Line[] {
  const kept: Line[] = [];
  for (let index = start; index < end; index++) {
    const text = lines[index]!.trim();
    if (text !== '') kept.push([text, index]);
  }
  return kept;
}

function countsOf(lines: readonly Line[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [text] of lines) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

/** How many items two lists have in common at their start, and then at their end. */
export function commonEnds<T>(a: ArrayLike<T>, b: ArrayLike<T>, isSame: (x: T, y: T) => boolean): [number, number] {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && isSame(a[head]!, b[head]!)) head++;
  while (head + tail < most && isSame(a[a.length - 1 - tail]!, b[b.length - 1 - tail]!)) tail++;
  return [head, tail];
}

/** Each line goes with the landmark before it. The first lines go with ''. */
function byLandmark(lines: readonly Line[], isLandmark: (text: string) => boolean) {
  const stretches = new Map<string, Line[]>();
  let landmark = '';
  for (const line of lines) {
    if (isLandmark(line[0])) landmark = line[0];
    else append(stretches, landmark, line);
  }
  return stretches;
}

function unmatched(lines: readonly Line[], others: readonly Line[]): number[] {
  const spare = countsOf(others);
  return lines.flatMap(([text, index]) => {
    const left = spare.get(text) ?? 0;
    spare.set(text, left - 1);
    return left > 0 ? [] : index;
  });
}

/**
 * What changed, in time that is linear in the files. Lines that each side has once are landmarks, and the stretches
 * between them are compared as bags. So a line that only moved, or was indented, has not changed.
 */
export function diffLines(before: readonly string[], after: readonly string[]): Block[] {
  const [head, tail] = commonEnds(before, after, (a, b) => a === b);
  const [old, now] = [linesBetween(before, head, before.length - tail), linesBetween(after, head, after.length - tail)];
  const [oldCounts, newCounts] = [countsOf(old), countsOf(now)];
  const isLandmark = (text: string) => oldCounts.get(text) === 1 && newCounts.get(text) === 1;
  const [oldStretches, newStretches] = [byLandmark(old, isLandmark), byLandmark(now, isLandmark)];

  const blocks: Block[] = [];
  function compare(landmark: string, start: number): void {
    const [a = [], b = []] = [oldStretches.get(landmark), newStretches.get(landmark)];
    const [same, sameAtEnd] = commonEnds(a, b, (x, y) => x[0] === y[0]);
    if (same === a.length && same === b.length) return;
    const [lost, gained] = [a.slice(same, a.length - sameAtEnd), b.slice(same, b.length - sameAtEnd)];
    const [removed, added] = [unmatched(lost, gained), unmatched(gained, lost)];
    const at = added[0] ?? (same > 0 ? b[same - 1]![1] + 1 : start);
    if (removed.length + added.length > 0) blocks.push({ removed, added, at });
  }
  compare('', head);
  for (const [text, index] of now) if (isLandmark(text)) compare(text, index + 1);
  return blocks;
}
