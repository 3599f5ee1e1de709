import { type ParsedFile, textOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';

const MAY_IMPORT = /\b(mod|use|crate|super)\b/;
const MAX_NESTING = 32;

type Span = readonly [start: number, end: number];

const spanOf = (first: SyntaxNode, last = first): Span => [first.range().start.index, last.range().end.index];

/** What `quote!` holds is code for another crate. */
export const isQuoting = (node: SyntaxNode, file: ParsedFile) =>
  node.is('macro_invocation') && /^(\w+::)*(parse_)?quote/.test(textOf(node, file));

/** Among a macro's tokens: each `use`, each `mod` with its `#[path]`, and each path from `crate` or `super`. */
function* importsIn(tree: SyntaxNode, file: ParsedFile, depth: number): Generator<Span | { semicolonAt: number }> {
  const tokens = tree.children();
  const texts = tokens.map((token) => (token.is('token_tree') ? '' : token.text()));
  const lastSemicolon = texts.lastIndexOf(';');
  /** Where a `use` or a `mod` that starts at a token would end. */
  function endOf(at: number): number {
    if (texts[at] === 'use' && at < lastSemicolon) return texts.indexOf(';', at);
    return texts[at] === 'mod' ? at + 2 : -1;
  }
  for (let at = 1; at < tokens.length - 1; at++) {
    const token = tokens[at]!;
    const end = endOf(at);
    if (texts[end] === ';') {
      yield spanOf(token, tokens[end]);
      at = end;
    } else if (texts[at] === 'mod' && tokens[end] && textOf(tokens[end], file).startsWith('{')) {
      const inner = tokens[end]!.children();
      yield* [spanOf(token, inner[0]), spanOf(inner.at(-1)!)];
    } else if (texts[at] === '#' && /^\[\s*path\s*=/.test(textOf(tokens[at + 1]!, file)))
      yield spanOf(token, tokens[++at]);
    else if (/^(crate|super)$/.test(texts[at]!) && texts[at + 1] === '::') {
      while (texts[at + 1] === '::' && /^\w+$/.test(texts[at + 2] ?? '')) at += 2;
      yield* [spanOf(token, tokens[at]), { semicolonAt: spanOf(tokens[at]!)[1] }];
    } else if (token.is('token_tree') && depth < MAX_NESTING) yield* importsIn(token, file, depth + 1);
  }
}

/**
 * The grammar sees only tokens in a macro's argument, and much Rust keeps its modules in `cfg_x! { … }`. This turns each
 * such call into a block of just its imports. Every offset and line stays.
 */
export function withMacrosOpened(file: ParsedFile): string {
  const { text, found } = file;
  const calls = found.filter(
    (node) => node.is('macro_invocation') && MAY_IMPORT.test(textOf(node, file)) && !isQuoting(node, file),
  );
  const chars = calls.length > 0 ? text.split('') : [];
  for (const call of calls) {
    const kept = [...importsIn(call.children().at(-1)!, file, 0)];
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
