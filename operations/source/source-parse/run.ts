import { Frame, numberColumn, type Run, stringColumn } from '../../../src/sdk/index.js';
import { extensionOf, grammarOf, isOtherCode } from '../file-kinds.js';
import { type SourceText, sourceText } from '../offsets.js';
import { type ListedFile, TextReader } from '../reader.js';
import { FACTS } from '../relations.js';
import { hasSyntaxError, MAX_PARSED_BYTES, withinGrammar } from '../syntax.js';
import type { Grammar, SyntaxNode } from '../types.js';
import type contract from './contract.js';
import { ecmascript } from './ecmascript.js';
import type { Extractor } from './fact.js';
import { go } from './go.js';
import { java, kotlin } from './jvm.js';
import { withPaths } from './jvm-paths.js';
import { python } from './python.js';
import { rust } from './rust.js';
import { withMacrosOpened } from './rust-macros.js';
import { scala } from './scala.js';

const EXTRACTORS: Record<Grammar, Extractor> = {
  typescript: ecmascript,
  tsx: ecmascript,
  javascript: ecmascript,
  python,
  go,
  rust,
  java: withPaths(java, 'line_comment', 'block_comment', 'string_literal', 'import_declaration', 'package_declaration'),
  kotlin: withPaths(kotlin, 'line_comment', 'multiline_comment', 'string_literal', 'import_header', 'package_header'),
  scala: withPaths(scala, 'comment', 'block_comment', 'string', 'interpolated_string', 'import_declaration'),
};
const MAX_NAME = 500;

/** What is cached for a blob. It holds no path. */
interface Parse {
  readonly bytes: number;
  readonly recovered: boolean;
  readonly facts: (readonly [
    line: number,
    start: number,
    end: number,
    kind: string,
    name: string,
    form: string,
    scope: string,
    detail: string,
  ])[];
}

function factsOf(
  root: SyntaxNode,
  written: SyntaxNode,
  grammar: Grammar,
  byteOf: SourceText['byteOf'],
): Parse['facts'] {
  return [...EXTRACTORS[grammar](root, written)]
    .filter(({ name }) => name !== '')
    .map(({ node, kind, name, form = 'plain', scope = '', detail = '' }) => {
      const { start, end } = node.range();
      const cut = name.length > MAX_NAME ? `${name.slice(0, MAX_NAME).replace(/\p{Cs}$/u, '')}…` : name;
      return [start.line + 1, byteOf(start.index), byteOf(end.index), kind, cut, form, scope, detail];
    });
}

export const run: Run<typeof contract> = async ({ inputs: { corpus, files }, providers: { source, syntax, memo } }) => {
  const max_file_bytes = Math.min(corpus.max_file_bytes, MAX_PARSED_BYTES);
  const reader = new TextReader(source, { ...corpus, max_file_bytes });
  const code = files.rows().filter(({ path, kind }) => kind !== 'submodule' && (grammarOf(path) || isOtherCode(path)));
  const keyOf = ({ path, content_id }: ListedFile) => `${grammarOf(path)} ${content_id}`;

  const parses = new Map<string, Parse>();
  const unparsed = code.filter((file) => {
    const grammar = grammarOf(file.path);
    if (!grammar || !syntax.version(grammar)) return false;
    const kept = file.content_id && !parses.has(keyOf(file)) ? memo.get(keyOf(file)) : undefined;
    const parse: Parse | undefined = kept && JSON.parse(Buffer.from(kept).toString());
    if (parse && parse.bytes <= max_file_bytes) parses.set(keyOf(file), parse);
    return !parses.has(keyOf(file));
  });
  await reader.read(unparsed, (file, bytes) => {
    if (parses.has(keyOf(file))) return;
    const grammar = grammarOf(file.path)!;
    const { text, byteOf } = sourceText(bytes);
    const root = syntax.parse(grammar, withinGrammar(grammar, text));
    const opened = grammar === 'rust' ? withMacrosOpened(root, text) : text;
    const facts = factsOf(opened === text ? root : syntax.parse(grammar, opened), root, grammar, byteOf);
    parses.set(keyOf(file), { bytes: bytes.length, recovered: hasSyntaxError(root), facts });
    memo.put(keyOf(file), Buffer.from(JSON.stringify(parses.get(keyOf(file)))));
  });

  const rows: { path: string; parser: string; fact: Parse['facts'][number] }[] = [];
  const parsed = code.map((file) => {
    const [{ path }, grammar] = [file, grammarOf(file.path)];
    const [parser, parse] = [grammar && syntax.version(grammar), parses.get(keyOf(file))];
    for (const fact of parse?.facts ?? []) rows.push({ path, parser: parser!, fact });
    if (!grammar) reader.leftOut.add('unsupported', 'Code in a language that adit cannot parse', path);
    else if (!parser)
      reader.leftOut.add(
        'provider_unavailable',
        `Files that need @ast-grep/lang-${grammar}, which is not installed`,
        path,
      );
    else if (parse?.recovered)
      reader.leftOut.add(
        'malformed_input',
        'Files with syntax that the parser skipped, so imports may be missed',
        path,
      );
    const state = !grammar
      ? 'unsupported'
      : !parser
        ? 'no_grammar'
        : (reader.unread.get(path) ?? (parse!.recovered ? 'recovered' : 'parsed'));
    return { path, language: grammar ?? extensionOf(path), state };
  });
  const numbers = (at: 0 | 1 | 2) => numberColumn(rows.map(({ fact }) => fact[at]));
  const texts = (at: 3 | 4 | 5 | 6 | 7) => stringColumn(rows.map(({ fact }) => fact[at]));
  const facts = new Frame(FACTS, {
    ...{ path: stringColumn(rows.map(({ path }) => path)), parser: stringColumn(rows.map(({ parser }) => parser)) },
    ...{ line: numbers(0), start_byte: numbers(1), end_byte: numbers(2) },
    ...{ kind: texts(3), name: texts(4), form: texts(5), scope: texts(6), detail: texts(7) },
  });
  return { outputs: { facts, parsed }, omissions: reader.leftOut.omissions(), consumption: { files: code.length } };
};
