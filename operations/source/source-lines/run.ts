import { Frame, numberColumn, type Run } from '../../../src/sdk/index.js';
import { isLfsPointer } from '../../git/index.js';
import { extensionOf } from '../file-kinds.js';
import { TextReader } from '../reader.js';
import type contract from './contract.js';
import { cellSources } from './notebook.js';

function countLines(bytes: Buffer): number {
  let lines = 0;
  for (let start = 0; start < bytes.length; lines++) start = bytes.indexOf(10, start) + 1 || bytes.length;
  return lines;
}

export const run: Run<typeof contract> = async ({ inputs: { corpus, files }, providers, outputTypes }) => {
  const reader = new TextReader(providers.source, corpus);
  const rows = files.rows();
  const counts = new Map<string, number>();
  function sizeOf(path: string, bytes: Buffer): number {
    if (extensionOf(path) !== 'ipynb' || bytes.length === 0) return countLines(bytes);
    const cells = cellSources(bytes);
    if (cells) return cells.reduce((sum, cell) => sum + countLines(Buffer.from(cell)), 0);
    reader.leftOut.add('malformed_input', 'Notebooks that cannot be parsed, whose size is all their lines', path);
    return countLines(bytes);
  }
  // What has no lines is answered in full by a null.
  await reader.readBytes(
    rows.filter(({ kind }) => kind !== 'symlink' && kind !== 'submodule'),
    ({ path }, bytes, isBinary) => isBinary || isLfsPointer(bytes) || counts.set(path, sizeOf(path, bytes)),
  );
  const lines = numberColumn(rows.map(({ path }) => counts.get(path) ?? Number.NaN));
  return {
    outputs: { sizes: new Frame(outputTypes.sizes, { path: files.columns.path, lines }) },
    omissions: reader.leftOut.omissions(),
  };
};
