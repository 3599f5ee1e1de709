import { isLfsPointer } from '../../git/index.js';
import { extensionOf } from '../file-kinds.js';
import { type ListedFile, TextReader } from '../reader.js';
import type { Corpus, SourceProvider } from '../types.js';
import { cellSources } from './notebook.js';

function countLines(bytes: Buffer): number {
  let lines = 0;
  for (let start = 0; start < bytes.length; lines++) start = bytes.indexOf(10, start) + 1 || bytes.length;
  return lines;
}

/** Counts the lines of files, which may be several versions of one path. What is no text has no size. */
export async function readSizes(source: SourceProvider, corpus: Corpus, files: readonly ListedFile[]) {
  const reader = new TextReader(source, corpus);
  const counts = new Map<ListedFile, number>();
  function sizeOf(path: string, bytes: Buffer): number {
    if (extensionOf(path) !== 'ipynb' || bytes.length === 0) return countLines(bytes);
    const cells = cellSources(bytes);
    if (cells) return cells.reduce((sum, cell) => sum + countLines(Buffer.from(cell)), 0);
    reader.leftOut.add('malformed_input', 'Notebooks that cannot be parsed, whose size is all their lines', path);
    return countLines(bytes);
  }
  await reader.readBytes(
    files.filter(({ kind }) => kind !== 'symlink' && kind !== 'submodule'),
    (file, bytes, isBinary) => isBinary || isLfsPointer(bytes) || counts.set(file, sizeOf(file.path, bytes)),
  );
  return { sizeOf: (file: ListedFile) => counts.get(file), leftOut: reader.leftOut };
}
