// Comparing a file would run its clean filter, a program that the repository's config names. So adit turns filters off,
// and must then tell for itself whether a filtered file has changed.
import { createHash } from 'node:crypto';
import { createReadStream, lstatSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { MAX_POINTER_BYTES, pointerIn } from '../../lfs.js';
import type { FileChange } from '../../types.js';
import { readObjects } from '../blobs/batch.js';
import type { Discovery } from '../discover.js';
import type { ObjectReader } from '../object-reader.js';
import type { StableFiles } from './stable-files.js';

export async function filtersOff(discovery: Discovery): Promise<Record<string, string>> {
  const { stdout } = await discovery.git(['config', '-z', '--name-only', '--get-regexp', '^filter\\.']);
  const drivers = new Set(stdout.split('\0').flatMap((key) => /^filter\.(.*)\.[^.]+$/s.exec(key)?.[1] ?? []));
  const off = { clean: '', process: '', required: 'false' };
  return Object.fromEntries(
    [...drivers].flatMap((driver) => Object.entries(off).map(([key, value]) => [`filter.${driver}.${key}`, value])),
  );
}

async function isWhatItPointsTo(blob: Buffer, file: Buffer, signal: AbortSignal): Promise<boolean> {
  const pointer = pointerIn(blob);
  const stats = pointer && lstatSync(file);
  if (!stats?.isFile() || stats.size !== pointer!.size) return false;
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash, { signal });
  return hash.digest('hex') === pointer!.sha256;
}

/** Of the files that seem to differ from the index, those for which it holds a Git LFS pointer to that very content. */
export async function unchangedLfsFiles(
  read: ObjectReader,
  files: StableFiles,
  indexed: readonly (Pick<FileChange, 'path'> & { id: string })[],
  signal: AbortSignal,
): Promise<Set<string>> {
  const blobs: (Buffer | undefined)[] = [];
  const ids = indexed.map(({ id }) => id);
  await readObjects(read, ids, signal, (_, bytes) => blobs.push(bytes), {
    over: MAX_POINTER_BYTES,
    onSkip: () => blobs.push(undefined),
  });
  const unchanged = new Set<string>();
  for (const [at, { path }] of indexed.entries()) {
    const [blob, file] = [blobs[at], files.locate(path)];
    if (blob && file && (await isWhatItPointsTo(blob, file, signal))) unchanged.add(path);
  }
  return unchanged;
}
