import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { which } from 'zx';
import { median } from './measure.mjs';

/** The median time from asking a new tab for a report to its map being drawn. @param {string} file @param {number} rounds */
export async function timeOpening(file, rounds) {
  const executablePath = process.env.ADIT_BROWSER ?? (await which('chromium'));
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-background-networking', '--disable-component-update'],
  });
  const times = [];
  try {
    for (let round = 0; round < rounds; round++) {
      const page = await browser.newPage();
      const started = performance.now();
      await page.goto(pathToFileURL(file).href);
      await page.locator('.tile').first().waitFor();
      times.push(performance.now() - started);
      await page.close();
    }
  } finally {
    await browser.close();
  }
  return median(times);
}
