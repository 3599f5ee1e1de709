import type { SyntaxNode } from '../types.js';
import { anyKind, type Extractor, type Fact } from './fact.js';
import { scan } from './scan.js';

const QUALIFIED = /(?<![\w.$])((?:[a-z_]\w*\.)+[A-Z]\w*)/;

function* pathsIn(root: SyntaxNode, noCode: readonly string[]): Iterable<Fact> {
  const seen = new Set<string>();
  for (const found of scan(root, QUALIFIED, root.findAll({ rule: anyKind(...noCode) }))) {
    if (!seen.has(found.name)) yield { ...found, kind: 'path' };
    seen.add(found.name);
  }
}

/** Adds each name that may be a class written in full, which needs no import. `noCode` are the kinds to pass over. */
export const withPaths =
  (extract: Extractor, ...noCode: string[]): Extractor =>
  (root, written) => [...extract(root, written), ...pathsIn(root, noCode)];
