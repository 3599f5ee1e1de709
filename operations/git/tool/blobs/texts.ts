import { pace } from '../../../../src/sdk/index.js';
import { isLfsPointer } from '../../lfs.js';
import { type GitSource, MAX_TEXT_BYTES, type Text, type Version } from '../../types.js';
import type { ObjectReader } from '../object-reader.js';
import { blobId, drift, type StableFiles } from '../work-tree/stable-files.js';
import { readObjects } from './batch.js';

/** Git looks this far for a NUL, to tell a binary file. */
const SNIFFED_BYTES = 8_000;

function asText(bytes: Buffer): Text {
  if (bytes.subarray(0, SNIFFED_BYTES).includes(0) || isLfsPointer(bytes)) return null;
  return bytes.toString('latin1').replace(/^\xef\xbb\xbf/, '');
}

/** Gives the text of each version, in order. Only a version in the work tree needs `files`. */
export async function readTexts(
  read: ObjectReader,
  { format, files, signal }: { format: GitSource['object_format']; files?: StableFiles; signal: AbortSignal },
  versions: readonly Version[],
  onText: (index: number, text: Text) => void,
): Promise<void> {
  let next = 0;
  const isInWorkTree = () => versions[next]?.workTreePath !== undefined;
  function giveFromWorkTree(): void {
    const { id, workTreePath: path } = versions[next]!;
    const bytes = files!.look(path!, MAX_TEXT_BYTES)?.bytes;
    if (!bytes || blobId(format, bytes) !== id) throw drift(path!);
    onText(next++, asText(bytes));
  }
  function give(text: Text): void {
    while (isInWorkTree()) giveFromWorkTree();
    onText(next++, text);
  }
  const ids = versions.flatMap(({ id, workTreePath }) => (workTreePath === undefined ? id : []));
  const oversized = { over: MAX_TEXT_BYTES, onSkip: () => give(null) };
  await readObjects(read, ids, signal, (_, bytes) => give(bytes && asText(bytes)), oversized);
  while (isInWorkTree()) {
    giveFromWorkTree();
    await pace(signal);
  }
}
