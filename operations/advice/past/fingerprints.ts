import type { Timeline } from './timeline.js';

function hashOfText(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/**
 * For each position, given in ascending order, a short text that stands for all the past before it. Files are numbered
 * as they first appear, so it does not matter where the history's anchor lay.
 */
export function fingerprints(timeline: Timeline, positions: readonly number[]): string[] {
  const { changes, file, status } = timeline;
  const paths = timeline.pathNumbers(hashOfText);
  const numbers = new Int32Array(timeline.files);
  let [low, high, files, next] = [0, 0, 0, 0];
  function take(value: number): void {
    low = Math.imul(low ^ value, 0x9e3779b1);
    high = Math.imul(high ^ (low >>> 13), 0x85ebca6b) + 1;
  }
  return positions.map((position) => {
    for (; next < changes.length && changes[next]!.position < position; next++) {
      take(timeline.isEvidence(next) ? -1 : -2);
      for (let row = changes[next]!.start; row < changes[next]!.end; row++) {
        numbers[file[row]!] ||= ++files;
        take(4 * numbers[file[row]!]! + status[row]!);
        take(paths[row]!);
      }
    }
    return `${low} ${high}`;
  });
}
