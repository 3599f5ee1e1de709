import { Frame, type Run } from '../../../src/sdk/index.js';
import { describeHistory } from '../extract.js';
import { LINES, missingBlobs } from '../relations.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({
  inputs: { source, blobs },
  parameters,
  limits,
  workers,
  providers: { git },
}) => {
  const { outputs, omissions, consumption, table } = await describeHistory(
    git,
    source,
    { ...parameters, history: 'commits', limits, workers },
    (commits, count) => git.lineChanges(source, commits, count, blobs.partial_clone),
  );
  const { columns, length } = outputs.changes;
  const newest = (values: Float64Array) => ({ values: values.subarray(values.length - length) });
  const lines = new Frame(LINES, { ...columns, added: newest(table.added), deleted: newest(table.deleted) });
  return {
    outputs: { ...outputs, lines },
    omissions: [...omissions, ...missingBlobs(blobs, 'Commits whose lines were not counted', table.uncounted)],
    consumption,
  };
};
