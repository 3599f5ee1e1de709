import type { Json, JsonObject } from '../../kernel/core/json.js';
import { conditional, placeholders, type Quoting, say, spell, valueAt } from '../../kernel/documents/sentences.js';
import type { TableView } from '../../kernel/documents/workload.js';
import type { Table } from '../layout/blocks.js';
import { type Reader, sentencesFor } from './readers.js';

/** Every column under its own name. */
export function plainTable(
  columns: readonly string[],
  rows: readonly JsonObject[],
  quoting: Quoting,
  title?: string,
): Table {
  const isNumeric = (name: string) => rows.every((row) => typeof (row[name] ?? 0) === 'number');
  // Up to four digits read well without a comma, and may be a year.
  const short = new Set(
    columns.filter((name) => isNumeric(name) && rows.every((row) => Number(row[name] ?? 0) < 10_000)),
  );
  const cell = (value: Json | undefined, name: string) =>
    typeof value === 'number' && short.has(name) ? String(value) : spell(value, quoting);
  return {
    kind: 'table',
    title,
    columns: columns.map((name) => ({ label: quoting.words(name), numeric: isNumeric(name) })),
    rows: rows.map((row) => columns.map((name) => cell(row[name], name))),
  };
}

/** As a workload describes it. */
export function viewedTable(
  table: TableView,
  rows: readonly JsonObject[],
  scope: object,
  reader: Reader,
  quoting: Quoting,
): Table {
  const isNumber = (text: string) =>
    /^\{[^{}|]+\}$/.test(text) &&
    rows.every((row) => typeof (valueAt(row, placeholders(text)[0] ?? '') ?? 0) === 'number');
  const scopes = rows.map((row) => ({ ...scope, ...row }));
  const all = table.columns.map(({ label, cell, kind }) => {
    const sentences = sentencesFor(reader, [cell].flat());
    const numeric = sentences.every((sentence) => isNumber(conditional(sentence).text));
    return { label, kind, numeric, cells: scopes.map((it) => say(sentences, it, quoting).join(' ')) };
  });
  const useful = all.filter(({ kind, cells }) => kind !== 'detail' && cells.some((cell) => cell !== ''));
  const columns = reader === 'hurried' && useful.length > 0 ? useful : all;
  return {
    kind: 'table',
    columns: columns.map(({ label, numeric, kind }) => ({
      label: quoting.words(label),
      numeric,
      kind: kind === 'detail' ? undefined : kind,
    })),
    rows: rows.map((_, row) => columns.map(({ cells }) => cells[row]!)),
  };
}
