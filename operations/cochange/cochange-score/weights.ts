export const WEIGHTING = { size_weight_numerator: 10, half_life_events: 250, max_event_files: 50 } as const;

/** Rounding 12,000 terms at this scale errs by under 1e-8; older events weigh 0, and a sum stays below 2^53. */
const SCALE = 1e12;
/** 2^(-1/250). Engines round `*` and `/` alike, which they do not promise for `Math.pow`. */
const DECAY_PER_EVENT = 0.9972312513520695;

const decays: number[] = [];
for (let decay = SCALE; decay >= 0.5; decay *= DECAY_PER_EVENT) decays.push(decay);

/** `min(1, 10 / files) * 2^(-age / 250)`, in units of 1e-12. */
export function eventWeight(files: number, age: number): number {
  return Math.round((decays[age] ?? 0) * Math.min(1, WEIGHTING.size_weight_numerator / files));
}
