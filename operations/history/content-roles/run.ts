import type { Run } from '../../../src/sdk/index.js';
import { missingBlobs } from '../../git/index.js';
import { MarkMemo, readMarks } from '../content/read-marks.js';
import { asRoles, pathClassifier } from '../path-roles.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs, parameters, providers: { git, memo } }) => {
  const { source, blobs, settings } = inputs;
  const classify = pathClassifier(settings);
  const files = inputs.files.rows();
  const byPath = files.map((file) => classify(file));
  const wanted = new Set(inputs.wanted.columns[parameters.column]!.dictionary);
  const open = files.map(({ path }) => path).filter((path, row) => byPath[row]!.turnsOnContent && wanted.has(path));
  const { marks, unread } = await readMarks(git, source, open, new MarkMemo(memo, blobs.partial_clone));
  const labels = files.map((file, row) => (marks.get(file.path) ? classify(file, marks.get(file.path)) : byPath[row]!));
  return {
    outputs: { roles: asRoles(inputs.files, labels) },
    omissions: missingBlobs(blobs, 'Files that were not read to see if they are generated', unread),
    consumption: { files: open.length },
  };
};
