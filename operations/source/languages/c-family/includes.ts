import { clipped, type Fact } from '../../parsing/facts.js';
import { spansIn } from '../../parsing/text-spans.js';
import { partsOf, tokensOf } from './tokens.js';

/** An import for each `#include`: `plain` in quotes, `angle` in brackets, or `macro` if a macro names the file. */
export function* includesIn(text: string): Iterable<Fact> {
  const spanOf = spansIn(text);
  for (const token of tokensOf(text)) {
    if (token.kind !== 'directive') continue;
    const { name, rest } = partsOf(token);
    if (!/^(include|include_next|import)$/.test(name)) continue;
    const [written = rest, quoted, angled] = /^"([^"]*)"|^<([^>]*)>/.exec(rest) ?? [];
    const start = token.end - rest.length;
    const form = quoted ? 'plain' : angled ? 'angle' : 'macro';
    yield {
      node: spanOf(start, start + written.length),
      kind: 'import',
      name: clipped(quoted ?? angled ?? rest),
      form,
    };
  }
}
