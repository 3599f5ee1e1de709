import { distance } from 'fastest-levenshtein';
import { type Pointer, ValueError } from './errors.js';
import { own } from './json.js';

const MOST_LISTED = 12;

/** A name without the differences that people do not mean: letter case, and `-` for `_`. */
export function foldName(name: string): string {
  return name.toLowerCase().replaceAll('-', '_');
}

export function nearMatch(typed: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewest = Math.min(4, Math.max(2, Math.floor(typed.length / 3))) + 1;
  for (const name of known) {
    if (Math.abs(name.length - typed.length) >= fewest) continue;
    const edits = distance(foldName(typed), foldName(name));
    if (edits < fewest && edits < name.length) [best, fewest] = [name, edits];
  }
  return best;
}

/** The next step after an unknown name: the near match, or else the choices. */
export function suggest(typed: string, known: readonly string[]): string {
  const near = nearMatch(typed, known);
  if (near !== undefined) return `Did you mean "${near}"?`;
  if (known.length === 0) return 'There are none here, so remove it.';
  return `Choose from: ${known.slice(0, MOST_LISTED).join(', ')}${known.length > MOST_LISTED ? ', …' : '.'}`;
}

/** The entry of that name, or an error with a near match. */
export function lookUp<T>(table: Readonly<Record<string, T>>, name: string, what: string, at: Pointer = []): T {
  const found = own(table, name);
  if (found === undefined) throw new ValueError(at, `unknown ${what} "${name}"`, suggest(name, Object.keys(table)));
  return found;
}
