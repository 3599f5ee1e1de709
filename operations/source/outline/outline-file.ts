// All the parsing that an outline takes. It takes and gives only JSON, so any process can run it.
import type { Language } from '../languages/language.js';
import { languageNamed } from '../languages/registry.js';
import { sourceTextOf } from '../offsets.js';
import type { FileToParse, Reading } from '../parsing/cached-parses.js';
import { maskText, parseMasked } from '../parsing/parse-text.js';
import type { SyntaxNode, SyntaxProvider } from '../types.js';
import { type Definition, type Found, findDefinitions } from './definitions.js';
import type { Span } from './local-names.js';
import { type Binding, findBindings, findMentions, type Mention } from './mentions.js';
import type { Outliner } from './outliner.js';

export interface Outline {
  /** In the order of the text, and each before those within it. */
  readonly definitions: readonly Definition[];
  /** That of all its functions, and one for each branch outside them. */
  readonly complexity: number;
  /** Whether the parser skipped some of it. */
  readonly recovered: boolean;
}

export interface OutlineWithNames extends Outline {
  readonly bindings: readonly Binding[];
  /** Where the outliner's `importStatements` lie. */
  readonly statements: readonly Span[];
  readonly mentions: readonly Mention[];
}

function findNodes(root: SyntaxNode, kinds: readonly string[], { filters = {} }: Outliner): Found[] {
  const rule = { any: [...new Set(['ERROR', ...kinds])].map((kind) => ({ kind, ...filters[kind] })) };
  return root.findAll({ rule }).map((node) => {
    const { start, end } = node.range();
    // A node that ends with its line end, as a C macro does, has nothing on the next line.
    const endLine = end.column === 0 && end.line > start.line ? end.line : end.line + 1;
    return { node, kind: node.kind(), start: start.index, end: end.index, line: start.line + 1, endLine };
  });
}

/** An offset costs its distance from the one before, so they are converted in order. */
function inBytes(offsets: number[], byteOf: (unit: number) => number): (unit: number) => number {
  const bytes = new Map(offsets.sort((a, b) => a - b).map((offset) => [offset, byteOf(offset)]));
  return (unit) => bytes.get(unit)!;
}

async function outline(file: FileToParse, syntax: SyntaxProvider, withNames: boolean): Promise<OutlineWithNames> {
  const language = languageNamed(file.language)!;
  const { text: written, byteOf } = sourceTextOf(file);
  const { grammar, masked: text } = maskText(language, written);
  const outliner = await languageNamed(grammar)!.loadOutliner!();
  const { definers, closures, nestedBranches, flatBranches, switches, cases, prose, binders } = outliner;
  const structure = [...Object.keys(definers), ...closures, ...nestedBranches, ...flatBranches, ...switches, ...cases];
  const ofNames = withNames
    ? [...prose, ...(outliner.importStatements ?? []), ...Object.keys({ ...binders, ...outliner.bindings })]
    : [];

  const root = parseMasked(syntax, language, { grammar, masked: text });
  const nodes = findNodes(root, [...structure, ...ofNames], outliner);
  const { definitions, looseBranches } = findDefinitions(nodes, text, outliner);
  const bindings = withNames ? findBindings(nodes, outliner) : [];
  const mentions = withNames ? findMentions(nodes, text, outliner, { definitions, bindings }) : [];

  const statements = nodes.filter(({ kind }) => outliner.importStatements?.includes(kind));

  const offsets = [...definitions, ...bindings, ...statements].flatMap(({ start, end }) => [start, end]);
  const starts = [...definitions.map(({ nameStart }) => nameStart), ...mentions.map((mention) => mention[4])];
  const byte = inBytes([...offsets, ...starts], byteOf);
  const spanOf = ({ start, end }: Span) => ({ start: byte(start), end: byte(end) });
  return {
    definitions: definitions.map((it) => ({ ...it, ...spanOf(it), nameStart: byte(it.nameStart) })),
    complexity: definitions.reduce((sum, { complexity }) => sum + complexity, looseBranches),
    recovered: nodes.some(({ kind }) => kind === 'ERROR'),
    bindings: bindings.map((it) => ({ ...it, ...spanOf(it) })),
    statements: statements.map(spanOf),
    mentions: mentions.map(([name, qualifier, isCall, line, start, inner]) => {
      const mention = [name, qualifier, isCall, line, byte(start)] as const;
      return inner === undefined ? mention : [...mention, byte(inner)];
    }),
  };
}

async function outlineEach(batch: readonly FileToParse[], syntax: SyntaxProvider, withNames: boolean) {
  const outlines: OutlineWithNames[] = [];
  for (const file of batch) outlines.push(await outline(file, syntax, withNames));
  return outlines;
}

export function outlineFiles(
  batch: readonly FileToParse[],
  { syntax }: { syntax: SyntaxProvider },
): Promise<Outline[]> {
  return outlineEach(batch, syntax, false);
}

export function outlineFilesWithNames(batch: readonly FileToParse[], { syntax }: { syntax: SyntaxProvider }) {
  return outlineEach(batch, syntax, true);
}

const supports = ({ loadOutliner }: Language) => loadOutliner !== undefined;

/** An operation that reads with one of these exports its `work` from `run.ts`. */
export const OUTLINES: Reading<Outline> = { work: outlineFiles, supports };
export const OUTLINES_WITH_NAMES: Reading<OutlineWithNames> = {
  work: outlineFilesWithNames,
  supports,
};
