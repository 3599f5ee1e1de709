import type { Run } from '../../../src/sdk/index.js';
import { type FileChange, partingFrom } from '../../git/index.js';
import { CONTENTS, type ListedFile, listRevision } from '../../source/index.js';
import type contract from './contract.js';

function withChanges(files: readonly ListedFile[], changes: readonly FileChange[]): ListedFile[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  for (const { path, status, after } of changes) {
    if (status === 'D') byPath.delete(path);
    else
      byPath.set(path, { path, kind: after ? 'file' : 'unreadable', content_id: CONTENTS.code(path) ? after : null });
  }
  return [...byPath.values()];
}

export const run: Run<typeof contract> = async ({ inputs, parameters, providers: { git }, limits }) => {
  const { base, staged, as_check, allow_shallow } = parameters;
  const { corpus } = inputs;
  const sides = { before: null, commit: staged ? null : corpus.commit, is_index: staged };
  if (base === undefined && !staged && !as_check)
    return { outputs: { ...inputs, old_corpus: corpus, old_files: [], sides } };

  const head = await git.resolve(corpus.commit ?? 'HEAD');
  const { commit, omissions } =
    base === undefined ? { commit: head.commit, omissions: [] } : await partingFrom(git, head, base, allow_shallow);
  const start = { ...head, commit };
  const selection = { paths: [], contents: 'code', max_file_bytes: corpus.max_file_bytes } as const;
  const { outputs: old } = await listRevision(git, start, selection, limits);
  // Git holds the index's blobs, so they are read as those of a commit are.
  let now = staged ? { ...old, files: withChanges(old.files.rows(), await git.pending(start, false)) } : inputs;
  if (as_check && base !== undefined && !staged) now = (await listRevision(git, head, selection, limits)).outputs;
  const read = { ...sides, commit: staged ? null : now.corpus.commit, before: commit };
  return { outputs: { ...now, old_corpus: old.corpus, old_files: old.files, sides: read }, omissions };
};
