import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { BROWSER, violationsIn, visitor } from '../support/browser.js';
import { HISTORY, ODD, report } from '../support/report.js';
import { adit, aditOnPath, clone, folder, listFiles, repository, start, writeFiles } from '../support/rig.js';

const TITLE = '<img src=x onerror=alert(1)> Peak';

const pointAt = (id, coordinates, properties) => ({
  type: 'Feature',
  id,
  properties,
  geometry: { type: 'Point', coordinates },
});
const collection = (features) => JSON.stringify({ type: 'FeatureCollection', features });

/** Five by five vertices, with no data at the middle one. */
const HOLED_GRID = Array.from({ length: 25 }, (_, at) =>
  pointAt(at, [at % 5, 4 - Math.floor(at / 5), 100], {
    terrain_grid_id: 'g',
    terrain_grid_columns: 5,
    terrain_grid_rows: 5,
    material: 'vegetation',
    terrain_grid_column: at % 5,
    terrain_grid_row: Math.floor(at / 5),
    terrain_grid_validity: at === 12 ? 'no_data' : 'valid',
  }),
);

function workspaceAt(root) {
  const [store, file] = [folder(), join(folder(), 'map.html')];
  const run = (line) => adit([...line.split(' '), '--repo', root, '--store', store]);
  return { root, store, file, run, explore: (flags = '') => run(`explore -o ${file}${flags}`) };
}

async function committedScene() {
  const made = workspaceAt(
    writeFiles(folder(), {
      '.adit/scene.yaml':
        'sources: [{ id: land, role: terrain, path: land.geojson }, { id: spots, role: markers, path: spots.geojson }]',
      'land.geojson': collection(HOLED_GRID),
      'spots.geojson': collection([pointAt('peak', [3.5, 3.5], { title: TITLE })]),
    }),
  );
  for (const line of ['editor add', 'editor commit -m One']) await made.run(line);
  return made;
}

function dataOf(file) {
  const [, packed] = /id="explorer">([^<]*)</.exec(readFileSync(file, 'utf8'));
  return JSON.parse(inflateRawSync(Buffer.from(packed, 'base64')));
}

let town;
beforeAll(async () => {
  const keys = {
    author: 'Ann <ann@example.de>',
    write: { 'keys/ann@example.de.pub': '', 'node/@scope/icon@2x.js': '', 'tool/main.zig': 'a' },
  };
  town = workspaceAt(clone((await repository([...HISTORY, keys])).path));
  writeFiles(town.root, { 'web/view.js': '', 'web/new/page.js': '' });
  expect(await town.explore(' --search import')).toMatchObject({ status: 0, stderr: '' });
});

describe.concurrent('adit explore', () => {
  test('writes the same bytes again, with no address in them, and adds nothing to the history', async () => {
    const again = workspaceAt(town.root);
    await again.explore(' --search import');
    expect(readFileSync(again.file).equals(readFileSync(town.file))).toBe(true);
    const text = JSON.stringify(dataOf(town.file));
    expect([text.includes('ann@example'), text.includes('node/@scope/icon@2x.js')]).toEqual([false, true]);
    expect((await again.run('atlas')).stdout).toContain('The atlas has no region');
  });

  test("carries MapLibre's licence", () => {
    const licence = readFileSync('node_modules/maplibre-gl/LICENSE.txt', 'utf8');
    expect(readFileSync(town.file, 'utf8').includes(licence)).toBe(true);
  });

  test('says when a survey is out of date, and keeps the secrets of its links', async () => {
    const links = '[a](redis://token1@example.org/a) [b](redis://example.org/b?key=token2)';
    const { run, explore, file, root } = workspaceAt(writeFiles(folder(), { 'README.md': links }));
    await run('survey');
    await explore();
    const [{ caveats, objects }] = dataOf(file).regions;
    expect([
      caveats,
      JSON.parse(objects.find(({ layer }) => layer === 'features').properties).first_targets.sort(),
    ]).toEqual([[], ['line 1, unsupported: redis://example.org/a', 'line 1, unsupported: redis://example.org/b?…']]);
    writeFiles(root, { 'README.md': '# Mended' });
    await explore();
    expect(dataOf(file).regions[0].caveats).toEqual([expect.stringContaining('This survey is out of date')]);
  });

  test('shows a scene only once it is admitted, and only while its run verifies', async () => {
    const { run, explore, file, store } = await committedScene();
    expect(await explore()).toMatchObject({ status: 3, stderr: expect.stringContaining('SCENE@1 is not shown') });
    expect(existsSync(file)).toBe(false);
    await run('scene-admission');
    expect(await explore()).toMatchObject({ status: 0, stderr: '' });
    const [{ grid, objects }] = dataOf(file).regions;
    expect([grid.materials.indexOf(-1), grid.steps.slice(0, 2), objects.map(({ id }) => id)]).toEqual([
      12,
      [10_000, 0],
      ['spots/peak'],
    ]);
    for (const name of listFiles(store).filter((it) => it.startsWith('blobs/'))) rmSync(join(store, name));
    expect(await explore()).toMatchObject({ status: 3, stderr: expect.stringContaining('does not verify') });
  });

  test('says so if not all the history was read', async () => {
    const { run, explore, file } = workspaceAt(town.root);
    await explore(' --window 2');
    expect([town.file, file].map((it) => dataOf(it).regions[0].window)).toEqual([null, 2]);
    expect((await run('map --window 2')).stdout).toContain('all but the newest 2 commits');
  });

  test('names the cause of a bad request', async () => {
    const { explore } = workspaceAt(town.root);
    expect((await explore(' --base nowhere')).stderr).toMatch(/--base: .*nowhere/);
    expect((await explore(' --height tall')).stderr).toContain('--height');
    expect((await explore(' --each list.yaml --search a')).stderr).toContain('the map of one repository');
  });
});

function toolsFor(page, url) {
  const drawn = () => page.locator('.surface[aria-busy=false]').waitFor();
  const label = (text) => page.locator('.labels span', { hasText: text });
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  return {
    page,
    drawn,
    label,
    follow: (name) => page.getByRole('link', { name, exact: true }).first().click(),
    shows: (text) => page.locator('aside').getByText(text).first().waitFor(),
    isAt: (level) => page.locator('[aria-label=Levels] [aria-current]', { hasText: level }).waitFor(),
    async clickOn(text) {
      await drawn();
      await page.mouse.click(...(await middleOf(label(text))));
    },
    /** Loads a view afresh, as a link that someone was sent. */
    async open(hash) {
      await page.goto('about:blank');
      await page.goto(url + hash);
      await drawn();
    },
    /** What is on the screen, some pixels from the middle of the map. */
    async colourAt(right, down) {
      const [x, y] = await middleOf(page.locator('main'));
      const png = await page.screenshot({ clip: { x: x + right, y: y + down, width: 1, height: 1 } });
      return page.evaluate(
        async (bytes) => {
          const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
          context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
          return [...context.getImageData(0, 0, 1, 1).data];
        },
        [...png],
      );
    },
  };
}

describe.skipIf(!BROWSER).each([
  ['on MapLibre', [], '.maplibregl-canvas'],
  ['with no WebGL', ['--disable-3d-apis'], 'canvas:not(.maplibregl-canvas)'],
])('the explorer %s', (_, flags, canvas) => {
  const visit = visitor(toolsFor, flags);
  const options = { reducedMotion: 'reduce' };

  test('leads from the world to a file, and to evidence that can be counted again', () =>
    visit(
      town.file,
      async ({ page, follow, clickOn, isAt, shows, open, label }) => {
        await page.locator(canvas).waitFor();
        await isAt('Landscape');
        await follow('World');
        await clickOn(/^\w+\d+ files$/);
        await isAt('Landscape');
        await clickOn('core.js');
        await shows('4, which ranks 1 of');
        await follow('web/view.js');
        await follow('line 1');
        await shows('web/view.js imports src/core.js, on line 1.');
        await page.goBack();
        await page.goBack();
        await follow('Object');
        await isAt('Object');
        await follow('How do you know?');
        await page.getByRole('button', { name: 'Zoom out' }).click();

        await open(new URL(page.url()).hash);
        await isAt('Evidence');
        await label('core.js').waitFor();
        const commands = await page.locator('.code').allTextContents();
        const env = { ...aditOnPath(), ADIT_STORE: town.store };
        const results = await Promise.all(commands.map((line) => start('sh', ['-c', line], { cwd: town.root, env })));
        const id = await page.locator('dd code').first().textContent();
        expect(results.map(({ stdout }) => stdout)).toEqual([
          expect.stringMatching(/^ +4 .* src\/core.js$/m),
          expect.stringContaining('verifies'),
          expect.stringContaining(id),
        ]);
        expect(await violationsIn(page)).toEqual([]);
      },
      options,
    ));

  test('finds a name, shows it as text, and lays owners, hits and the change over the map', () =>
    visit(
      town.file,
      async ({ page, follow, shows, label, drawn, open, colourAt }) => {
        await page.getByRole('searchbox').fill('ONERROR src');
        await shows('1 name with');
        await page.keyboard.press('Enter');
        await page.getByRole('heading', { name: ODD.slice('src/'.length) }).waitFor();
        await label('<img src=x').waitFor();
        await open('#path=src/core.js&level=object');
        const plain = await colourAt(20, -30);
        await follow('Owners');
        await shows(/^Ann.*, \d files$/);
        await drawn();
        await expect.poll(() => colourAt(20, -30), { timeout: 30_000 }).not.toEqual(plain);
        await open('#overlay=hits');
        expect(await page.locator('.things li').allTextContents()).toEqual(['web/view.js1 line']);
        await follow('Your change');
        await shows('What is not committed: 2 files');
        await follow('web/new/page.js');
        await page.getByRole('heading', { name: 'web', exact: true }).waitFor();
        await open('#path=tool/main.zig');
        await shows('Not known, since this file was not parsed.');
        await shows('Incomplete: what was left out');
        await open('#path=gone.js&at=nonsense');
        await shows('gone.js is not on this map.');
        expect(await page.locator('img').count()).toBe(0);
      },
      options,
    ));

  test('zooms by the keyboard, goes Back in the middle of a flight, and opens each card at its top', () =>
    visit(
      town.file,
      async ({ page, open }) => {
        await open('#at=0.5_0.3_400');
        await page.locator(canvas).press('+');
        await page.waitForURL(/_800\b/);
        const before = page.url();
        await page.evaluate(async () => {
          const landed = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
          location.hash = 'level=world';
          await landed;
          await new Promise((resolve) => setTimeout(resolve, 200));
          history.back();
          await new Promise((resolve) => setTimeout(resolve, 1_500));
        });
        expect(page.url()).toBe(before);
        await page.locator('.things a').last().click();
        await page.getByRole('link', { name: 'How do you know?' }).waitFor();
        expect(await page.locator('aside').evaluate(({ scrollTop }) => scrollTop)).toBe(0);
      },
      { viewport: { width: 390, height: 360 } },
    ));

  test("keeps a scene's hole on the screen, near and far", async () => {
    const { run, explore, file } = await committedScene();
    await run('scene-admission');
    await explore();
    await visit(
      file,
      async ({ page, open, colourAt, clickOn, shows, follow, drawn }) => {
        const isGreen = ([red, green]) => green - red > 20;
        for (const pixels of [60, 600, 60_000]) {
          await open(`#at=0.5_0.5_${pixels}`);
          expect(isGreen(await colourAt(0, 0))).toBe(false);
        }
        await open('');
        expect(isGreen(await colourAt(-250, 0))).toBe(true);
        await clickOn(TITLE);
        await follow('How do you know?');
        await shows('spots.geojson blake3:');
        if (flags.length > 0) return expect(await page.getByRole('link', { name: '3D' }).count()).toBe(0);
        await page.setViewportSize({ width: 800, height: 300 });
        await follow('3D');
        await drawn();
      },
      options,
    );
  });
});

describe.skipIf(!BROWSER)('the report', () => {
  const visit = visitor(toolsFor);

  test('links a file to its place on the map, and holds no map', async () => {
    const file = await report(['--repo', town.root, '--store', town.store, '--explorer', town.file]);
    expect(readFileSync(file, 'utf8')).not.toContain('maplibre');
    let address;
    await visit(file, async ({ page }) => {
      await page.goto(`${page.url()}#${new URLSearchParams({ view: 'file', path: ODD })}`);
      address = new URL(await page.getByRole('link', { name: 'On the map' }).evaluate((link) => link.href));
    });
    await visit(decodeURIComponent(address.pathname), async ({ page, open }) => {
      await open(address.hash);
      await page.getByRole('heading', { name: ODD.slice('src/'.length) }).waitFor();
    });
  });
});
