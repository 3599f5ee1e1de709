import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const BROWSER =
  process.env.ADIT_BROWSER ??
  NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

if (!BROWSER) console.warn('Skipping the browser tests: put Chromium on PATH, or name it in ADIT_BROWSER.');

export const launch = (flags = []) =>
  chromium.launch({
    executablePath: BROWSER,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      ...flags,
    ],
  });

/** What the page does against the rules of accessibility. */
export async function violationsIn(page) {
  const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
  const { violations } = await page.evaluate(`${axe}; axe.run({ preload: false })`);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Chromium's own remark on drawing without a GPU. */
const isOfTheDriver = (message) => message.type() === 'warning' && message.text().includes('GL Driver Message');

/** Gives `visit`, which fails if the page logs anything, opens a dialog or asks for anything but itself. */
export function visitor(toolsFor, flags = []) {
  let browser;
  beforeAll(async () => {
    browser = await launch(flags);
  });
  afterAll(() => browser?.close());
  return async function visit(file, use, options = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    const url = pathToFileURL(file).href;
    const events = [];
    page.setDefaultTimeout(30_000);
    page.on('console', (message) => isOfTheDriver(message) || events.push(message.text()));
    page.on('pageerror', (error) => events.push(error.message));
    page.on('dialog', (dialog) => events.push('dialog') && dialog.dismiss());
    page.on(
      'request',
      (request) => [url, 'blob:'].some((own) => request.url().startsWith(own)) || events.push(request.url()),
    );
    await page.goto(url);
    await use(toolsFor(page, url));
    await page.close();
    expect(events).toEqual([]);
  };
}
