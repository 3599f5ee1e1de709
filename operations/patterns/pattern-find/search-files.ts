// All the parsing that pattern-find does. It takes and gives only JSON, so any process can run it.
import type { RowOf } from '../../../src/sdk/index.js';
import {
  type DecodedFile,
  languageOf,
  type SyntaxNode,
  type SyntaxProvider,
  sourceTextOf,
  syntaxErrorsIn,
} from '../../source/index.js';
import { MAX_NODES } from '../hit-tree.js';
import { compileRecipe, type Match, type Recipe } from '../recipe.js';
import type { HITS } from '../relations.js';
import { firstAtOrAfter, type Span, spanOf } from '../spans.js';

interface FileToSearch extends DecodedFile {
  readonly path: string;
  /** Why all its hits are excluded, if they are. */
  readonly excluded: string | null;
}

export interface Hit extends RowOf<typeof HITS> {
  /** Of a hit that is not excluded. */
  readonly specimen?: { readonly text: string; readonly tree: string };
}

/** Gives a test of whether a match has a syntax error. Matches within one that it was asked about share its search. */
function syntaxErrorTest(): (node: SyntaxNode) => boolean {
  let outer: { end: number; errors: Span[] } | undefined;
  return (node) => {
    const { start, end } = spanOf(node);
    if (!outer || end > outer.end || start >= outer.end) {
      outer = { end, errors: syntaxErrorsIn(node).map(spanOf) };
      return outer.errors.length > 0;
    }
    const near = outer.errors.slice(firstAtOrAfter(outer.errors, start), firstAtOrAfter(outer.errors, end + 1));
    const within = near.filter((error) => error.end <= end);
    if (within.some((error) => error.end > start && error.start < end && error.end - error.start < end - start))
      return true;
    // One at the node's very edge, or as wide as it is, may belong to a node around it.
    return within.length > 0 && syntaxErrorsIn(node).length > 0;
  };
}

function hitsIn(file: FileToSearch, matches: readonly Match[]): Hit[] {
  const { path } = file;
  const { text, byteOf } = sourceTextOf(file);
  // The text has lost any BOM, and the ruler has not.
  const ruler = file.ruler?.slice(file.text.length - text.length);
  const hasSyntaxError = syntaxErrorTest();
  let lastLine = 0;
  let keptEnd = 0;
  return matches.map((match): Hit => {
    const { start, end } = match.node.range();
    const line = start.line + 1;
    const hit = line === lastLine ? `${path}:${line}:${start.column + 1}` : `${path}:${line}`;
    lastLine = line;
    const place = { hit, path, line, start_byte: byteOf(start.index), end_byte: byteOf(end.index) };
    if (file.excluded) return { ...place, excluded: file.excluded };
    if (match.isStray) return { ...place, excluded: 'it lies in no function' };
    if (start.index < keptEnd) return { ...place, excluded: 'it lies within another hit' };
    if (hasSyntaxError(match.node)) return { ...place, excluded: 'it has a syntax error' };
    const tree = match.tree();
    if (!tree) return { ...place, excluded: `it has over ${MAX_NODES} nodes, or nests too deep` };
    keptEnd = end.index;
    const code = text.slice(start.index, end.index);
    const measured = ruler?.slice(start.index, end.index) ?? code;
    const specimen = { text: code, tree: JSON.stringify(measured === code ? tree : { ...tree, ruler: measured }) };
    return { ...place, excluded: null, specimen };
  });
}

/** The first `most` hits in a batch of files, and how many matches it has in all. */
export async function searchFiles(
  { recipe, files, most }: { readonly recipe: Recipe; readonly files: readonly FileToSearch[]; readonly most: number },
  { syntax }: { readonly syntax: SyntaxProvider },
): Promise<{ hits: Hit[]; matches: number }> {
  const find = await compileRecipe(recipe, syntax);
  const hits: Hit[] = [];
  let matches = 0;
  for (const file of files) {
    const found = find(languageOf(file.path)!, sourceTextOf(file).text);
    matches += found.length;
    for (const hit of hitsIn(file, found.slice(0, most - hits.length))) hits.push(hit);
  }
  return { hits, matches };
}
