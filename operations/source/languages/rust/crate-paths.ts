import { clipped, type Fact, type ParsedFile } from '../../parsing/facts.js';
import { scan } from '../../parsing/scan.js';
import { isQuoting } from './macros.js';

/** The kinds of node in which no path counts. */
export const WITHOUT_PATHS = [
  'line_comment',
  'block_comment',
  'string_literal',
  'raw_string_literal',
  'use_declaration',
];
/** A `use` among a macro's tokens, to be passed over, or else a path that starts in lower case. */
const PATH = /\buse\s[\w\s:{},*#]*;?|(?<![\w$#]|[\w>]::)((?:::)?[a-z_]\w*(?:::(?:r#)?[a-zA-Z_]\w*)+)/;

/**
 * Each path that may start at a crate, which needs no `use`. It reads the text, since in a macro or an attribute the
 * grammar sees only tokens. It leaves out the `known`, and those from `self` or `super`, which need a scope.
 */
export function* cratePathsIn(file: ParsedFile, known: Iterable<string>): Iterable<Fact> {
  const seen = new Set(known);
  const skipped = file.found.filter((node) => WITHOUT_PATHS.includes(node.kind()) || isQuoting(node, file));
  for (const { node, name: written } of scan(file.root, PATH, skipped)) {
    const path = clipped(written.replaceAll('r#', ''));
    if (seen.has(path) || /^(self|super)::/.test(written)) continue;
    seen.add(path);
    const name = written.replace(/^::|r#/g, '');
    yield { node, kind: 'path', name, form: written.startsWith('::') ? 'absolute' : 'plain' };
  }
}
