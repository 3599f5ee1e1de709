import { Frame, numberColumn, type Run } from '../../../src/sdk/index.js';
import { TextReader } from '../reader.js';
import type contract from './contract.js';

function countLines(bytes: Buffer): number {
  let lines = 0;
  for (let start = 0; start < bytes.length; lines++) start = bytes.indexOf(10, start) + 1 || bytes.length;
  return lines;
}

export const run: Run<typeof contract> = async ({ inputs: { corpus, files }, providers, outputTypes }) => {
  const reader = new TextReader(providers.source, corpus);
  const rows = files.rows();
  const counts = new Map<string, number>();
  // What has no lines is answered in full by a null.
  await reader.readBytes(
    rows.filter(({ kind }) => kind !== 'symlink' && kind !== 'submodule'),
    ({ path }, bytes, isBinary) => isBinary || counts.set(path, countLines(bytes)),
  );
  const lines = numberColumn(rows.map(({ path }) => counts.get(path) ?? Number.NaN));
  return {
    outputs: { sizes: new Frame(outputTypes.sizes, { path: files.columns.path, lines }) },
    omissions: reader.leftOut.omissions(),
  };
};
