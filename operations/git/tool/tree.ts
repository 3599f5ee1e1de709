import { pathToBytes } from '../../../src/sdk/index.js';
import { pathFromLatin1 } from '../../../src/sdk/tools.js';
import type { TreeEntry } from '../types.js';
import { readObjects } from './batch.js';
import type { ObjectReader } from './object-reader.js';
import { malformed, readFields } from './process.js';

const ENTRY = /^(\d{6}) \w+ ([0-9a-f]+)\t(.+)$/s;

export async function listTree(
  read: ObjectReader,
  commit: string,
  under: string | undefined,
  signal: AbortSignal,
): Promise<TreeEntry[]> {
  const fields = await readFields((onOutput) =>
    read({ args: ['ls-tree', '-r', '-z', '--full-tree', commit, ...(under ? ['--', under] : [])], signal, onOutput }),
  );
  return fields.map((field) => {
    const [, mode, id, path] = ENTRY.exec(field) ?? [];
    if (!path) throw malformed('something other than a list of files');
    return {
      path: pathFromLatin1(path),
      id: id!,
      kind: mode!.startsWith('100') ? 'file' : mode === '120000' ? 'symlink' : 'submodule',
    };
  });
}

/** Has git itself apply the `.gitattributes` files of a commit, through an index in the scratch folder. */
export async function readAttributes(
  read: ObjectReader,
  commit: string,
  paths: readonly string[],
  names: readonly string[],
  marked: readonly string[],
  signal: AbortSignal,
) {
  // Hardly anything is checked out, so a name that is special on Windows is no danger.
  await read({ args: ['-c', 'core.protectNTFS=false', 'read-tree', commit], signal });
  const listOf = (some: readonly string[]) => Buffer.concat(some.flatMap((it) => [pathToBytes(it), Uint8Array.of(0)]));
  // Git skips a BOM only in a file on disk, so the files that have one are checked out, in the scratch folder.
  const inTree = ['-c', 'core.bare=false', '--work-tree=.'];
  const checkOut = [...inTree, 'checkout-index', '--prefix=tree/', '-z', '--stdin'];
  if (marked.length > 0) await read({ args: checkOut, input: listOf(marked), signal });
  const args = marked.length > 0 ? ['-C', 'tree', ...inTree, 'check-attr'] : ['check-attr', '--cached'];
  const input = listOf(paths);
  const fields = await readFields((onOutput) =>
    read({ args: [...args, '--stdin', '-z', ...names], input, signal, onOutput }),
  );
  if (fields.length !== 3 * names.length * paths.length)
    throw malformed('another number of attributes than was asked for');
  return paths.map((_, path) => names.map((_, name) => fields[3 * (path * names.length + name) + 2]!));
}

export async function readFilesAt(
  read: ObjectReader,
  files: readonly { commit: string; path: string }[],
  most: number,
  signal: AbortSignal,
) {
  // A line end in a name would start another request, so such a file is asked for by a name that is none.
  const names = files.map(({ commit, path }) =>
    Buffer.concat([Buffer.from(`${commit}:`), pathToBytes(/[\r\n]/.test(path) ? '/' : path), Buffer.from('\n')]),
  );
  const { stdout } = await read({
    args: ['cat-file', '--batch-check=%(objecttype) %(objectname)'],
    input: Buffer.concat(names),
    signal,
  });
  const ids = stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => /^blob (\w+)$/.exec(line)?.[1]);
  if (ids.length !== files.length) throw malformed('another number of objects than was asked for');
  const texts: (string | undefined)[] = [];
  const oversized = { over: most, onSkip: () => texts.push('') };
  await readObjects(
    read,
    ids.filter((id) => id !== undefined),
    signal,
    (_, bytes) => texts.push(bytes?.toString()),
    oversized,
  );
  return ids.map((id) => id && texts.shift());
}
