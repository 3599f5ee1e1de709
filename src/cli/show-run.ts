import { isAnswer } from '../contracts/completeness.js';
import type { RunDocument } from '../contracts/run.js';
import type { Format, Views } from '../contracts/workload.js';
import { AditError } from '../core/errors.js';
import { suggest } from '../core/near-match.js';
import { columnNames, type Value } from '../frames/artifact.js';
import { renderRun } from '../render/render.js';
import { caveats } from '../render/run-page.js';
import { print, screenOf, tell } from './output.js';
import type { Session } from './session.js';

export function chooseOutput(names: readonly string[], asked = names[0]!): string {
  if (!names.includes(asked)) throw new AditError(`--select: there is no output "${asked}"`, suggest(asked, names));
  return asked;
}

export function checkFormat(format: Format, what: string, formats: readonly Format[]): void {
  if (!formats.includes(format))
    throw new AditError(`${what} has no ${format} form`, `Give --format one of: ${formats.join(', ')}.`);
}

export function showRun(
  { globals: { format } }: Session,
  { run, outputs }: { run: RunDocument; outputs: Readonly<Record<string, Value>> },
  views: Views | undefined,
  output: string,
): void {
  const rows = run.outputs[output];
  // A retained run whose artifact is damaged still has its rows.
  const columns = columnNames(outputs[output]) ?? (Array.isArray(rows) ? Object.keys(rows[0] ?? {}) : undefined);
  print(renderRun({ run, views, output, columns }, format, screenOf(process.stdout)));
  // These have no place for what is missing, or none that is seen.
  if (!isAnswer(run.completeness) || ['csv', 'mermaid', 'dot'].includes(format))
    tell(...caveats(run).map((line) => `adit: ${line}`));
}
