import {
  AditError,
  didYouMean,
  Frame,
  grouped,
  isWithin,
  type Limits,
  nearPaths,
  normalizePath,
  overLimit,
  type RowOf,
  sortPaths,
  stringColumn,
  withinTyped,
} from '../../src/sdk/index.js';
import type { GitProvider, GitSource } from '../git/index.js';
import { SOURCE_FILES } from './corpus.js';
import { CONTENTS } from './file-kinds.js';
import type { SourceFile } from './types.js';

export interface Selection {
  readonly paths: readonly string[];
  readonly contents: keyof typeof CONTENTS;
  readonly max_file_bytes: number;
}

/** The paths within the typed ones, each of which must hold something. */
export function within(all: readonly string[], typed: readonly string[]): readonly string[] {
  const roots = typed.map((path) => normalizePath(path));
  const lacking = roots.find((root) => root !== '' && !all.some((path) => isWithin(path, root)));
  if (lacking === undefined) return roots.length === 0 ? all : all.filter(withinTyped(typed));
  const hint =
    didYouMean(nearPaths(lacking, all)) ?? 'Check the path. What git ignores, or a link leads to, is not read.';
  throw new AditError(`there is no "${lacking}" among the files`, hint);
}

/** Lists every path, so that nothing that exists looks missing, and pins the content of as many as the limits allow. */
export async function listCorpus(
  all: readonly string[],
  { paths, contents }: Selection,
  limits: Limits,
  pin: (path: string, withContent: boolean) => SourceFile | Promise<SourceFile | undefined>,
) {
  const listed = within(all, paths);
  if (listed.length > limits.max_rows)
    throw overLimit(
      'max_rows',
      `There are ${grouped(listed.length)} files. Name fewer.`,
      listed.length - limits.max_rows,
    );
  const rows: RowOf<typeof SOURCE_FILES>[] = [];
  let pinned = 0;
  for (const path of listed) {
    const isTooDeep = path.split('/').length > limits.max_depth;
    const beyond = isTooDeep ? 'too_deep' : pinned >= limits.max_files ? 'too_many' : undefined;
    const wanted = CONTENTS[contents](path);
    const file = await pin(path, wanted && !beyond);
    if (file) rows.push(wanted && beyond && file.kind === 'file' ? { ...file, kind: beyond } : file);
    if (file?.content_id) pinned++;
  }
  const column = (name: keyof SourceFile) => stringColumn(rows.map((row) => row[name]));
  const files = new Frame(SOURCE_FILES, {
    path: column('path'),
    kind: column('kind'),
    content_id: column('content_id'),
  });
  return { files, consumption: { files: pinned } };
}

export async function listRevision(git: GitProvider, source: GitSource, selection: Selection, limits: Limits) {
  const entries = new Map((await git.tree(source)).map((entry) => [entry.path, entry]));
  const { files, consumption } = await listCorpus(
    sortPaths([...entries.keys()]),
    selection,
    limits,
    (path, withContent) => {
      const { kind, id } = entries.get(path)!;
      return { path, kind, content_id: withContent && kind === 'file' ? id : null };
    },
  );
  const corpus = {
    commit: source.commit,
    object_format: source.object_format,
    max_file_bytes: selection.max_file_bytes,
  };
  return { outputs: { corpus, files }, consumption };
}
