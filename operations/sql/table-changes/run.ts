import { comparable, concatenate, Frame, gather, numberColumn, type Run } from '../../../src/sdk/index.js';
import { joinPorts } from '../../history/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { commits, touches, ...inputs }, outputTypes }) => {
  const lines = joinPorts(inputs.lines, inputs.renames).columns;
  const { position, path, file, today, status } = touches.columns;
  const [touched, counted] = comparable([path, lines.path]);
  const lastRowOf = new Map(Array.from(file.values, (id, row) => [id, row]));
  const isLive = (row: number) => !Number.isNaN(today.values[row]);

  // Git counts a path once in a commit, even where it stands for several files. One that still exists gets it.
  const rowOfLine = new Map<number, number>();
  let line = 0;
  for (const [row, at] of position.values.entries()) {
    // Both relations are in the order of position and path, and the lines have every touch.
    while (lines.position.values[line]! < at || counted!.values[line]! < touched!.values[row]!) line++;
    if (!rowOfLine.has(line) || isLive(row)) rowOfLine.set(line, row);
  }

  const [lineRows, rows] = [[...rowOfLine.keys()], [...rowOfLine.values()]];
  const names = rows.map((row) => (isLive(row) ? row : touches.length + lastRowOf.get(file.values[row]!)!));
  const changes = new Frame(outputTypes.rows, {
    // A position is also the row of its commit.
    commit: gather(commits.columns.commit, gather(position, rows).values),
    path: gather(concatenate([today, path]), names),
    added: gather(lines.added, lineRows),
    deleted: gather(lines.deleted, lineRows),
    status: gather(status, rows),
    path_then: gather(path, rows),
    live: numberColumn(rows.map((row) => Number(isLive(row)))),
  });
  return { outputs: { rows: changes } };
};
