// Makes the data of a large report small enough to send.

import { canonicalJson } from '../../kernel/core/json.js';
import type { Picture, Report } from '../../kernel/documents/report.js';
import { deflated } from './frame.js';

type Column = Picture['columns'][number];

/** Ids do not compress, and would be a third of a long history's page. git and the forges take this many digits. */
const SHORT_ID = 12;

const digitsIn = (numbers: readonly number[]) =>
  numbers.reduce((sum, number) => sum + Math.log10(1 + Math.abs(number)), 0);

/** Positions, times and new strings mostly run in order, and so their differences are short. */
function inSteps(column: Column): Column {
  const { cells } = column;
  if (!cells.every((cell) => typeof cell === 'number')) return column;
  const steps = cells.map((cell, at) => cell - (cells[at - 1] ?? 0));
  const isExact = steps.every(Number.isSafeInteger);
  return isExact && digitsIn(steps) < 0.7 * digitsIn(cells) ? { ...column, cells: steps, steps: true } : column;
}

export function pack(report: Report): string {
  const commitColumns = report.pictures.flatMap(({ roles, columns }) =>
    columns.filter(({ name }) => name === roles.commit),
  );
  const ids = new Set(commitColumns.flatMap(({ cells }) => cells));
  const json = canonicalJson({
    ...report,
    strings: report.strings.map((text, index) => (ids.has(index) ? text.slice(0, SHORT_ID) : text)),
    pictures: report.pictures.map((picture) => ({ ...picture, columns: picture.columns.map(inSteps) })),
  });
  return deflated(json);
}
