import { clipped, type Fact } from '../../parsing/facts.js';
import { spansIn } from '../../parsing/text-spans.js';
import { partsOf, type Token } from './tokens.js';

/** An import for each `#include`: `plain` in quotes, `angle` in brackets, or `macro` if a macro names the file. */
export function* includesIn(tokens: readonly Token[], text: string): Iterable<Fact> {
  const spanOf = spansIn(text);
  for (const token of tokens) {
    if (token.kind !== 'directive') continue;
    const { name: directive, rest } = partsOf(token);
    if (!/^(include|include_next|import)$/.test(directive)) continue;
    const [written = rest, quoted, angled] = /^"([^"]*)"|^<([^>]*)>/.exec(rest) ?? [];
    const start = token.end - rest.length;
    yield {
      node: spanOf(start, start + written.length),
      kind: 'import',
      name: clipped(quoted ?? angled ?? rest),
      form: quoted ? 'plain' : angled ? 'angle' : 'macro',
      detail: directive === 'include_next' ? 'next' : '',
    };
  }
}
