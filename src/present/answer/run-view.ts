// Which rows of a run a page holds.
import { flatten, type JsonObject, own } from '../../kernel/core/json.js';
import { grouped } from '../../kernel/core/words.js';
import { rowsBeforeCut } from '../../kernel/documents/cuts.js';
import { isOfMany, type RunDocument } from '../../kernel/documents/run.js';
import type { Views } from '../../kernel/documents/workload.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import type { Reader } from './readers.js';

export interface RunView {
  readonly run: RunDocument;
  /** Absent if the workload that made the run is not in the catalog. */
  readonly views: Views | undefined;
  /** The output to show. */
  readonly output: string;
  /** Its columns in order, if it is a relation. */
  readonly columns: readonly string[] | undefined;
  /** By output, the columns that hold paths, which a terminal may shorten. */
  readonly pathColumns?: Readonly<Record<string, readonly string[]>>;
  /** The most rows of it to lay out. */
  readonly most?: number;
  readonly reader: Reader;
}

/** An output that a page lays out, with as many of its rows as the page has room for. */
export interface ShownRows {
  readonly output: string;
  readonly rows: readonly JsonObject[];
}

/** The workload's headline and notes describe only one of its outputs. */
export const isTold = ({ run, views, output }: RunView) => output === (views?.show ?? run.output_ports[0]!.name);
export const scopeOf = ({ run }: Pick<RunView, 'run'>) => ({ ...run.outputs, parameters: run.parameters });

function rankedBy(terms: readonly string[], rows: readonly JsonObject[], parameters: JsonObject): JsonObject[] {
  const columns = terms.map((term) => (term.startsWith('$') ? String(parameters[term.slice(1)]) : term));
  const gap = (a: JsonObject, b: JsonObject, column: string) => Number(b[column] ?? -1) - Number(a[column] ?? -1);
  return rows.toSorted((a, b) => columns.map((column) => gap(a, b, column)).find(Boolean) ?? 0);
}

/** In the order in which they are shown. */
export function rowsOf({ run, views }: RunView, output: string): readonly JsonObject[] {
  const rows = run.outputs[output] as readonly JsonObject[];
  const { first, across } = own(views?.tables, output) ?? {};
  if (across && isOfMany(run)) return rankedBy(across, rows, run.parameters);
  if (!first) return rows;
  const leads = (row: JsonObject) => String(row[first.column]) === first.is;
  return [...rows.filter(leads), ...rows.filter((row) => !leads(row))];
}

export function mainRows(view: RunView): readonly JsonObject[] {
  const { run, views, output, columns, most } = view;
  if (most === 0) return [];
  if (!columns)
    return Object.entries(flatten((run.outputs[output] ?? {}) as JsonObject)).map(([field, value]) => ({
      field,
      value,
    }));
  const table = own(views?.tables, output);
  return rowsOf(view, output).slice(0, most ?? (table?.title ? undefined : table?.most));
}

/** The tables with a title, which stand under the main one. */
export function furtherRows(view: RunView): ShownRows[] {
  if (!isTold(view) || !isAnswer(view.run.completeness)) return [];
  return Object.entries(view.views?.tables ?? {})
    .filter(([output, { title }]) => output !== view.output && title !== undefined)
    .filter(([, { kind }]) => kind !== 'detail' || view.reader !== 'hurried')
    .map(([output, { most }]) => ({ output, rows: rowsOf(view, output).slice(0, most).slice(0, view.most) }));
}

/** Such as "Set aside (10 of 31)". */
export function furtherTitle({ run, views }: RunView, { output, rows }: ShownRows): string {
  const all = rowsBeforeCut(run, output);
  return views!.tables![output]!.title + (rows.length < all ? ` (${rows.length} of ${grouped(all)})` : '');
}
