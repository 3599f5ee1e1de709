import type { Bounds } from '../../../src/sdk/index.js';

export const [HALF_TURN, FULL_TURN] = [180_000_000, 360_000_000];

/** Longitude and latitude in whole microdegrees, and any height in metres. */
export type Position = readonly [longitude: number, latitude: number, metres?: number];

export type { Bounds };

/** Longitudes leave out their widest gap. Of equal gaps, that is the one at the antimeridian. */
export function boundsOf(positions: readonly Position[]): Bounds {
  const longitudes = Int32Array.from(positions, ([longitude]) => longitude).sort();
  let [west, east] = [longitudes[0]!, longitudes.at(-1)!];
  let widest = west + FULL_TURN - east;
  for (let at = 1; at < longitudes.length; at++) {
    const gap = longitudes[at]! - longitudes[at - 1]!;
    // A gap from -180 to 180 is a box round the whole world.
    if (gap > widest && gap < FULL_TURN) [widest, west, east] = [gap, longitudes[at]!, longitudes[at - 1]!];
  }
  let [south, north] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const [, latitude] of positions) [south, north] = [Math.min(south, latitude), Math.max(north, latitude)];
  return [west, south, east, north];
}

/** How far east of `west` a longitude lies. */
export const eastOf = (west: number, longitude: number) => longitude - west + (longitude < west ? FULL_TURN : 0);

export function centreOf([west, south, east, north]: Bounds): [longitude: number, latitude: number] {
  const longitude = west + Math.floor(eastOf(west, east) / 2);
  return [longitude > HALF_TURN ? longitude - FULL_TURN : longitude, Math.floor((south + north) / 2)];
}
