import { canonicalJson, type Json, type JsonObject } from '../../kernel/core/json.js';
import { escapeBytes, pathToBytes } from '../../kernel/core/paths.js';

/** Controls that a terminal would act on. CSV carries tabs and line ends itself. */
const ACTS_ON_TERMINAL = /(?![\t\n])(?!\r\n)[\p{Cc}\p{Bidi_Control}]/u;
/** A spreadsheet would run the first few. Guarding the apostrophe too keeps the guard reversible. */
const FORMULA = /^(?:\s*[=+\-@]|['\t\r\n])/;

function field(value: Json | undefined): string {
  if (value === undefined || value === null) return '';
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  let text = typeof value === 'string' ? value : canonicalJson(value);
  if (ACTS_ON_TERMINAL.test(text)) text = escapeBytes(pathToBytes(text));
  if (FORMULA.test(text)) text = `'${text}`;
  // Semicolons and tabs part cells in some spreadsheets.
  return /[",;\t\r\n]|^\s|\s$|^$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csv(columns: readonly string[], rows: readonly JsonObject[]): string {
  const lines = [columns, ...rows.map((row) => columns.map((name) => row[name]))];
  return lines.map((cells) => `${cells.map(field).join(',')}\n`).join('');
}
