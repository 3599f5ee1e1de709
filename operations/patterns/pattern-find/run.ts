import {
  AditError,
  type Omission,
  omission,
  pathMatcher,
  Refusal,
  type RowOf,
  type Run,
} from '../../../src/sdk/index.js';
import { pathClassifier } from '../../history/index.js';
import {
  GRAMMAR_NAMES,
  type Grammar,
  grammarOf,
  hasSyntaxError,
  MAX_PARSED_BYTES,
  rulerOf,
  sourceText,
  TextReader,
} from '../../source/index.js';
import { compileRecipe, grammarIn, MAX_NODES } from '../recipe.js';
import type { HITS, SPECIMENS } from '../relations.js';
import type contract from './contract.js';

function languageOf(written: string): Grammar {
  const name = written.toLowerCase();
  const language = GRAMMAR_NAMES.find((it) => it === name) ?? grammarOf(`.${name}`);
  if (language) return language;
  throw new AditError(`--language: adit has no grammar for "${written}"`, `Choose from: ${GRAMMAR_NAMES.join(', ')}.`);
}

export const run: Run<typeof contract> = async ({
  inputs: { corpus, files, settings },
  parameters,
  providers,
  limits,
}) => {
  const { pattern, rule, glob: globs, exclude } = parameters;
  const language = languageOf(parameters.language);
  const parser = providers.syntax.version(language);
  if (!parser)
    throw new Refusal(
      'TOOL_MISSING',
      `@ast-grep/lang-${language} is not installed. Install adit again, with optional dependencies.`,
    );
  const recipe = { pattern, rule, language, globs, exclude, parser };
  const find = await compileRecipe(recipe, providers.syntax);
  const [isSearched, isExcluded, classify] = [pathMatcher(globs), pathMatcher(exclude), pathClassifier(settings)];
  const searched = files
    .rows()
    .filter(({ path }) => grammarIn(language, path) && (globs.length === 0 || isSearched(path)));

  const hits: RowOf<typeof HITS>[] = [];
  const specimens: RowOf<typeof SPECIMENS>[] = [];
  let past = 0;
  const reader = new TextReader(providers.source, {
    ...corpus,
    max_file_bytes: Math.min(corpus.max_file_bytes, MAX_PARSED_BYTES),
  });
  function search({ path }: { path: string }, bytes: Buffer): void {
    const { text, byteOf } = sourceText(bytes);
    const { role, included } = classify({ path });
    const ofFile = isExcluded(path)
      ? 'it matches --exclude'
      : !included
        ? 'the config leaves its file out'
        : role === 'generated' || role === 'vendored'
          ? `its file is ${role}`
          : null;
    let reach = 0;
    for (const { node, tree: convert } of find(grammarIn(language, path)!, text)) {
      if (hits.length === limits.max_matches) {
        past++;
        continue;
      }
      const { start, end } = node.range();
      const line = start.line + 1;
      const isSecond = hits.at(-1)?.path === path && hits.at(-1)?.line === line;
      const place = {
        hit: `${path}:${line}${isSecond ? `:${start.column + 1}` : ''}`,
        path,
        line,
        start_byte: byteOf(start.index),
        end_byte: byteOf(end.index),
      };
      const before =
        ofFile ??
        (start.index < reach ? 'it lies within another hit' : hasSyntaxError(node) ? 'it has a syntax error' : null);
      const tree = before ? undefined : convert();
      hits.push({ ...place, excluded: before ?? (tree ? null : `it has over ${MAX_NODES} nodes, or nests too deep`) });
      if (!tree) continue;
      const code = text.slice(start.index, end.index);
      const ruler = rulerOf(bytes.subarray(place.start_byte, place.end_byte));
      specimens.push({ ...place, text: code, tree: JSON.stringify(ruler === code ? tree : { ...tree, ruler }) });
      reach = end.index;
    }
  }
  await reader.read(searched, search);
  const omissions: Omission[] = reader.leftOut.omissions();
  if (past > 0)
    omissions.push(omission('match_limit', 'Hits past max_matches; narrow the pattern or --glob', { count: past }));
  const receipt = {
    files: searched.length - reader.unread.size,
    kept: specimens.length,
    excluded: hits.length - specimens.length,
  };
  const distinct = new Map(
    hits.map((hit) => [`${hit.start_byte} ${hit.end_byte} ${hit.path}`, hit]).toReversed() as [
      string,
      (typeof hits)[0],
    ][],
  );
  return {
    outputs: { hits: [...distinct.values()], specimens, recipe, receipt },
    omissions,
    consumption: { matches: hits.length },
  };
};
