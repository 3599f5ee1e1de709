import { checksum } from '../../kernel/core/checksum.js';
import { canonicalJson } from '../../kernel/core/json.js';
import { visible } from '../../kernel/core/words.js';
import type { Report } from '../../kernel/documents/report.js';
import { pack } from './pack.js';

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

/** The policy lets only this one script run, and nothing be fetched. */
export function reportHtml(report: Report, script: string, style: string): string {
  const hash = Buffer.from(checksum(Buffer.from(script)), 'hex').toString('base64');
  const names = visible(report.repositories.map(({ name }) => name).join(', '));
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${hash}'">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">',
    `<title>${names.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}: adit report</title><style>${style}</style></head>`,
    '<body><noscript>This report draws itself with JavaScript. It fetches nothing.</noscript>',
    dataElement(report),
    `<script>${script}</script></body></html>\n`,
  ].join('\n');
}
