import type { SyntaxNode } from '../types.js';
import type { Fact } from './facts.js';

/**
 * Finds names in a node's text, where the grammar has no node for them. A match counts if it has a first group, which is
 * the name. None starts within the nodes of `skipped`, which are in order.
 */
export function* scan(
  within: SyntaxNode,
  pattern: RegExp,
  skipped: readonly SyntaxNode[] = [],
): Iterable<Pick<Fact, 'node' | 'name'>> {
  const [text, { start: origin }] = [within.text(), within.range()];
  const gaps = skipped.map((node) => node.range());
  let [next, line, lineEnd] = [0, origin.line, text.indexOf('\n')];
  const scanner = new RegExp(pattern, `${pattern.flags}dg`);
  for (let match = scanner.exec(text); match; match = scanner.exec(text)) {
    while (next < gaps.length && gaps[next]!.end.index <= origin.index + match.index) next++;
    if (next < gaps.length && gaps[next]!.start.index <= origin.index + match.index) {
      scanner.lastIndex = gaps[next]!.end.index - origin.index;
      continue;
    }
    if (match[1] === undefined) continue;
    const [from, to] = match.indices![1]!;
    for (; lineEnd !== -1 && lineEnd < from; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    const at = (offset: number) => ({ ...origin, line, index: origin.index + offset });
    const range = { start: at(from), end: at(to) };
    yield { node: { range: () => range }, name: match[1] };
  }
}
