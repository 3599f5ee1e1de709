import type { Run } from '../../../src/sdk/index.js';
import { isLongLockfile, LONG_LOCKFILES } from '../lockfiles.js';
import { readLines } from '../log/lines.js';
import { pathClassifier } from '../path-roles.js';
import { isTooling } from '../roles.js';
import type contract from './contract.js';

type Outputs = Awaited<ReturnType<typeof readLines>>['outputs'];

/** Whether a commit renames a lockfile, and adds a file that counts and whose lines git did not count. */
function mayRenameOne({ changes, lines }: Outputs, counts: (path: string) => boolean): boolean {
  // The two have the same rows.
  const [{ position, path, status }, { deleted }] = [changes.columns, lines.columns];
  const isLockfile = path.dictionary!.map(isLongLockfile);
  const rowsWith = (letter: string) => {
    const id = status.dictionary!.indexOf(letter);
    return [...status.values.keys()].filter((row) => status.values[row] === id);
  };
  // The old name of a renamed file loses no line, where a deleted lockfile has no count.
  const renamed = rowsWith('D').filter((row) => isLockfile[path.values[row]!] && deleted.values[row] === 0);
  const commits = new Set(renamed.map((row) => position.values[row]));
  return rowsWith('A').some(
    (row) =>
      commits.has(position.values[row]) &&
      Number.isNaN(deleted.values[row]) &&
      counts(lines.cell('path', row) as string),
  );
}

export const run: Run<typeof contract> = async (call) => {
  const classify = pathClassifier(call.inputs.settings);
  // The config or .gitattributes can give a lockfile a role that counts.
  const counts = (file: { path: string }) => !isTooling(classify(file).role);
  const isCountedLockfile = (file: { path: string }) => isLongLockfile(file.path) && counts(file);
  if (call.parameters.all_roles || call.inputs.files.rows().some(isCountedLockfile)) return readLines(call, []);
  const reply = await readLines(call, LONG_LOCKFILES);
  const { lines } = reply.outputs;
  const lacksLines =
    lines.columns.path.dictionary!.some((path) => isCountedLockfile({ path })) ||
    mayRenameOne(reply.outputs, (path) => counts({ path }));
  return lacksLines ? readLines(call, []) : reply;
};
