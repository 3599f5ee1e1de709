import { isAnswer } from '../contracts/completeness.js';
import type { RunDocument } from '../contracts/run.js';
import type { Views } from '../contracts/workload.js';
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
  // CSV has no place for what is missing.
  if (!isAnswer(run.completeness) || format === 'csv') tell(...caveats(run).map((line) => `adit: ${line}`));
}
