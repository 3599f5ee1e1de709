import type { JsonObject } from '../kernel/core/json.js';
import type { RunComparison } from '../kernel/documents/delta.js';
import { comparisonCuts, comparisonLines } from '../present/deltas/comparison-lines.js';
import { printLines } from '../present/deltas/print-lines.js';
import { csv } from '../present/formats/csv.js';
import { jsonLine } from '../present/render.js';
import { print, screenOf, tellCaveats } from './output.js';
import type { Session } from './session.js';

/** For an answer that is made of deltas: the document for JSON, lines for people, and a row for each part for CSV. */
export function showDeltas(
  { globals: { format } }: Session,
  document: object,
  lines: readonly string[],
  rows: readonly JsonObject[],
): void {
  if (format === 'json') print(jsonLine(document, screenOf(process.stdout)));
  else print(format === 'csv' ? csv(Object.keys(rows[0] ?? {}), rows) : printLines(lines, format === 'markdown'));
}

export function showComparison(session: Session, comparison: RunComparison): void {
  const rows = comparison.deltas.map(({ subject, kind, verdict, delta_id }) => ({
    output: subject,
    kind,
    verdict,
    delta_id,
  }));
  showDeltas(session, comparison, comparisonLines(comparison), rows);
  if (session.globals.format === 'csv') tellCaveats(comparisonCuts(comparison));
}
