import { baseName, folderOf, pathToBytes } from '../../../src/sdk/index.js';
import { pathFromLatin1 } from '../../../src/sdk/tools.js';
import type { RuleFile, TreeEntry } from '../types.js';
import { readObjects } from './blobs/batch.js';
import type { ObjectReader } from './object-reader.js';
import { malformed, readFields } from './process.js';

const ENTRY = /^(\d{6}) \w+ ([0-9a-f]+)\t(.+)$/s;

export async function listTree(
  read: ObjectReader,
  commit: string,
  under: readonly string[],
  signal: AbortSignal,
): Promise<TreeEntry[]> {
  const fields = await readFields((onOutput) =>
    read({
      args: ['--literal-pathspecs', 'ls-tree', '-r', '-z', '--full-tree', commit, '--', ...under],
      signal,
      onOutput,
    }),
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

/** The shortest limit on a command line, that of Windows, is 32,767 characters. */
const MOST_NAMED_CHARACTERS = 8_000;

export function canBeArguments(paths: readonly string[]): boolean {
  const named = paths.join(' ');
  // An argument cannot hold bytes that are not UTF-8.
  return named.length <= MOST_NAMED_CHARACTERS && Buffer.from(named).equals(pathToBytes(named));
}

async function findEntry(read: ObjectReader, commit: string, path: string, signal: AbortSignal) {
  const entries = await listTree(read, commit, canBeArguments([path]) ? [path] : [], signal);
  return entries.find((entry) => entry.path === path);
}

const listOf = (some: readonly string[]) => Buffer.concat(some.flatMap((it) => [pathToBytes(it), Uint8Array.of(0)]));

async function checkAttributes(
  read: ObjectReader,
  command: readonly string[],
  paths: readonly string[],
  names: readonly string[],
  signal: AbortSignal,
) {
  const input = listOf(paths);
  const fields = await readFields((onOutput) =>
    read({ args: [...command, '--stdin', '-z', ...names], input, signal, onOutput }),
  );
  if (fields.length !== 3 * names.length * paths.length)
    throw malformed('another number of attributes than was asked for');
  return paths.map((_, path) => names.map((_, name) => fields[3 * (path * names.length + name) + 2]!));
}

/** Has git apply attribute files that no commit holds. It writes their blobs, so `read` must have no repository's objects. */
export async function applyAttributes(
  read: ObjectReader,
  rules: readonly RuleFile[],
  paths: readonly string[],
  names: readonly string[],
  signal: AbortSignal,
) {
  const entries: string[] = [];
  for (const { path, text } of rules) {
    const { stdout } = await read({ args: ['hash-object', '-w', '--stdin'], input: text, signal });
    entries.push(`100644 ${stdout.trim()}\t${path}`);
  }
  const args = ['-c', 'core.protectNTFS=false', 'update-index', '-z', '--index-info'];
  await read({ args, input: listOf(entries), signal });
  return checkAttributes(read, ['check-attr', '--cached'], paths, names, signal);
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
  // Git skips a BOM only in a file on disk, so the files that have one are checked out, in the scratch folder.
  const inTree = ['-c', 'core.bare=false', '--work-tree=.'];
  const checkOut = [...inTree, 'checkout-index', '--prefix=tree/', '-z', '--stdin'];
  if (marked.length > 0) await read({ args: checkOut, input: listOf(marked), signal });
  const args = marked.length > 0 ? ['-C', 'tree', ...inTree, 'check-attr'] : ['check-attr', '--cached'];
  return checkAttributes(read, args, paths, names, signal);
}

type PathsAt = readonly { commit: string; path: string }[];

/** The id of what each path names in its revision, if that is of this type and the repository has it. */
async function findObjects(read: ObjectReader, type: 'blob' | 'tree', files: PathsAt, signal: AbortSignal) {
  // A line end in a name would start another request, so such a file is asked for by a name that is none, and then listed.
  const names = files.map(({ commit, path }) =>
    Buffer.concat([Buffer.from(`${commit}:`), pathToBytes(/[\r\n]/.test(path) ? '/' : path), Buffer.from('\n')]),
  );
  const chunks: Buffer[] = [];
  await read({
    args: ['cat-file', '--batch-check=%(objecttype) %(objectname)', '--buffer'],
    input: Buffer.concat(names),
    signal,
    onOutput: (chunk) => void chunks.push(chunk),
  });
  const ids = Buffer.concat(chunks)
    .toString('latin1')
    .split('\n')
    .slice(0, -1)
    .map((line) => /^(\w+) (\w+)$/.exec(line))
    .map((found) => (found?.[1] === type ? found[2] : undefined));
  if (ids.length !== files.length) throw malformed('another number of objects than was asked for');
  for (const [at, { commit, path }] of files.entries())
    if (/[\r\n]/.test(path)) ids[at] = (await findEntry(read, commit, path, signal))?.id;
  return ids;
}

export const findBlobs = (read: ObjectReader, files: PathsAt, signal: AbortSignal) =>
  findObjects(read, 'blob', files, signal);

/** git says "missing" of a lost blob and of a wrong path alike, so the folder's own listing decides. */
export async function findLostBlobs(read: ObjectReader, files: PathsAt, signal: AbortSignal): Promise<boolean[]> {
  const folders = files.map(({ commit, path }) => ({ commit, path: path.includes('/') ? folderOf(path) : '' }));
  const [blobs, trees] = await Promise.all([
    findBlobs(read, files, signal),
    findObjects(read, 'tree', folders, signal),
  ]);
  const unsure = [...files.keys()].filter((at) => blobs[at] === undefined && trees[at] !== undefined);
  const isLost = files.map(() => false);
  let next = 0;
  await readObjects(
    read,
    unsure.map((at) => trees[at]!),
    signal,
    (_, listing) => {
      const at = unsure[next++]!;
      const name = Buffer.from(pathToBytes(baseName(files[at]!.path))).toString('latin1');
      isLost[at] = ['100644', '100755'].some((mode) => listing?.includes(`${mode} ${name}\0`, 0, 'latin1'));
    },
  );
  return isLost;
}

export async function readFilesAt(read: ObjectReader, files: PathsAt, most: number, signal: AbortSignal) {
  const ids = await findBlobs(read, files, signal);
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
