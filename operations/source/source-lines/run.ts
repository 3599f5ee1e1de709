import { Frame, numberColumn, type Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';
import { readSizes } from './sizes.js';

export const run: Run<typeof contract> = async ({ inputs: { corpus, files }, providers, outputTypes }) => {
  const rows = files.rows();
  const { sizeOf, leftOut } = await readSizes(providers.source, corpus, rows);
  // What has no lines is answered in full by a null.
  const lines = numberColumn(rows.map((file) => sizeOf(file) ?? Number.NaN));
  const sizes = new Frame(outputTypes.sizes, { path: files.columns.path, lines });
  return { outputs: { sizes, skipped: leftOut.files() }, omissions: leftOut.omissions() };
};
