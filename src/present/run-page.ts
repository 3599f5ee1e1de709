import { shortId } from '../kernel/core/digest.js';
import { flatten, type JsonObject, own } from '../kernel/core/json.js';
import { counted, grouped } from '../kernel/core/words.js';
import { rowsBeforeCut } from '../kernel/documents/cuts.js';
import type { RunDocument } from '../kernel/documents/run.js';
import { placeholders, type Quoting, say, valueAt } from '../kernel/documents/sentences.js';
import type { TableView, Views } from '../kernel/documents/workload.js';
import { isAnswer } from '../kernel/types/completeness.js';
import { caveats, cutNotes } from './caveats.js';
import { leftOutParts, notesFor, type Reader, sentencesFor } from './readers.js';
import { plainTable } from './tables.js';
import type { Block } from './text-page.js';

export interface RunView {
  readonly run: RunDocument;
  /** Absent if the workload that made the run is not in the catalog. */
  readonly views: Views | undefined;
  /** The output to show. */
  readonly output: string;
  /** Its columns in order, if it is a relation. */
  readonly columns: readonly string[] | undefined;
  /** The most rows of it to lay out. */
  readonly most?: number;
  readonly reader: Reader;
}

/** An output that a page lays out, with as many of its rows as the page has room for. */
export interface ShownRows {
  readonly output: string;
  readonly rows: readonly JsonObject[];
}

/** A page's text, without its tables. */
export interface Wording {
  readonly headline: readonly string[];
  /** What the run omitted. */
  readonly caveats: readonly string[];
  /** Which of the page's outputs lack rows, and how to get them. */
  readonly cuts: readonly string[];
  readonly notes: readonly string[];
}

/** The workload's headline and notes describe only one of its outputs. */
const isTold = ({ run, views, output }: RunView) => output === (views?.show ?? run.output_ports[0]!.name);
const scopeOf = ({ run }: RunView) => ({ ...run.outputs, parameters: run.parameters });
const rowsOf = ({ run }: RunView, output: string) => run.outputs[output] as readonly JsonObject[];

function mainRows(view: RunView): readonly JsonObject[] {
  const { run, views, output, columns, most } = view;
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

/** Says so if the page lists fewer of the main output's rows than the run holds. */
function pageCut(view: RunView, shown: number): string[] {
  const { run, output, columns, most } = view;
  if (!columns || shown === rowsOf(view, output).length) return [];
  const select = output === run.output_ports[0]!.name ? '' : `--select ${output} `;
  const held = rowsOf(view, output).length;
  const advice = most ? '' : `; ${select}--format csv has all`;
  if (held === rowsBeforeCut(run, output)) return [`The first ${shown} of ${grouped(held)} rows${advice}.`];
  return most ? [] : [`This table stops at ${counted(shown, 'row')}${advice} that the run kept.`];
}

export function wordingOf(view: RunView, quoting: Quoting): Wording {
  const { run, views, output } = view;
  const omitted = caveats(run, isTold(view) ? undefined : output).map(quoting.words);
  if (!isAnswer(run.completeness)) return { headline: [], caveats: omitted, cuts: [], notes: [] };
  const shown = mainRows(view).length;
  const further = furtherRows(view).flatMap(({ output, rows }) =>
    cutNotes(run, output, rows.length).map((note) => `${output}: ${note}`),
  );
  const cuts = [...cutNotes(run, output, shown), ...pageCut(view, shown), ...further].map(quoting.words);
  if (!isTold(view)) return { headline: [], caveats: omitted, cuts, notes: [] };
  const finding = run.finding ? [quoting.words(run.finding.detail)] : [];
  const headline = [...finding, ...say(sentencesFor(view.reader, views?.headline), scopeOf(view), quoting)];
  const notes = say(notesFor(view.reader, views?.notes), scopeOf(view), quoting);
  const parts = view.reader === 'hurried' ? say(leftOutParts(views?.notes), scopeOf(view), quoting) : [];
  if (parts.length > 0) notes.push(`Left out: ${parts.join(', ')}.`);
  return { headline, caveats: omitted, cuts, notes };
}

/** Such as "Set aside (10 of 31)". */
export function furtherTitle({ run, views }: RunView, { output, rows }: ShownRows): string {
  const all = rowsBeforeCut(run, output);
  return views!.tables![output]!.title + (rows.length < all ? ` (${rows.length} of ${grouped(all)})` : '');
}

function viewedTable(
  reader: Reader,
  table: TableView,
  rows: readonly JsonObject[],
  scope: object,
  quoting: Quoting,
  title?: string,
): Block {
  const columns = table.columns.filter(({ kind }) => kind !== 'detail' || reader !== 'hurried');
  const isNumeric = (cell: TableView['columns'][number]['cell']) =>
    typeof cell === 'string' &&
    /^\{[^{}|]+\}$/.test(cell) &&
    rows.every((row) => typeof (valueAt(row, placeholders(cell)[0] ?? '') ?? 0) === 'number');
  return {
    kind: 'table',
    title,
    columns: columns.map(({ label, cell }) => ({ label: quoting.words(label), numeric: isNumeric(cell) })),
    rows: rows.map((row) =>
      columns.map(({ cell }) => say(sentencesFor(reader, [cell].flat()), { ...scope, ...row }, quoting).join(' ')),
    ),
  };
}

export function runPage(view: RunView, quoting: Quoting): Block[] {
  const { run, views, output, columns } = view;
  const said = wordingOf(view, quoting);
  const warnings: Block = { kind: 'prose', tone: 'warning', lines: said.caveats };
  if (!isAnswer(run.completeness)) return [warnings];

  const scope = scopeOf(view);
  const table = own(views?.tables, output);
  const main = table
    ? viewedTable(view.reader, table, mainRows(view), scope, quoting)
    : plainTable(columns ?? ['field', 'value'], mainRows(view), quoting);
  const tables = [
    ...(views?.sections && isTold(view) ? [] : [main]),
    ...furtherRows(view).map((it) =>
      viewedTable(
        view.reader,
        views!.tables![it.output]!,
        it.rows,
        scope,
        quoting,
        quoting.words(furtherTitle(view, it)),
      ),
    ),
  ];
  const untold = columns ? `${output}: ${counted(rowsOf(view, output).length, 'row')}.` : `${output}:`;
  const [lead = quoting.words(untold), ...more] = said.headline;
  const isPartial = run.completeness === 'partial';
  // A scenario's run id covers the text that the scenario expects, so that text cannot hold the id.
  const footer = { qualified: ['.'], unqualified: [', of a workload that is not qualified.'], under_test: [] }[
    run.qualification
  ].map((ending) => `Run ${shortId(run.run_id)}${ending}`);
  return [
    { kind: 'prose', tone: 'lead', lines: [lead] },
    { kind: 'prose', tone: 'plain', lines: more },
    ...(isPartial ? [warnings, ...tables] : [...tables, warnings]),
    { kind: 'prose', tone: 'aside', lines: [...said.cuts, ...said.notes, ...footer] },
  ];
}
