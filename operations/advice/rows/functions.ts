// Names the function to look at. A file that cannot be parsed has none, and the advice is whole without it.
import { append, baseName, type Frame, folderOf } from '../../../src/sdk/index.js';
import type { GitSource, VERSIONS } from '../../git/index.js';
import {
  CachedParses,
  corpusAt,
  FUNCTION_PLACES,
  FUNCTION_USES,
  type FunctionUses,
  functionAtLine,
  languageOf,
  type ParsingCall,
  parseChange,
} from '../../source/index.js';

interface Call extends ParsingCall {
  readonly inputs: { readonly source: GitSource; readonly versions: Frame<typeof VERSIONS> };
}

interface Place {
  readonly path: string;
  readonly line: number | null;
}

async function committedFiles(paths: readonly string[], { inputs, providers }: Call) {
  const entries = await providers.git.entries(inputs.source, [...new Set(paths)].filter(languageOf));
  return entries.flatMap(({ path, id, kind }) => (kind === 'file' ? { path, kind, content_id: id } : []));
}

/** Gives the function at each of these places, as the change leaves its file. */
async function functionNamer(places: readonly Place[], call: Call) {
  const paths = new Set(places.flatMap(({ path, line }) => (line ? path : [])));
  const changed = call.inputs.versions.rows().filter(({ path }) => paths.delete(path));
  const files = await committedFiles([...paths], call);
  const parses = new CachedParses(FUNCTION_PLACES, corpusAt(call.inputs.source), call);
  const [{ after }] = await Promise.all([
    parseChange(FUNCTION_PLACES, call.inputs.source, changed, { withBefore: false }, call),
    parses.parse(files),
  ]);
  const outlines = new Map([...after, ...files.map((file) => [file.path, parses.get(file)] as const)]);
  return ({ path, line }: Place) => {
    const outline = outlines.get(path);
    return (outline && line && functionAtLine(outline, line)) || null;
  };
}

/** A leftover's first line is often an import, so a row takes the first function that holds any of its file's. */
export async function withFunctions<Row extends Place, Leftover extends Place>(
  rows: readonly Row[],
  leftovers: readonly Leftover[],
  call: Call,
) {
  const functionAt = await functionNamer([...rows, ...leftovers], call);
  const named = leftovers.map((it) => ({ ...it, function: functionAt(it) })).sort((a, b) => b.line! - a.line!);
  const firstIn = new Map(named.flatMap((it) => (it.function ? [[it.path, it.function]] : [])));
  return {
    rows: rows.map((row) => ({ ...row, function: functionAt(row) ?? firstIn.get(row.path) ?? null })),
    leftovers: named,
  };
}

/** Of the uses of what a file offers, the first in the function that has most. */
function mostUsing({ uses }: FunctionUses, { offered }: FunctionUses, offeringPath: string) {
  const names = new Set(offered);
  // A module goes by its file's name, and a Go package by its folder's.
  const qualifiers = ['', baseName(offeringPath).replace(/\..*/, ''), baseName(folderOf(offeringPath))];
  const byFunction = new Map<number, FunctionUses['uses'][number][]>();
  for (const use of uses) if (names.has(use[0]) && qualifiers.includes(use[1])) append(byFunction, use[3], use);
  return [...byFunction.values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/** For each pair, where `path` uses a name that `because_path` defines. They are matched by that name alone. */
export async function findUsers(pairs: readonly { path: string; because_path: string }[], call: Call) {
  const isAlike = ({ path, because_path }: (typeof pairs)[number]) =>
    languageOf(path)?.ecosystem === languageOf(because_path)?.ecosystem;
  const files = await committedFiles(
    pairs.filter(isAlike).flatMap(({ path, because_path }) => [path, because_path]),
    call,
  );
  const parses = new CachedParses(FUNCTION_USES, corpusAt(call.inputs.source), call);
  await parses.parse(files);
  const outlines = new Map(files.map((file) => [file.path, parses.get(file)]));
  return pairs.map((pair) => {
    const [user, used] = [outlines.get(pair.path), outlines.get(pair.because_path)];
    const use = user && used && isAlike(pair) ? mostUsing(user, used, pair.because_path) : undefined;
    return use && { line: use[2], function: functionAtLine(user!, use[2]) ?? null, uses: use[0] };
  });
}
