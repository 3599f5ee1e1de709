// The frame of the report and of the explorer: one file that fetches nothing.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'fflate';
import { checksum } from '../../kernel/core/checksum.js';
import { visible } from '../../kernel/core/words.js';
import { packageRoot } from '../../platform/package-root.js';

/** A file that the build made for a page. */
export const builtFile = (name: string) => readFileSync(join(packageRoot(), 'dist', name), 'utf8');

/** As base64. Node's zlib gives other bytes on other processors, and a page must not. */
export const deflated = (text: string) => Buffer.from(deflateSync(Buffer.from(text))).toString('base64');

interface Page {
  readonly title: string;
  /** The folder of dist/ that has its main.js, style.css and licences.txt. */
  readonly folder: string;
  readonly data: string;
  /** What else its policy allows. */
  readonly allows?: string;
}

/** The policy lets only this one script run, and nothing be fetched. */
export function htmlPage({ title, folder, data, allows }: Page): string {
  const [script, style] = [builtFile(`${folder}/main.js`), builtFile(`${folder}/style.css`)];
  const hash = Buffer.from(checksum(Buffer.from(script)), 'hex').toString('base64');
  const policy = ["default-src 'none'", "style-src 'unsafe-inline'", 'img-src data:', `script-src 'sha256-${hash}'`];
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${[...policy, ...(allows ? [allows] : [])].join('; ')}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">',
    `<title>${visible(title).replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</title><style>${style}</style></head>`,
    '<body><noscript>This page draws itself with JavaScript. It fetches nothing.</noscript>',
    // The page is passed on by itself, and the libraries in it ask that their notices go with them.
    `<script type="text/plain" id="licences">\n${builtFile(`${folder}/licences.txt`)}</script>`,
    data,
    `<script>${script}</script></body></html>\n`,
  ].join('\n');
}
