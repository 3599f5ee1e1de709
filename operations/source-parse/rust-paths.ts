import type { SyntaxNode } from '../../src/sdk/index.js';
import { anyKind, type Fact } from './fact.js';
import { QUOTING } from './rust-macros.js';

const NO_CODE = {
  rule: {
    any: [
      anyKind('line_comment', 'block_comment', 'string_literal', 'raw_string_literal', 'use_declaration'),
      { kind: 'macro_invocation', regex: QUOTING },
    ],
  },
};
/** A `use` among a macro's tokens, to be passed over, or else a path that starts in lower case. */
const PATH = /\buse\s[\w\s:{},*#]*;?|(?<![\w$#]|[\w>]::)((?:::)?[a-z_]\w*(?:::(?:r#)?[a-zA-Z_]\w*)+)/g;

/**
 * Each path that may start at a crate, which needs no `use`. It reads the text, since in a macro or an attribute the
 * grammar sees only tokens. It leaves out the `known`, and those from `self` or `super`, which need a scope.
 */
export function* pathsIn(root: SyntaxNode, known: Iterable<string>): Iterable<Fact> {
  const [text, { start: origin }] = [root.text(), root.range()];
  const skipped = root.findAll(NO_CODE).map((node) => node.range());
  const seen = new Set(known);
  let [next, line, lineEnd] = [0, origin.line, text.indexOf('\n')];
  const scanner = new RegExp(PATH);
  for (let match = scanner.exec(text); match; match = scanner.exec(text)) {
    const { 1: path, index: offset } = match;
    const index = origin.index + offset;
    while (next < skipped.length && skipped[next]!.end.index <= index) next++;
    if (next < skipped.length && skipped[next]!.start.index <= index) {
      scanner.lastIndex = skipped[next]!.end.index - origin.index;
      continue;
    }
    if (path === undefined || seen.has(path.replaceAll('r#', '')) || /^(self|super)::/.test(path)) continue;
    seen.add(path.replaceAll('r#', ''));
    for (; lineEnd !== -1 && lineEnd < offset; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    const range = { start: { ...origin, line, index }, end: { ...origin, line, index: index + path.length } };
    yield {
      node: { range: () => range },
      kind: 'path',
      name: path.replace(/^::|r#/g, ''),
      form: path.startsWith('::') ? 'absolute' : 'plain',
    };
  }
}
