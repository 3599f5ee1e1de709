import type { Run } from '../../../src/sdk/index.js';
import { readLines } from '../log/lines.js';
import { isLongTooling, LONG_TOOLING } from '../long-tooling.js';
import { pathClassifier } from '../path-roles.js';
import { isTooling } from '../roles.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async (call) => {
  const classify = pathClassifier(call.inputs.settings);
  // The config or .gitattributes can give such a file a role that counts.
  const wouldLoseLines = (file: { path: string }) => isLongTooling(file.path) && !isTooling(classify(file).role);
  if (call.parameters.all_roles || call.inputs.files.rows().some(wouldLoseLines)) return readLines(call, []);
  const reply = await readLines(call, LONG_TOOLING);
  const everyPath = reply.outputs.changes.columns.path.dictionary!;
  return everyPath.some((path) => wouldLoseLines({ path })) ? readLines(call, []) : reply;
};
