import type { Fact } from '../../parsing/facts.js';
import { scan } from '../../parsing/scan.js';
import type { SyntaxNode } from '../../types.js';

const QUALIFIED = /(?<![\w.$])((?:[a-z_]\w*\.)+[A-Z]\w*)/;

/** A `path` fact for each name that may be a class written in full, which needs no import. */
export function* qualifiedNamesIn(root: SyntaxNode, skipped: readonly SyntaxNode[]): Iterable<Fact> {
  const seen = new Set<string>();
  for (const found of scan(root, QUALIFIED, skipped)) {
    if (!seen.has(found.name)) yield { ...found, kind: 'path' };
    seen.add(found.name);
  }
}
