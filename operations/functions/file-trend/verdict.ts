const BARS = '▁▂▃▄▅▆▇█';
/** A measure has moved if it differs by this share, and by this much. */
const [CLEAR_SHARE, CLEAR_STEP] = [0.1, 2];

export const COMPLEXITY_VERDICTS = ['getting better', 'steady', 'getting worse'];
export const SIZE_VERDICTS = ['shrinking', 'steady', 'growing'];

/** 1 if it has clearly risen, -1 if it has clearly fallen, and else 0. */
export function directionOf(values: readonly number[]): number {
  const [then, now] = [values[0]!, values.at(-1)!];
  return Math.abs(now - then) >= Math.max(CLEAR_STEP, CLEAR_SHARE * then) ? Math.sign(now - then) : 0;
}

/** The full height stands for at least a quarter of the largest value, so that a small wobble looks small. */
export function sparkline(values: readonly number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const range = Math.max(most - least, most / 4, 1);
  return values.map((value) => BARS[Math.round(((value - least) / range) * (BARS.length - 1))]).join('');
}
