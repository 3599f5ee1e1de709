/** Turns offsets in UTF-16 units into offsets in UTF-8 bytes. Each costs only its distance from the one before. */
export function byteOffsets(text: string): (unit: number) => number {
  let [lastUnit, lastByte] = [0, 0];
  return (unit) => {
    lastByte += Buffer.byteLength(text.slice(lastUnit, unit)) - Buffer.byteLength(text.slice(unit, lastUnit));
    lastUnit = unit;
    return lastByte;
  };
}

/** Without a BOM or line ends. */
export function linesOf(text: string): string[] {
  const lines = text.replace(/^\ufeff/, '').split(/\r?\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
