import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { glob } from 'zx';
import { BROWSER, launch } from './support/browser.js';
import { adit, clone, folder, repository, writeFiles } from './support/rig.js';

const ODD = 'src/<img src=x onerror=alert(1)> & #1.js';
const SUBJECT = '</script><script>alert(1)</script><!-- $&';
const code = (lines) => Array.from({ length: lines }, (_, line) => `// ${line}\n`).join('');
const HISTORY = [
  { write: { 'README.md': '[guide](guide.md) [lost](lost.md)', 'guide.md': '# Guide', 'logo.png': '\0' } },
  ...[1, 2, 3, 4].map((n) => ({
    author: 'Ann <ann@example.com>',
    message: n === 4 ? SUBJECT : `Step ${n}`,
    label: `step${n}`,
    write: { 'src/core.js': code(20 * n), [ODD]: code(5 * n), 'web/view.js': `import '../src/core.js';\n${code(n)}` },
  })),
];

async function report(args) {
  const file = join(folder(), 'report.html');
  const result = await adit(['report', ...args, '-o', file]);
  expect(result.status, result.stderr).toBe(0);
  return file;
}

test('the same runs give the same bytes, from another clone and store, and from their exports', async () => {
  const { path } = await repository(HISTORY);
  const files = [
    await report(['--repo', path]),
    await report(['--repo', clone(path), '--store', folder(), '--jobs', '1']),
  ];
  const out = folder();
  await adit(['hotspots', '--repo', path, '--out', out]);
  files.push(await report(['last']), await report([out, '--store', folder()]));
  const [first, second, retained, exported] = files.map((file) => readFileSync(file, 'utf8'));
  expect([second === first, exported === retained, retained === first]).toEqual([true, true, false]);
  expect(first).not.toContain(path);
});

test('with no answer it exits 3 and writes nothing, and a flag cannot change a run that has been made', async () => {
  const file = join(folder(), 'report.html');
  const { status, stderr } = await adit(['report', '--repo', folder(), '-o', file]);
  expect([status, stderr.includes('NO_REPOSITORY'), existsSync(file)]).toEqual([3, true, false]);
  expect((await adit(['report', 'last', '--since', '1y', '-o', file])).stderr).toContain('cannot change a run');
});

test('no report holds an email address, and two people who go by theirs stay two', async () => {
  const files = ['@scope/a.js', 'icon@2x.png', 'run@ci.sh'];
  const { path } = await repository([
    { author: 'Ann <ann@secret.example>', message: 'Thank eve@secret.example', write: files, repeat: 3 },
    { author: 'bob@secret.example <bob@secret.example>', write: files },
    { author: 'bob@secret <bob@secret>', write: files },
  ]);
  const config = 'teams: { "ops@secret.example": [ann@secret.example] }\n';
  const repo = writeFiles(clone(path), {
    '.adit/config.yaml': config,
    '.adit/workloads/mine.yaml': `{ schema: adit.workload.v1, id: mine, revision: 1, summary: Mine., include: [contributions],
      nodes: { again: { operation: config-read@1 } }, outputs: { authors: authors.authors, settings: config.settings } }`,
  });
  const commands = [
    ['mine', '--unqualified'],
    ['mine', '--unqualified', '--rev', 'HEAD~2'],
    ['changes'],
    ['roles'],
    ['why', ...files.slice(0, 2)],
    ['ownership', '--teams'],
    ['hotspots', '--message', 'eve@secret.example'],
  ];
  const outs = commands.map(folder);
  for (const [at, args] of commands.entries()) {
    const { status, stderr } = await adit([...args, '--repo', repo, '--out', outs[at]]);
    expect(status, stderr).toBe(0);
    if (at === 0) writeFiles(repo, { '.adit/config.yaml': config.replace('ann@', 'cy@secret.example, ann@') });
  }
  const pages = [await report(['--repo', repo]), await report([...outs, '--repo', repo])];
  const [usual, named] = pages.map((file) => readFileSync(file, 'utf8'));
  for (const html of [usual, named]) {
    expect(html.match(/.{0,40}@secret.{0,20}/g)).toBe(null);
    for (const whole of [...files, 'order@1']) expect(html).toContain(whole);
  }
  const { pictures, strings } = JSON.parse(/id="report">(.*)<\/script>/.exec(usual)[1]);
  const { cells } = pictures
    .find(({ title }) => title === 'Authors of each file')
    .columns.find(({ name }) => name === 'author');
  const masked = expect.stringMatching(/^\[address \d+\]$/);
  expect([...new Set(cells.map((cell) => strings[cell]))].sort()).toEqual(['Ann', masked, masked]);
});

if (!BROWSER) console.warn('Skipping the browser tests: put Chromium on PATH, or name it in ADIT_BROWSER.');

describe.skipIf(!BROWSER)('in Chromium', () => {
  let browser;
  let made;
  let usual;
  beforeAll(async () => {
    made = await repository(HISTORY);
    [browser, usual] = await Promise.all([launch(), report(['--repo', made.path])]);
  });
  afterAll(() => browser?.close());

  /** Fails if the page logs an error, opens a dialog or asks for anything but itself. */
  async function visit(file, use, options = {}) {
    const page = await browser.newPage(options);
    const url = pathToFileURL(file).href;
    const events = [];
    page.setDefaultTimeout(20_000);
    page.on('console', (message) => events.push(message.text()));
    page.on('pageerror', (error) => events.push(error.message));
    page.on('dialog', (dialog) => events.push('dialog') && dialog.dismiss());
    page.on('request', (request) => request.url().startsWith(url) || events.push(request.url()));
    await page.goto(url);
    const link = (name) => page.getByRole('link', { name }).first();
    const shows = (text) => page.locator('main').getByText(text).first().waitFor();
    await use({ page, link, shows });
    await page.close();
    expect(events).toEqual([]);
  }

  test('a hotspot leads to a partner, and that to a commit, all as text', () =>
    visit(usual, async ({ page, link, shows }) => {
      await shows('The top hotspot is src/core.js: 80 lines, changed 4 times by 1 author.');
      await link('src/core.js: 4 revisions, 80 lines').click();
      await page.getByRole('heading', { name: 'Partners' }).waitFor();
      expect(await page.getByRole('row', { name: 'onerror' }).innerText()).toMatch(/4\s+◆ hidden/);
      await link('onerror').click();
      await page.getByRole('heading', { name: 'Shared commits' }).waitFor();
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
      await shows('Showing 3 of 3 rows');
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
        await shows('1 path with "LOGO"');
        for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
        await shows('unknown');
        await link('Tables').press('Enter');
        await shows('Choose a heading to sort');
        const lines = page.getByRole('button', { name: 'lines', exact: true });
        const column = () => page.locator('tbody td:nth-child(5)').allInnerTexts();
        await lines.press('Enter');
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
      await shows('hotspots: Truncated result.');
      await shows(': 4 left out');
      await shows('With --rev=step2 for summary.');
      await link('Survey').click();
      await shows('lost.md');
      expect(await page.locator('.edge.marked').count()).toBe(1);
      await link('Estate').click();
      await shows('Showing 1 of 1 rows');
      expect(await page.locator('.edge path[stroke-dasharray]').count()).toBe(1);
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
});
