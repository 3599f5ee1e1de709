import type { Omission, Run } from '../../../src/sdk/index.js';
import { type FileChange, partingFrom } from '../../git/index.js';
import { CONTENTS, type Corpus, type ListedFile, listRevision, pinWorkTree } from '../../source/index.js';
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

export const run: Run<typeof contract> = async ({ inputs, parameters, providers: { git, source }, limits }) => {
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
  async function after(): Promise<{
    outputs: { corpus: Corpus; files: typeof old.files | ListedFile[] };
    omissions?: Omission[];
  }> {
    // Git holds the index's blobs, so they are read as those of a commit are.
    if (staged) return { outputs: { ...old, files: withChanges(old.files.rows(), await git.pending(start, false)) } };
    if (as_check && base !== undefined) return listRevision(git, head, selection, limits);
    // To check, --rev names what the work tree is compared with.
    const tree = as_check && corpus.commit !== null ? await source.workTree() : undefined;
    return tree ? pinWorkTree(tree, selection, limits) : { outputs: inputs };
  }
  const { outputs: now, omissions: unread = [] } = await after();
  const read = { ...sides, commit: staged ? null : now.corpus.commit, before: commit };
  return {
    outputs: { ...now, old_corpus: old.corpus, old_files: old.files, sides: read },
    omissions: [...omissions, ...unread],
  };
};
