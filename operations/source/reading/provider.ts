import { Refusal } from '../../../src/sdk/index.js';
import type { GitOptions, ObjectReader } from '../../git/index.js';
import { Discovery, MAX_OBJECT_BYTES, readObjects } from '../../git/index.js';
import type { SourceProvider } from '../types.js';
import { findRoot, listWorkTree } from './list-work-tree.js';
import { blobId, drift, StableFiles } from './stable-files.js';

const FILES_A_TURN = 32;

/** Lends the repository's objects. */
export type Reading = (format: 'sha1' | 'sha256', use: (read: ObjectReader) => Promise<void>) => Promise<void>;

/** For one node. */
export function sourceProvider(
  { folder, notice, progress }: Omit<GitOptions, 'memoOf'>,
  reading: Reading,
  signal: AbortSignal,
): SourceProvider {
  let steps = 0;
  /** Files are read synchronously, which is several times faster, so the time limit and Ctrl-C need letting in. */
  async function pace(): Promise<void> {
    if (++steps % FILES_A_TURN === 0) await new Promise(setImmediate);
    signal.throwIfAborted();
  }

  return {
    async workTree() {
      const discovery = new Discovery(folder, signal, notice);
      const place = await findRoot(discovery);
      if (!place) return undefined;
      const { sparse, ...listed } = await listWorkTree(discovery, place, signal);
      const files = new StableFiles(place.root);
      return {
        ...listed,
        object_format: place.format,
        async pin(path, most) {
          await pace();
          const { kind, bytes } = files.look(path, most) ?? { kind: sparse.has(path) ? 'unreadable' : undefined };
          return (
            kind && { path, kind, content_id: bytes ? blobId(place.format, bytes) : null, bytes: bytes?.length ?? 0 }
          );
        },
      };
    },

    async read({ commit, object_format, max_file_bytes }, files, onFile) {
      if (files.length === 0) return;
      let done = 0;
      const deliver = (content: Parameters<typeof onFile>[1]) => {
        onFile(done++, content);
        progress({ doing: 'Reading files', done, total: files.length });
      };
      if (commit !== null) {
        const ids = files.map(({ content_id }) => content_id);
        const oversized = { over: max_file_bytes, onSkip: () => deliver('oversized') };
        return reading(object_format, (read) =>
          readObjects(read, ids, signal, (_, bytes) => deliver(bytes ?? 'missing'), oversized),
        );
      }
      const place = await findRoot(new Discovery(folder, signal, notice));
      if (!place) throw new Refusal('SOURCE_DRIFT', 'The work tree has gone. Run again.');
      const stable = new StableFiles(place.root);
      for (const { path, content_id } of files) {
        await pace();
        const bytes = stable.look(path, MAX_OBJECT_BYTES)?.bytes;
        if (!bytes || blobId(object_format, bytes) !== content_id) throw drift(path);
        deliver(bytes.length > max_file_bytes ? 'oversized' : bytes);
      }
    },
  };
}
