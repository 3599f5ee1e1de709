import { join } from 'node:path';
import { expect } from 'vitest';
import { violationsIn, visitor } from './browser.js';
import { adit, folder } from './rig.js';

export const ODD = 'src/<img src=x onerror=alert(1)> & #1.js';
export const SUBJECT = '</script><script>alert(1)</script><!-- $&';
export const code = (lines) => Array.from({ length: lines }, (_, line) => `// ${line}\n`).join('');
export const HISTORY = [
  { write: { 'README.md': '[guide](guide.md) [lost](lost.md)', 'guide.md': '# Guide', 'logo.png': '\0' } },
  ...[1, 2, 3, 4].map((n) => ({
    author: 'Ann <ann@example.com>',
    message: n === 4 ? SUBJECT : `Step ${n}`,
    label: `step${n}`,
    write: { 'src/core.js': code(20 * n), [ODD]: code(5 * n), 'web/view.js': `import '../src/core.js';\n${code(n)}` },
  })),
];

export async function report(args) {
  const file = join(folder(), 'report.html');
  const result = await adit(['report', ...args, '-o', file]);
  expect(result.status, result.stderr).toBe(0);
  return file;
}

function toolsFor(page, url) {
  const table = (id) => page.locator(`[data-table="${id}"]`);
  return {
    page,
    table,
    link: (name) => page.getByRole('link', { name }).first(),
    shows: (text) => page.locator('main').getByText(text).first().waitFor(),
    heading: (name) => page.getByRole('heading', { name }).first().waitFor(),
    /** Loads a view afresh, as a link that someone was sent. */
    async open(route) {
      await page.goto('about:blank');
      await page.goto(`${url}#${new URLSearchParams(route)}`);
      await page.locator('h1').waitFor();
    },
    /** The text of each row's cells, by heading. */
    async rows(id) {
      await table(id).waitFor();
      const entries = (rows) => rows.map((row) => [...row.cells].map((cell) => [cell.dataset.label, cell.textContent]));
      return (await table(id).locator('tbody tr').evaluateAll(entries)).map(Object.fromEntries);
    },
    async facts() {
      await page.locator('.facts').waitFor();
      const entries = (all) => all.map((fact) => [fact.firstChild.textContent, fact.lastChild.textContent]);
      return Object.fromEntries(await page.locator('.facts > div').evaluateAll(entries));
    },
    violations: () => violationsIn(page),
  };
}

export const useBrowser = () => visitor(toolsFor);
