import type { SyntaxNode } from '../types.js';
import { anyKind, type Fact } from './fact.js';
import { QUOTING } from './rust-macros.js';
import { scan } from './scan.js';

const NO_CODE = {
  rule: {
    any: [
      anyKind('line_comment', 'block_comment', 'string_literal', 'raw_string_literal', 'use_declaration'),
      { kind: 'macro_invocation', regex: QUOTING },
    ],
  },
};
/** A `use` among a macro's tokens, to be passed over, or else a path that starts in lower case. */
const PATH = /\buse\s[\w\s:{},*#]*;?|(?<![\w$#]|[\w>]::)((?:::)?[a-z_]\w*(?:::(?:r#)?[a-zA-Z_]\w*)+)/;

/**
 * Each path that may start at a crate, which needs no `use`. It reads the text, since in a macro or an attribute the
 * grammar sees only tokens. It leaves out the `known`, and those from `self` or `super`, which need a scope.
 */
export function* pathsIn(root: SyntaxNode, known: Iterable<string>): Iterable<Fact> {
  const seen = new Set(known);
  for (const { node, name: path } of scan(root, PATH, root.findAll(NO_CODE))) {
    if (seen.has(path.replaceAll('r#', '')) || /^(self|super)::/.test(path)) continue;
    seen.add(path.replaceAll('r#', ''));
    yield { node, kind: 'path', name: path.replace(/^::|r#/g, ''), form: path.startsWith('::') ? 'absolute' : 'plain' };
  }
}
