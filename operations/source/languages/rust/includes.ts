import type { Fact, ParsedFile } from '../../parsing/facts.js';
import { scan } from '../../parsing/scan.js';
import { WITHOUT_PATHS } from './crate-paths.js';
import { isQuoting } from './macros.js';

const INCLUDE =
  /\binclude(?:_str|_bytes)?!\s*[([{]\s*(?:concat!\s*\(\s*env!\s*\(\s*"CARGO_MANIFEST_DIR"\s*\)\s*,\s*)?(?:r#*)?"([^"\\\n]+)"(?=#*\s*(?:,\s*)?[)\]}])/;

/** Each file that `include!`, `include_str!` or `include_bytes!` names. In an attribute the grammar sees only tokens. */
export function* includesIn(file: ParsedFile): Iterable<Fact> {
  if (!file.text.includes('include')) return;
  const skipped = file.found.filter((node) => WITHOUT_PATHS.includes(node.kind()) || isQuoting(node, file));
  for (const { node, name } of scan(file.root, INCLUDE, skipped)) {
    // Only a path that follows the folder of Cargo.toml is not the macro's first token.
    const { index } = node.range().start;
    const isFromManifest = /,\s*(r#*)?"$/.test(file.text.slice(Math.max(0, index - 200), index));
    yield { node, kind: 'import', name, form: 'file', detail: isFromManifest ? 'manifest' : '' };
  }
}
