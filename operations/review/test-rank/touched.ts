import { diffLines } from '../../advice/index.js';
import type { Text } from '../../git/index.js';
import type { Definition, Graph } from './graph.js';

/** The lines of the old text, from 1, that a change removes, and those between which it adds. */
export function changedLines(before: Text, after: Text): (readonly [first: number, last: number])[] {
  if (typeof before !== 'string' || typeof after !== 'string') return [];
  const [old, now] = [before.split('\n'), after.split('\n')];
  let grown = 0;
  return diffLines(old, now).flatMap(({ removed, added, at }) => {
    const above = at - grown;
    grown += added.length - removed.length;
    return removed.length > 0 ? removed.map((index) => [index + 1, index + 1] as const) : [[above, above + 1] as const];
  });
}

/** The innermost definitions around those lines. Only committed text is parsed, so a new function is none of them. */
export function touchedDefinitions(path: string, lines: ReturnType<typeof changedLines>, graph: Graph): Definition[] {
  const touched = lines.flatMap(([first, last]) => {
    const around = [graph.definitionAt(path, first), graph.definitionAt(path, last)];
    return around.find((it) => it && it.line <= first && last <= it.endLine) ?? [];
  });
  return [...new Set(touched)];
}
