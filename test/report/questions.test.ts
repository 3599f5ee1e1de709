// What a team lead asks of the report, with each number held against the command that gives it.
import { beforeAll, describe, expect, test } from 'vitest';
import { BROWSER } from '../support/browser.js';
import { report, useBrowser } from '../support/report.js';
import { aditJson, clone, git, repository } from '../support/rig.js';
import { LOOKALIKES, SHOP } from '../support/shop.js';

const n = (number) => number.toLocaleString('en');

describe.skipIf(!BROWSER)('the report of a shop', () => {
  const visit = useBrowser();
  let repo;
  let tip;
  let file;
  const ask = async (...args) => (await aditJson([...args, '--repo', repo])).json.outputs;
  beforeAll(async () => {
    const made = await repository(SHOP);
    [repo, tip] = [clone(made.path), made.ids.tip];
    git(repo, 'remote set-url origin git@github.com:acme/shop.git');
    file = await report(['--repo', repo]);
  });

  test('the first screen has the name, the date, the source that needs attention, and one line on what was left out', async () => {
    const [{ files }, { functions }, trend] = await Promise.all([
      ask('hotspots'),
      ask('functions'),
      ask('trend', 'src/cart.js'),
    ]);
    await visit(file, async ({ page, shows }) => {
      expect(await page.locator('h1').innerText()).toBe('shop');
      await shows('15 June 2024');
      const [listed, named] = await Promise.all(
        [0, 1].map((at) => page.locator('.concerns').nth(at).locator('li').allInnerTexts()),
      );
      expect(listed.map((text) => text.split(' ')[0])).toEqual(
        files.slice(0, 5).map(({ path }) => path.split('/').at(-1)),
      );
      expect(listed.join()).not.toContain('test');
      expect(listed[0]).toContain(`${files[0].lines} lines; ${files[0].revisions} commits, with 4 fixes`);
      expect(listed[0]).toContain(
        `getting worse\n\ncomplexity ${trend.files[0].complexity_then} to ${trend.files[0].complexity_now}`,
      );
      expect(named[0]).toMatch(
        /^total\s+Complexity 7; \d+ commits; in cart.js:2\s+↗ getting worse\s+complexity 2 to 7$/,
      );
      expect(named[0]).toContain(`${functions[0].revisions} commits`);
      for (const part of ['.concerns >> nth=1', '.left-out']) {
        const { y, height } = await page.locator(part).boundingBox();
        expect(y + height).toBeLessThan(800);
      }
      expect((await page.locator('.left-out').boundingBox()).height).toBeLessThan(30);
    });
  });

  test('the map is shaded by the ranking', async () => {
    const { files } = await ask('hotspots', '--top', 'all');
    await visit(file, async ({ page, link }) => {
      await link('Hotspots').click();
      await link('test/a.test.js #').waitFor();
      const tiles = await page
        .locator('.tile')
        .evaluateAll((all) => all.map((it) => [it.title, Number(it.className.at(-1))]));
      const shades = files.map(({ rank }) => tiles.find(([title]) => title.includes(` #${rank}: `))[1]);
      expect(shades).toEqual(shades.toSorted().reverse());
      expect([shades[0], shades.at(-1)]).toEqual([4, 0]);
      expect(files.toSorted((a, b) => b.revisions - a.revisions)[0].rank).toBeGreaterThan(1);
    });
  });

  test('a folder says who knows it, who has gone quiet, and what it is coupled to', async () => {
    const { effort, main_authors } = await ask('ownership', 'src');
    const expected = (name) => ({
      Person: name,
      Edits: n(effort.filter(({ author }) => author === name).reduce((sum, { revisions }) => sum + revisions, 0)),
      'Main author of': n(main_authors.find(({ main_author }) => main_author === name).paths),
    });
    await visit(file, async ({ page, link, rows, heading }) => {
      await page.getByTitle('Zoom to src').click({ position: { x: 8, y: 8 } });
      expect(await rows('active')).toMatchObject([expected('Bob'), expected('Ann')]);
      expect(await rows('quiet')).toMatchObject([expected('Olga')]);
      expect(await rows('coupled')).toEqual([{ 'Folder or file': 'web/', Pairs: '2', 'Of them hidden': '2' }]);
      await link('web/').click();
      await heading('2 pairs between src/ and web/');
    });
  });

  test('a person has a page, by a click or a search', async () => {
    const [{ churn }, { main_authors }] = await Promise.all([ask('churn', '--by', 'author'), ask('ownership')]);
    await visit(file, async ({ page, link, shows, facts, rows }) => {
      await page.getByRole('searchbox').pressSequentially('olga');
      await shows('1 result');
      await page.keyboard.press('Enter');
      await shows('Gone quiet');
      const { paths, idle } = main_authors.find(({ main_author }) => main_author === 'Olga');
      expect(await facts()).toMatchObject({ Commits: '2', 'Main author of': n(paths), 'Days quiet': n(idle) });
      expect(await rows('commits')).toHaveLength(2);
      await link('People').click();
      await shows('3 rows');
      const listed = (await rows('rows')).map(({ Author, Commits }) => `${Author.split(' ')[0]} ${Commits}`);
      expect(listed.sort()).toEqual(churn.map(({ key, commits }) => `${key} ${commits}`).sort());
      await link('Bob').click();
      await shows(`8 of ${churn.find(({ key }) => key === 'Bob').commits} listed`);
    });
  });

  test('a finding opens its rows, and those their evidence', async () => {
    const { json } = await aditJson(['ownership', '--repo', repo]);
    await visit(file, async ({ page, link, shows, heading, rows }) => {
      await page.getByText('has made no commit in 365 days').click({ position: { x: 30, y: 10 } });
      await heading(`For ${json.outputs.quiet.length} paths`);
      expect((await rows('rows')).map((row) => row['Main author'])).toEqual(json.outputs.quiet.map(() => 'Olga quiet'));
      await link('ownership run').click();
      await shows(`adit runs verify ${json.run_id.slice(7, 19)} --replay`);
      await heading('ranked: order@1 is complete');
    });
  });

  test("a file has its functions, trend, partners and owners, and its commits add up to git's", async () => {
    const [{ files }, { functions }, { effort }] = await Promise.all([
      ask('hotspots'),
      ask('functions'),
      ask('ownership', 'src/cart.js'),
    ]);
    const [{ revisions, lines, authors, score }] = files;
    await visit(file, async ({ page, open, facts, rows, shows, heading, link }) => {
      await open({ view: 'file', path: 'src/cart.js' });
      expect(await facts()).toMatchObject({
        Rank: '1',
        Score: n(score),
        Commits: n(revisions),
        Lines: n(lines),
        Authors: n(authors),
      });
      expect(await rows('functions')).toMatchObject([
        { Function: 'total GitHub', Complexity: '7', Commits: n(functions[0].revisions) },
      ]);
      await shows('its complexity went from 2 to 7');
      expect((await rows('partners')).map((row) => row.Link)).toEqual(['imported', '◆ hidden']);
      const owners = (await rows('owners')).map(({ Author, Commits }) => `${Author.split(' ')[0]} ${Commits}`);
      expect(owners.sort()).toEqual(effort.map(({ author, revisions }) => `${author} ${revisions}`).sort());
      await shows(`Here ${revisions - 1} count, since 1 changed only white space`);
      await heading(`Commits (${revisions})`);
      expect(await rows('aside')).toMatchObject([{ Subject: 'Tidy ', 'Set aside': 'its author is a bot' }]);
      await shows(`${git(repo, 'rev-list --count --no-merges HEAD -- src/cart.js')} commits changed it`);

      const address = (name) => link(name).getAttribute('href');
      expect(await address('Open on GitHub')).toBe(`https://github.com/acme/shop/blob/${tip}/src/cart.js`);
      expect(await address(/^GitHub$/)).toBe(`https://github.com/acme/shop/blob/${tip}/src/cart.js#L2`);
      await link(tip.slice(0, 12)).click();
      await shows('git show');
      expect(await address('Open on GitHub')).toBe(`https://github.com/acme/shop/commit/${tip}`);
      await open({ view: 'file', path: LOOKALIKES[2] });
      expect(await page.locator('.forge').getAttribute('href')).toMatch(/odd\/a%C2%A0b.txt$/);
    });
  });

  test('a pair says why its list is not that of git log', async () => {
    const { coupled } = await ask('hidden-coupling');
    const { support } = coupled.find(({ file_a, file_b }) => file_a === 'src/cart.js' && file_b === 'src/tax.js');
    await visit(file, async ({ page, open, link, rows, shows, heading, facts }) => {
      await open({ view: 'file', path: 'src/cart.js' });
      await link('src/tax.js').click();
      await heading(`Shared changes (${support})`);
      expect(await facts()).toMatchObject({ Together: '6' });
      await shows('A merged branch counts once, with all');
      await shows('1 more commit changed both files, and is set aside below');
      expect((await rows('commits'))[0].Subject).toBe('Merge the side work merged branch');
      expect(await rows('aside')).toMatchObject([{ 'Set aside': 'bot' }]);
      expect(await page.locator('main').innerText()).not.toContain('parser');
    });
  });

  test('the hidden pairs are as many as the command says, and every hidden link is drawn and opens', async () => {
    const { receipt, coupled } = await ask('hidden-coupling');
    expect([receipt.hidden, receipt.test_pairs]).toEqual([47, 1]);
    await visit(file, async ({ page, link, shows, heading, rows, table }) => {
      await shows('47 pairs of files change together with no import path');
      await link('Coupling').click();
      await shows(`All ${coupled.length} pairs`);
      await shows('Hidden: the two change together, but no import');
      await link('Only the 47 hidden').click();
      await table('rows').getByText('47 rows').waitFor();
      await page.locator('.vertex', { hasText: 'starters/' }).click();
      await link('Only the 45 hidden').waitFor();
      await expect.poll(() => page.locator('.edge.marked').count()).toBe(45);
      await page.locator('.edge.marked .diamond').first().click();
      await heading('1 hidden pair between');
      expect(await rows('rows')).toMatchObject([{ Together: '3', Link: '◆ hidden' }]);
    });
  });

  test('one line opens all that was left out, with names, and with no advice for a terminal', async () => {
    const { receipt } = await ask('hotspots');
    await visit(file, async ({ page, link, rows, shows }) => {
      await link(`Left out: ${receipt.commits_set_aside} routine commit, 1 manifest`).click();
      expect((await rows('skipped')).map(({ Path }) => Path)).toEqual(['src/broken.js', 'src/worse.js']);
      expect(await rows('commits')).toMatchObject([{ Author: 'renovate[bot]' }]);
      expect(await rows('files')).toMatchObject([{ Path: 'package.json', Role: 'manifest' }]);
      await shows('1 pair of two tests');
      expect(await page.locator('main').innerText()).not.toMatch(/--[a-z]|`adit/);
      await link('renovate[bot]').click();
      await shows('No commit by this person counts');
      expect(await rows('aside')).toMatchObject([{ Subject: 'Tidy ' }]);
    });
  });

  test('a search says that a manifest was set aside, and tells odd names apart', () =>
    visit(file, async ({ page, shows }) => {
      await page.getByRole('searchbox').fill('package.json');
      await shows('1 is a file that was set aside, with the role manifest');
      await page.keyboard.press('Enter');
      await shows('This file is set aside');
      await page.getByRole('searchbox').fill('odd/ txt');
      await shows('4 results');
      const seen = await page.locator('.results a').allInnerTexts();
      expect(seen.sort()).toEqual(['odd/\\u{430} b.txt', 'odd/a b.txt', 'odd/a\\u{a0}b.txt', 'odd/a␣␣b.txt']);
    }));

  test("a table's sort, filter, rows and scroll are in the link, and come back", () =>
    visit(file, async ({ page, link, rows, table, heading }) => {
      await link('Coupling').click();
      await table('rows').getByLabel('Filter').fill('STARTERS');
      await table('rows').getByRole('button', { name: 'Changes with' }).click();
      await table('rows').getByRole('button', { name: 'Changes with' }).click();
      await table('rows').getByRole('button', { name: 'Show more' }).click();
      await expect.poll(async () => (await rows('rows')).length).toBe(45);
      const before = await rows('rows');
      expect(before[0]['Changes with']).toBe('starters/t9/main.js');
      const last = table('rows').getByRole('link').last();
      await last.scrollIntoViewIfNeeded();
      const scroll = () => page.evaluate(() => scrollY);
      const y = await scroll();
      expect(y).toBeGreaterThan(500);
      await last.click();
      await heading('Shared changes');
      await expect.poll(scroll).toBe(0);
      for (const returnToIt of [() => page.goBack(), () => page.reload()]) {
        await returnToIt();
        await expect.poll(() => rows('rows')).toEqual(before);
        await expect.poll(scroll).toBe(y);
      }
    }));

  test('the arrows and Enter work in the search box, which stays in step with Back', () =>
    visit(file, async ({ page, shows, heading }) => {
      const box = page.getByRole('searchbox');
      await box.pressSequentially('test.js');
      await shows('2 results');
      for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
      await heading('test/b.test.js');
      expect(await box.inputValue()).toBe('');
      await page.goBack();
      await expect.poll(() => box.inputValue()).toBe('test.js');
      await page.goBack();
      await heading('Files that need attention');
      expect(await box.inputValue()).toBe('');
    }));

  /** Calls `check` in one view of each kind. */
  async function inEveryView({ page, open }, check) {
    const hashesOf = (links) => page.locator(links).evaluateAll((all) => all.map(({ hash }) => hash.slice(1)));
    const tabs = await hashesOf('header nav a');
    const [map, , coupling] = tabs.slice(1);
    const pair = coupling.replace('picture', 'pair');
    const routes = [
      ...tabs,
      ...[`${map}&at=src`, `${coupling}&at=starters`, `${pair}&a=src/cart.js&b=src/tax.js`],
      ...[
        'view=file&path=src/cart.js',
        'view=person&name=Olga',
        `view=commit&id=${tip}`,
        'view=left-out',
        'view=search&query=a',
      ],
    ];
    expect(tabs).toHaveLength(8);
    for (const route of routes) {
      await open(route);
      await check(route);
    }
  }

  test.each(['light', 'dark'])('every view passes the accessibility check, when it is %s', (colorScheme) =>
    visit(file, (tools) => inEveryView(tools, async (route) => expect(await tools.violations(), route).toEqual([])), {
      colorScheme,
    }),
  );

  test('every view fits a phone, and every column of numbers is explained', () =>
    visit(
      file,
      (tools) =>
        inEveryView(tools, async (route) => {
          const tooWide = (all) =>
            all.filter((it) => it.getBoundingClientRect().right > innerWidth).map((it) => it.outerHTML);
          expect(await tools.page.locator('main :is(svg, td, p, h1, .map)').evaluateAll(tooWide), route).toEqual([]);
          expect(await tools.page.locator('th.number button:not([title])').allInnerTexts(), route).toEqual([]);
        }),
      { viewport: { width: 360, height: 740 } },
    ));
});
