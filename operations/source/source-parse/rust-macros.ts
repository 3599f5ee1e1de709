import type { SyntaxNode } from '../types.js';

const INVOCATIONS = { rule: { kind: 'macro_invocation', regex: String.raw`\b(mod|use|crate|super)\b` } };
/** What `quote!` holds is code for another crate. */
export const QUOTING = String.raw`^(\w+::)*(parse_)?quote`;
const MAX_NESTING = 32;

type Span = readonly [start: number, end: number];

const spanOf = (first: SyntaxNode, last = first): Span => [first.range().start.index, last.range().end.index];

/** Among a macro's tokens: each `use`, each `mod` with its `#[path]`, and each path from `crate` or `super`. */
function* importsIn(tree: SyntaxNode, depth: number): Generator<Span | { semicolonAt: number }> {
  const tokens = tree.children();
  const texts = tokens.map((token) => (token.is('token_tree') ? '' : token.text()));
  for (let at = 1; at < tokens.length - 1; at++) {
    const token = tokens[at]!;
    const end = texts[at] === 'use' ? texts.indexOf(';', at) : texts[at] === 'mod' ? at + 2 : -1;
    if (texts[end] === ';') {
      yield spanOf(token, tokens[end]);
      at = end;
    } else if (texts[at] === 'mod' && tokens[end]?.text().startsWith('{')) {
      const inner = tokens[end]!.children();
      yield* [spanOf(token, inner[0]), spanOf(inner.at(-1)!)];
    } else if (texts[at] === '#' && /^\[\s*path\s*=/.test(tokens[at + 1]!.text())) yield spanOf(token, tokens[++at]);
    else if (/^(crate|super)$/.test(texts[at]!) && texts[at + 1] === '::') {
      while (texts[at + 1] === '::' && /^\w+$/.test(texts[at + 2] ?? '')) at += 2;
      yield* [spanOf(token, tokens[at]), { semicolonAt: spanOf(tokens[at]!)[1] }];
    } else if (token.is('token_tree') && depth < MAX_NESTING) yield* importsIn(token, depth + 1);
  }
}

/**
 * The grammar sees only tokens in a macro's argument, and much Rust keeps its modules in `cfg_x! { … }`. This turns each
 * such call into a block of just its imports. Every offset and line stays.
 */
export function withMacrosOpened(root: SyntaxNode, text: string): string {
  const calls = root.findAll(INVOCATIONS).filter((call) => !new RegExp(QUOTING).test(call.text()));
  const chars = calls.length > 0 ? text.split('') : [];
  for (const call of calls) {
    const kept = [...importsIn(call.children().at(-1)!, 0)];
    if (kept.length === 0) continue;
    const [start, end] = spanOf(call);
    for (let at = start; at < end; at++) if (chars[at] !== '\n') chars[at] = ' ';
    for (const part of kept) {
      if (!('semicolonAt' in part)) for (let at = part[0]; at < part[1]; at++) chars[at] = text[at]!;
      else if (chars[part.semicolonAt] === ' ') chars[part.semicolonAt] = ';';
    }
    [chars[start], chars[end - 1]] = ['{', '}'];
  }
  return calls.length > 0 ? chars.join('') : text;
}
