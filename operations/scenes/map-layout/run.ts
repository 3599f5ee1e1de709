import { grouped, overLimit, type Run } from '../../../src/sdk/index.js';
import { runsOf } from '../../git/index.js';
import { pathClassifier } from '../../history/index.js';
import { plotsOf } from '../town/layers.js';
import { Town } from '../town/town.js';
import type contract from './contract.js';

const MOST_CHANGES_INLINE = 200_000;
/** Any other file gets one share. With equal shares, fixtures would crowd the code into a corner. */
const SHARES: Readonly<Record<string, number>> = { source: 6, docs: 2 };

export const run: Run<typeof contract> = ({ inputs: { changes, files }, limits, workers }) => {
  if (files.length > limits.max_files)
    throw overLimit(
      'max_files',
      `A map holds ${grouped(limits.max_files)} files, and this has ${grouped(files.length)}.`,
      files.length - limits.max_files,
    );
  if (changes.length > MOST_CHANGES_INLINE) workers.moveToWorker();
  const town = new Town();
  // By the path alone, since a change to the config or to a file's content must not rewrite the past.
  const classify = pathClassifier({});
  const add = (path: string) => town.files.has(path) || town.add(path, SHARES[classify({ path }).role] ?? 1);
  for (const { start, end } of runsOf(changes.columns.position.values)) {
    const rows = Array.from({ length: end - start }, (_, at) => start + at);
    const pathsWith = (status: string) =>
      rows.filter((row) => changes.cell('status', row) === status).map((row) => changes.cell('path', row) as string);
    // A folder whose files are all renamed keeps its place, since it is never empty.
    for (const path of pathsWith('A')) add(path);
    for (const path of pathsWith('D')) town.remove(path);
    town.settle();
  }
  // A shallow clone's history does not add them all.
  const present = new Set(files.rows().map(({ path }) => path));
  for (const path of present) add(path);
  for (const path of [...town.files.keys()]) if (!present.has(path)) town.remove(path);
  town.settle();
  return { outputs: plotsOf(town) };
};
