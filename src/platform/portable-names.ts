// Names of folders that stay apart, and can be made, on the disks of Linux, macOS and Windows alike.
import { createHash } from 'node:crypto';

const REFUSED_BY_WINDOWS = /[<>:"|?*]|[. ]$|^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;
const LIKE_A_STAND_IN = /_[0-9a-f]{16}$/i;

/** Two names that give the same here are one name on the usual disks of macOS or Windows. */
const folded = (name: string) => name.normalize('NFD').toLowerCase().toUpperCase().normalize('NFD');

function standIn(name: string): string {
  return `${name.replace(/[^\w-]/g, '_')}_${createHash('sha256').update(name).digest('hex').slice(0, 16)}`;
}

/** The name to give each of these in one folder, beside the `taken`. It is its own, wherever that is safe. */
export function portableNames(names: Iterable<string>, taken: readonly string[] = []): Map<string, string> {
  const distinct = [...new Set(names)];
  const counts = new Map<string, number>();
  for (const name of [...distinct, ...taken]) counts.set(folded(name), (counts.get(folded(name)) ?? 0) + 1);
  const isSafe = (name: string) =>
    counts.get(folded(name)) === 1 && !REFUSED_BY_WINDOWS.test(name) && !LIKE_A_STAND_IN.test(name);
  return new Map(distinct.map((name) => [name, isSafe(name) ? name : standIn(name)]));
}
