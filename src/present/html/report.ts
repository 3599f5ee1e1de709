import { canonicalJson } from '../../kernel/core/json.js';
import type { Report } from '../../kernel/documents/report.js';
import { htmlPage } from './frame.js';
import { pack } from './pack-report.js';

/** Up to this size the data stays plain JSON, which anyone can search before they share it. */
const MOST_PLAIN_CELLS = 50_000;

/** The data is escaped so that it cannot close its element. */
function dataElement(report: Report): string {
  const cells = report.pictures.reduce(
    (sum, { columns, projection }) => sum + columns.length * projection.rows_shown,
    0,
  );
  return cells > MOST_PLAIN_CELLS
    ? `<script type="application/octet-stream" id="report">${pack(report)}</script>`
    : `<script type="application/json" id="report">${canonicalJson(report).replaceAll('<', '\\u003c')}</script>`;
}

export function reportHtml(report: Report): string {
  const names = report.repositories.map(({ name }) => name).join(', ');
  return htmlPage({ title: `${names}: adit report`, folder: 'report', data: dataElement(report) });
}
