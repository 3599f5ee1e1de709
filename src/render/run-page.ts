import { isAnswer } from '../contracts/completeness.js';
import { itemOf, type RunDocument } from '../contracts/run.js';
import { placeholders, type Quoting, say, valueAt } from '../contracts/sentences.js';
import type { TableView, Views } from '../contracts/workload.js';
import { shortId } from '../core/digest.js';
import { flatten, type JsonObject, own } from '../core/json.js';
import { counted, grouped } from '../core/words.js';
import type { Block } from './page.js';
import { plainTable } from './tables.js';

export interface RunView {
  readonly run: RunDocument;
  /** Absent if the workload that made the run is no longer at hand. */
  readonly views: Views | undefined;
  /** The output to show. */
  readonly output: string;
  /** Its columns in order, if it is a relation. */
  readonly columns: readonly string[] | undefined;
  /** The most rows of it to lay out. */
  readonly most?: number;
}

/** Why there is no answer, or what the answer lacks. No format may leave these out. */
export function caveats({ completeness, nodes, omissions }: RunDocument): string[] {
  if (!isAnswer(completeness)) {
    const refusals = nodes
      .filter(({ id }) => !itemOf(id))
      .flatMap(({ refusal }) => (refusal ? [`No answer (${refusal.reason}). ${refusal.detail}`] : []));
    return [...new Set(refusals)];
  }
  const state = completeness === 'partial' ? 'Partial' : 'Truncated';
  // A map's index speaks for an item that gave no answer.
  const refused = new Set(nodes.flatMap(({ id, refusal }) => (refusal ? [id] : [])));
  return omissions
    .filter(({ node }) => !refused.has(node))
    .map(({ node, reason, omitted_count, subject_id }) => {
      const where = itemOf(node) === undefined ? state : `${state} in ${itemOf(node)}`;
      if (!reason.endsWith('(amount unknown)')) return `${where}, with ${grouped(omitted_count)} left out: ${reason}.`;
      return `${where}: ${reason}${subject_id === null ? '' : `, at ${subject_id}`}.`;
    });
}

function viewedTable(
  { columns }: TableView,
  rows: readonly JsonObject[],
  scope: object,
  quoting: Quoting,
  title?: string,
): Block {
  const isNumeric = (cell: TableView['columns'][number]['cell']) =>
    typeof cell === 'string' &&
    /^\{[^{}|]+\}$/.test(cell) &&
    rows.every((row) => typeof (valueAt(row, placeholders(cell)[0] ?? '') ?? 0) === 'number');
  return {
    kind: 'table',
    title,
    columns: columns.map(({ label, cell }) => ({ label: quoting.words(label), numeric: isNumeric(cell) })),
    rows: rows.map((row) => columns.map(({ cell }) => say([cell].flat(), { ...scope, ...row }, quoting).join(' '))),
  };
}

function furtherTables(
  { run, views, output, most = Number.POSITIVE_INFINITY }: RunView,
  scope: object,
  quoting: Quoting,
): Block[] {
  return Object.entries(views?.tables ?? {}).flatMap(([name, view]) => {
    if (name === output || view.title === undefined) return [];
    const all = run.outputs[name] as readonly JsonObject[];
    const rows = all.slice(0, view.most).slice(0, most);
    const cut = rows.length < all.length ? ` (${rows.length} of ${grouped(all.length)})` : '';
    return [viewedTable(view, rows, scope, quoting, quoting.words(view.title + cut))];
  });
}

export function runPage({ run, views, output, columns, most }: RunView, quoting: Quoting): Block[] {
  const warnings: Block = { kind: 'prose', tone: 'warning', lines: caveats(run).map(quoting.words) };
  if (!isAnswer(run.completeness)) return [warnings];

  const scope = { ...run.outputs, parameters: run.parameters };
  const value = run.outputs[output] ?? {};
  const rows = columns
    ? (value as readonly JsonObject[])
    : Object.entries(flatten(value as JsonObject)).map(([field, value]) => ({ field, value }));
  const view = own(views?.tables, output);
  const listed = columns ? rows.slice(0, most ?? (view?.title ? undefined : view?.most)) : rows;
  const cut =
    listed.length < rows.length
      ? `The first ${listed.length} of ${grouped(rows.length)}${most ? '' : '; --format csv has all'}`
      : undefined;
  const table = view
    ? viewedTable(view, listed, scope, quoting, cut)
    : plainTable(columns ?? ['field', 'value'], listed, quoting, cut);

  // The workload's sentences speak of its primary output.
  const told = output === (views?.show ?? run.output_ports[0]!.name);
  const headline = told
    ? [...(run.finding ? [quoting.words(run.finding.detail)] : []), ...say(views?.headline, scope, quoting)]
    : [];
  const [lead = quoting.words(columns ? `${output}: ${counted(rows.length, 'row')}.` : `${output}:`), ...more] =
    headline;
  const tables = [table, ...(told ? furtherTables({ run, views, output, columns, most }, scope, quoting) : [])];
  const isPartial = run.completeness === 'partial';
  // A scenario's run id covers the text that the scenario expects, so that text cannot hold the id.
  const footer = { qualified: ['.'], unqualified: [', of a workload that is not qualified.'], under_test: [] }[
    run.qualification
  ].map((ending) => `Run ${shortId(run.run_id)}${ending}`);
  return [
    { kind: 'prose', tone: 'lead', lines: [lead] },
    { kind: 'prose', tone: 'plain', lines: more },
    ...(isPartial ? [warnings, ...tables] : [...tables, warnings]),
    { kind: 'prose', tone: 'aside', lines: [...(told ? say(views?.notes, scope, quoting) : []), ...footer] },
  ];
}
