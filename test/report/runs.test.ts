import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { glob } from 'zx';
import { BROWSER } from '../support/browser.js';
import { HISTORY, ODD, report, SUBJECT, useBrowser } from '../support/report.js';
import { adit, aditJson, clone, folder, ROOT, repository, watchGit, writeFiles } from '../support/rig.js';

describe.skipIf(!BROWSER)('in Chromium', () => {
  const visit = useBrowser();
  let made;
  let usual;
  beforeAll(async () => {
    made = await repository(HISTORY);
    usual = await report(['--repo', made.path]);
  });

  test('a hotspot leads to a partner, and that to a commit, all as text', () =>
    visit(usual, async ({ page, link, shows }) => {
      await shows('The top hotspot is src/core.js: 80 lines, changed 4 times by 1 author.');
      await link('src/core.js #1: score 320, 80 lines').click();
      await page.getByRole('heading', { name: 'Partners' }).waitFor();
      expect(await page.getByRole('row', { name: 'onerror' }).innerText()).toMatch(/4\s+◆ hidden/);
      await link('onerror').click();
      await page.getByRole('heading', { name: 'Shared changes' }).waitFor();
      await link(made.ids.step4.slice(0, 12)).click();
      await shows(`git show ${made.ids.step4}`);
      // The view has a link.
      await page.reload();
      expect(await page.locator('h1').innerText()).toBe(SUBJECT);
      await shows(ODD);
      expect(await page.locator('img').count()).toBe(0);
    }));

  test('the graph goes from folders, with a derived edge, down to files, with a hidden one', () =>
    visit(usual, async ({ page, link, shows }) => {
      await link('Coupling').click();
      await shows('All 3 pairs');
      expect(await page.locator('.edge path[stroke-dasharray]').count()).toBe(1);
      await page.locator('.vertex', { hasText: 'src/' }).click();
      await page.locator('.vertex.file').first().waitFor();
      expect(await page.locator('.edge.marked path[stroke-width]:not([stroke-dasharray])').count()).toBe(1);
    }));

  test('the keyboard finds a file and sorts a table, in the dark, and what is unknown is not zero', () =>
    visit(
      usual,
      async ({ page, link, shows }) => {
        await page.getByRole('searchbox').pressSequentially('LOGO');
        await shows('1 result for "LOGO"');
        await page.keyboard.press('Enter');
        await shows('unknown');
        await link('Hotspots').press('Enter');
        const lines = page.getByRole('button', { name: 'Lines', exact: true });
        const column = () => page.locator('td[data-label=Lines]').allInnerTexts();
        await lines.press('Enter');
        await expect.poll(column).toEqual(['80', '20', '5', '1', '1', 'unknown']);
        await lines.press('Enter');
        await expect.poll(column).toEqual(['1', '1', '5', '20', '80', 'unknown']);
        expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(21, 23, 27)');
        await link('Churn').click();
        await page.locator('.timeline .up').waitFor();
      },
      { colorScheme: 'dark' },
    ));

  test('given runs are drawn, a cut one says so, and two of one workload are compared', async () => {
    const layer = async (name, text) => (await repository([{ write: { [`${name}.java`]: text } }])).path;
    const layers = [await layer('A', 'package a.b.c; import x.y.z.B;'), await layer('B', 'package x.y.z;')];
    const commands = [
      ['survey', '--rev', 'HEAD'],
      ['estate', ...layers],
      ['summary', '--rev', 'step2'],
      ['summary'],
      ['hotspots', '--limit', 'ranked.max_rows=2'],
    ];
    const outs = commands.map(folder);
    for (const [at, args] of commands.entries()) await adit([...args, '--repo', made.path, '--out', outs[at]]);
    await visit(await report(outs), async ({ page, link, shows }) => {
      await shows(`With --rev=step2 for summary at ${made.ids.step2.slice(0, 7)}.`);
      await link('Left out').click();
      await shows(/Truncated result.*: 4 left out/);
      await link('Survey').click();
      await shows('lost.md');
      expect(await page.locator('.edge.marked').count()).toBe(1);
      await link('Several repositories').click();
      await link('Estate').click();
      await shows('1 row');
      expect(await page.locator('.edge path[stroke-dasharray]').count()).toBe(1);
      await link(basename(made.path)).click();
      await link('Evidence').click();
      await page.getByRole('link', { name: 'summary' }).nth(1).click();
      await page.locator('.vertex', { hasText: 'totals' }).click();
      await shows('+ commits=5');
      await shows('implementation ');
      await shows('max_rows: 20,000,000');
    });
  });

  test("a failing scenario's run shows its verdict, and its delta at the node that gave the rows", async () => {
    const { path } = await repository(HISTORY);
    await adit(['workloads', 'new', 'mine', '--repo', path]);
    const [file] = await glob('.adit/scenarios/mine/*', { cwd: path, absolute: true });
    writeFileSync(file, readFileSync(file, 'utf8').replace('src/util.js', 'not-there.js'));
    const { stdout } = await adit(['workloads', 'test', 'mine', '--repo', path]);
    const [, run] = /\[run\s+(\w+)\]/.exec(stdout);
    await visit(await report([run, '--repo', path]), async ({ link, shows }) => {
      await shows('is DIFFERENT');
      await link('Evidence').click();
      await shows('files: DIFFERENT (relational, EXPECTED -> OBSERVED)');
      await shows('"not-there.js"');
    });
  });

  test('surveys of three clones are each named, and strangers are not compared', async () => {
    const runs = [];
    for (const name of ['north', 'south', 'west']) {
      const repo = join(folder(), name);
      renameSync(clone((await repository([{ write: { 'README.md': `[x](${name}.md)` } }])).path), repo);
      runs.push((await aditJson(['survey', '--repo', repo])).json.run_id);
    }
    await visit(await report(runs), async ({ page, link, shows, violations }) => {
      expect(await page.locator('h2').allInnerTexts()).toEqual(['north', 'south', 'west']);
      expect(await violations()).toEqual([]);
      await link('south').click();
      await link('Survey').click();
      await shows('south.md');
      expect(await page.locator('body').innerText()).not.toMatch(/north\.md|Survey 2/);
      await link('Evidence').click();
      await shows('Nothing was compared');
    });
  });

  test('a history of two commits says how little it shows, and draws no alarm', async () => {
    const { path } = await repository([{ write: ['a.js', 'b.js'] }, { write: ['a.js'] }]);
    await visit(await report(['--repo', path]), async ({ page, link, shows }) => {
      await shows('With only 2 commits to go by');
      expect((await page.locator('.map').boundingBox()).height).toBeLessThan(200);
      expect(await page.locator('.tile:is(.shade-3, .shade-4)').count()).toBe(0);
      await link('Churn').click();
      expect((await page.locator('.timeline .up').boundingBox()).width).toBeLessThan(100);
    });
  });

  test("a long history is packed, and still has an old file's commits", async () => {
    const { path, ids } = await repository([
      { write: ['old.po'], label: 'old' },
      { write: ['a', 'b'], repeat: 4_000 },
    ]);
    const file = await report(['--repo', path]);
    expect(statSync(file).size).toBeLessThan(400_000);
    await visit(file, async ({ open, rows, heading }) => {
      await open({ view: 'file', path: 'old.po' });
      expect(await rows('commits')).toMatchObject([{ Commit: ids.old.slice(0, 12) }]);
      await open({ view: 'file', path: 'a' });
      await heading('Commits (4,000)');
    });
  });

  test("where a picture's bound cuts a file's commits, its page says so", async () => {
    const hotspots = readFileSync(join(ROOT, 'workloads/hotspots.yaml'), 'utf8');
    const mine = hotspots
      .replace('id: hotspots', 'id: mine')
      .replace('most: 200000', 'most: 3')
      .replace(/.*usual:.*/, '');
    const where = ['--repo', made.path, '--catalog', writeFiles(folder(), { 'workloads/mine.yaml': mine })];
    const { json } = await aditJson(['mine', '--unqualified', ...where]);
    await visit(await report([json.run_id, ...where]), async ({ open, shows }) => {
      await open({ view: 'file', path: 'guide.md' });
      await shows('older commits are cut');
      await open({ view: 'left-out' });
      await shows('12 of the 15 rows of "Changes to files"');
    });
  });
});

test("a report's workloads run side by side in silence, and git counts the lines once for them all", async () => {
  const [{ path }, watched] = [await repository(HISTORY), watchGit()];
  const args = ['report', '--repo', path, '--store', folder(), '--jobs', '8', '-o', join(folder(), 'r.html')];
  expect(await adit(args, watched)).toMatchObject({ status: 0, stderr: '' });
  expect(watched.calls().filter((call) => call.includes('--raw --no-abbrev --numstat'))).toHaveLength(1);
});
