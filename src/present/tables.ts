import type { JsonObject } from '../kernel/core/json.js';
import { type Quoting, spell } from '../kernel/documents/sentences.js';
import type { Block } from './text-page.js';

/** Every column under its own name. */
export function plainTable(
  columns: readonly string[],
  rows: readonly JsonObject[],
  quoting: Quoting,
  title?: string,
): Block {
  const isNumeric = (name: string) => rows.every((row) => typeof (row[name] ?? 0) === 'number');
  return {
    kind: 'table',
    title,
    columns: columns.map((name) => ({ label: quoting.words(name), numeric: isNumeric(name) })),
    rows: rows.map((row) => columns.map((name) => spell(row[name], quoting))),
  };
}
