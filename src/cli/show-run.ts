import { isAnswer } from '../contracts/completeness.js';
import type { RunDocument } from '../contracts/run.js';
import { defaultOutput, type Format, formatsOf, type Views } from '../contracts/workload.js';
import { AditError } from '../core/errors.js';
import { suggest } from '../core/near-match.js';
import { columnNames, type Value } from '../frames/artifact.js';
import { renderRun } from '../render/render.js';
import { caveats } from '../render/run-page.js';
import { print, screenOf, tell } from './output.js';
import type { Session } from './session.js';

/** The output to show, once it is known that the format fits it. */
export function chooseOutput(
  { id, names, views }: { id: string; names: readonly string[]; views?: Views },
  format: Format,
  asked: string | undefined,
): string {
  if (asked !== undefined && !names.includes(asked))
    throw new AditError(`--select: there is no output "${asked}"`, suggest(asked, names));
  checkFormat(format, asked ?? id, formatsOf(views, names[0]!, asked));
  return asked ?? defaultOutput(views, names[0]!, format);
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
