// UTF-16 puts surrogates below U+E000, and UTF-8 puts them above U+FFFF.
function rank(unit: number): number {
  if (unit < 0xd800) return unit;
  return unit < 0xe000 ? unit + 0x2000 : unit - 0x800;
}

/** Orders strings by their UTF-8 bytes, whatever the locale: U+E000 comes before U+1F600. Returns -1, 0 or 1. */
export function compareUtf8(left: string, right: string): number {
  const shared = Math.min(left.length, right.length);
  for (let index = 0; index < shared; index++) {
    const a = left.charCodeAt(index);
    const b = right.charCodeAt(index);
    if (a !== b) return Math.sign(rank(a) - rank(b));
  }
  return Math.sign(left.length - right.length);
}

export function sortedUnique(values: Iterable<string>): string[] {
  return [...new Set(values)].sort(compareUtf8);
}
