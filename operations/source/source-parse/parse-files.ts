// All the parsing that source-parse does. It takes and gives only JSON, so any process can run it.
import type { Language } from '../languages/language.js';
import { languageNamed } from '../languages/registry.js';
import { sourceTextOf } from '../offsets.js';
import type { FileToParse } from '../parsing/cached-parses.js';
import { type Extractor, MAX_NAME, type ParsedFile } from '../parsing/facts.js';
import { parseText } from '../parsing/parse-text.js';
import { isError, isPossibleError, POSSIBLE_ERROR } from '../parsing/syntax-errors.js';
import type { SyntaxNode, SyntaxProvider } from '../types.js';

export type FactRow = readonly [
  line: number,
  startByte: number,
  endByte: number,
  kind: string,
  name: string,
  form: string,
  scope: string,
  detail: string,
];

interface FileFacts {
  /** Whether the parser met a syntax error. */
  readonly recovered: boolean;
  readonly facts: readonly FactRow[];
}

/** It does not cut between the halves of a surrogate pair. */
const shortened = (name: string) =>
  name.length > MAX_NAME ? `${name.slice(0, MAX_NAME).replace(/\p{Cs}$/u, '')}…` : name;

function parseFile(file: FileToParse, language: Language, extractor: Extractor, syntax: SyntaxProvider): FileFacts {
  const rule = { any: [POSSIBLE_ERROR, ...extractor.wanted] };
  function parse(text: string): ParsedFile & { recovered: boolean } {
    const root = parseText(syntax, language, text);
    const found: SyntaxNode[] = [];
    let recovered = false;
    for (const node of root.findAll({ rule })) {
      if (!isPossibleError(node)) found.push(node);
      else recovered ||= isError(node, root);
    }
    return { root, found, text, recovered, reparse: parse };
  }

  const { text, byteOf } = sourceTextOf(file);
  const parsed = parse(text);
  const facts = [...extractor.facts(parsed)].filter(({ name }) => name !== '');
  const ranges = facts.map(({ node }) => node.range());
  // An offset costs its distance from the one before, so they are converted in order.
  const offsets = ranges.flatMap(({ start, end }) => [start.index, end.index]).sort((a, b) => a - b);
  const bytes = new Map(offsets.map((offset) => [offset, byteOf(offset)]));
  return {
    recovered: parsed.recovered && !extractor.findsImportsInText,
    facts: facts.map(({ kind, name, form = 'plain', scope = '', detail = '' }, at) => {
      const { start, end } = ranges[at]!;
      const [startByte, endByte] = [bytes.get(start.index)!, bytes.get(end.index)!];
      return [start.line + 1, startByte, endByte, kind, shortened(name), form, shortened(scope), detail];
    }),
  };
}

/** The facts of each file, in the batch's order. */
export async function parseFiles(
  batch: readonly FileToParse[],
  { syntax }: { readonly syntax: SyntaxProvider },
): Promise<FileFacts[]> {
  const results: FileFacts[] = [];
  for (const file of batch) {
    const language = languageNamed(file.language)!;
    results.push(parseFile(file, language, await language.loadExtractor(), syntax));
  }
  return results;
}
