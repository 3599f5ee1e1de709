import type { Item, Sheet } from '../data/sheet.js';

const SHADES = 5;

export interface Shades {
  /** Ranks that share a shade, the darkest first. */
  readonly bands: readonly { readonly first: number; readonly last: number }[];
  rankOf(file: Item<'map'>): number | undefined;
  of(rank: number): number;
}

/** A map is shaded by rank, so that no file looks hotter than one above it. Without ranks of its own, its heat gives them. */
export function shadesOf({ items }: Sheet<'map'>): Shades {
  const heats = items.flatMap(({ heat }) => heat ?? []).sort((a, b) => b - a);
  const rankOfHeat = new Map(heats.map((heat, at) => [heat, at + 1] as const).reverse());
  // Few files matter much, so each band is several times as wide as the one before.
  const ends = [
    ...new Set(Array.from({ length: SHADES }, (_, band) => Math.round(items.length ** ((band + 1) / SHADES)))),
  ];
  return {
    bands: ends.map((last, at) => ({ first: (ends[at - 1] ?? 0) + 1, last })),
    rankOf: ({ rank, heat }) => rank ?? (heat === null ? undefined : rankOfHeat.get(heat)),
    // A few files fill fewer bands, and stay pale: the first of two is not hot.
    of: (rank) => Math.max(0, ends.filter((last) => last >= rank).length - 1),
  };
}
