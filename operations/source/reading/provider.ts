import { Refusal } from '../../../src/sdk/index.js';
import type { Place, Provider } from '../../../src/sdk/tools.js';
import { blobId, Discovery, drift, MAX_OBJECT_BYTES, Repository, readObjects, StableFiles } from '../../git/index.js';
import type { SourceProvider } from '../types.js';
import { findRoot, listWorkTree, wasNeverCheckedOut } from './list-work-tree.js';

const FILES_A_TURN = 32;

/** What the nodes of one run share. */
const nothingKnown = (): { root?: Awaited<ReturnType<typeof findRoot>> } => ({});

function open(place: Place): SourceProvider {
  const { folder, notice, progress, signal } = place;
  let steps = 0;
  /** Files are read synchronously, which is several times faster, so the time limit and Ctrl-C need letting in. */
  async function pace(): Promise<void> {
    if (++steps % FILES_A_TURN === 0) await new Promise(setImmediate);
    signal.throwIfAborted();
  }

  const discovery = new Discovery(folder, signal, notice);
  async function root() {
    const known = place.once(nothingKnown);
    known.root ??= await findRoot(discovery);
    return known.root;
  }

  return {
    progress: (doing, done, total) => progress({ doing, done, total }),

    async workTree() {
      const found = await root();
      if (!found) return undefined;
      const { sparse, tracksNothing, ...listed } = await listWorkTree(discovery, found, signal);
      if (tracksNothing && !found.isPlain && (await wasNeverCheckedOut(discovery, found.root))) return undefined;
      const files = new StableFiles(found.root);
      return {
        ...listed,
        object_format: found.format,
        async pin(path, most) {
          await pace();
          const { kind, bytes } = files.look(path, most) ?? { kind: sparse.has(path) ? 'unreadable' : undefined };
          return (
            kind && { path, kind, content_id: bytes ? blobId(found.format, bytes) : null, bytes: bytes?.length ?? 0 }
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
        return new Repository(place).reading({ object_format, shallow_boundary: [] }, (read) =>
          readObjects(read, ids, signal, (_, bytes) => deliver(bytes ?? 'missing'), oversized),
        );
      }
      const found = await root();
      if (!found) throw new Refusal('SOURCE_DRIFT', 'The work tree has gone. Run again.');
      const stable = new StableFiles(found.root);
      for (const { path, content_id } of files) {
        await pace();
        const bytes = stable.look(path, MAX_OBJECT_BYTES)?.bytes;
        if (!bytes || blobId(object_format, bytes) !== content_id) throw drift(path);
        deliver(bytes.length > max_file_bytes ? 'oversized' : bytes);
      }
    },
  };
}

export default { name: 'source', needs: { tool: 'git' }, open } satisfies Provider<'source'>;
