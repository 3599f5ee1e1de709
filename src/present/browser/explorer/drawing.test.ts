import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUDGETS, cameraAt, LEVELS, levelOf, parseCamera, spellCamera } from './model/camera.js';
import { recountOf } from './model/commands.js';
import { middleOf, overlap, widthOf } from './model/geometry.js';
import { Ground } from './model/ground.js';
import { labelsIn } from './model/labels.js';
import { thingAt } from './model/pick.js';
import { shapesIn } from './model/shapes.js';
import { styleOf } from './model/styles.js';
import { worldOf } from './model/world.js';
import { HATCH, PAPER, rgbOf } from './paint/colours.js';
import { scaleOf } from './paint/shading.js';
import { paintTerrain, raiseTerrain } from './paint/terrain.js';

const BOUNDS = [0, 0, 1e6, 1e6];
const SIZE = { width: 900, height: 600 };

/** From rows of metres, with null for no data. */
function gridOf(rows) {
  const centimetres = rows.flat().flatMap((metres) => (metres === null ? [] : 100 * metres));
  return {
    columns: rows[0].length,
    rows: rows.length,
    bounds: BOUNDS,
    palette: ['vegetation'],
    materials: rows.flat().map((metres) => (metres === null ? -1 : 0)),
    steps: centimetres.map((height, at) => height - (centimetres[at - 1] ?? 0)),
  };
}

const worldWith = (region) =>
  worldOf({
    regions: [
      {
        name: 'r',
        kind: 'scene',
        title: 'R',
        longitude_e6: 7.5e6,
        latitude_e6: 7.5e6,
        bounds: BOUNDS,
        grid: null,
        objects: [],
        ...region,
      },
    ],
  });

const objectOf = (id, layer, geometry, parts, properties = {}) => ({
  id,
  layer,
  geometry,
  title: properties.title ?? null,
  parts: JSON.stringify(parts),
  properties: JSON.stringify(properties),
});

test('height is linear within a triangle, and unknown in one with a corner of no data', () => {
  const ground = new Ground(
    gridOf([
      [0, 100, null],
      [40, 20, 60],
    ]),
  );
  const heights = [
    [0.5, 0],
    [0.75, 0.25],
    [0.25, 0.75],
    [1.25, 0.75],
    [1.75, 0.25],
    [2.01, 1],
  ].map((place) => ground.heightAt(...place));
  expect(heights).toEqual([50, 55, 25, 50, undefined, undefined]);
});

test('at no zoom is a hole painted or raised, and one smaller than a pixel still shows', () => {
  const SIDE = 24;
  const inland = fc.integer({ min: 3, max: SIDE - 4 });
  const holes = fc.array(fc.tuple(inland, inland), { minLength: 1, maxLength: 12 });
  const blanks = [PAPER, HATCH].map((hex) => rgbOf(hex).join());
  fc.assert(
    fc.property(holes, fc.integer({ min: -3, max: 6 }), fc.nat(15), (holes, zoom, shift) => {
      const rowsWith = (some) =>
        Array.from({ length: SIDE }, (_, y) =>
          Array.from({ length: SIDE }, (_, x) => (some.some((it) => it[0] === x && it[1] === y) ? null : 5)),
        );
      const [world, whole] = [holes, []].map((some) => worldWith({ grid: gridOf(rowsWith(some)) }));
      const { groundBox, ground } = world.regions[0];
      const [cellsAPixel, cell] = [2 ** -zoom / 2, widthOf(groundBox) / (SIDE - 1)];
      // No pixel has its centre just on an edge, where rounding would decide.
      const [west, north] = holes[0].map((it, axis) => it - (16.01 + axis / 50 + shift / 16) * cellsAPixel);
      const [left, top, side] = [groundBox.left + west * cell, groundBox.top + north * cell, 32 * cellsAPixel * cell];
      const frame = { box: { left, top, right: left + side, bottom: top + side }, width: 32, height: 32 };
      const [pixels, heights] = [paintTerrain(world, frame), raiseTerrain(world, frame)];
      const filled = [...heights.keys()].filter((at) => {
        const height = ground.heightAt(west + ((at % 32) + 0.5) * cellsAPixel, north + ((at >> 5) + 0.5) * cellsAPixel);
        const isBlank = pixels[4 * at + 3] === 0 || blanks.includes(pixels.slice(4 * at, 4 * at + 3).join());
        return height === undefined && !(isBlank && heights[at] === 0);
      });
      expect(filled).toEqual([]);
      expect(pixels.join()).not.toBe(paintTerrain(whole, frame).join());
    }),
    { seed: 22, numRuns: 200 },
  );
});

test('the legend names no height that the ground lacks', () => {
  const said = (west, east) => scaleOf(worldWith({ grid: gridOf(Array(2).fill([west, east])) }).regions[0]);
  expect([said(5, 5), said(null, null), said(0.25, 0.5)]).toEqual([
    'The ground is level, at 5 m.',
    'No height is known.',
    'Height runs from 0.25 to 0.5 m, with a contour every 0.02 m.',
  ]);
});

test('a scene across the antimeridian is drawn in one piece, with east to the right', () => {
  const objects = [179e6, -179e6].map((longitude, at) => objectOf(`a/${at}`, 'features', 'Point', [[[longitude, 0]]]));
  const [{ things, box }] = worldWith({ bounds: [179e6, 0, -179e6, 1e6], objects }).regions;
  expect(things.map((thing) => (thing.box.left - box.left) / widthOf(box))).toEqual([
    expect.closeTo(0),
    expect.closeTo(1),
  ]);
});

const SQUARE = [
  [
    [0, 0],
    [1e6, 0],
    [1e6, 1e6],
    [0, 1e6],
    [0, 0],
  ],
];

test('the bounds of a multi-geometry are not drawn as if they were its shape', () => {
  const objects = ['Polygon', 'MultiPolygon'].map((type) => objectOf(type, 'structure', type, SQUARE));
  const [whole, bounds] = worldWith({ objects }).regions[0].things.map(styleOf);
  expect([whole.fill, whole.isDashed, bounds.fill, bounds.isDashed]).toEqual([
    expect.any(String),
    undefined,
    undefined,
    true,
  ]);
});

function mapOf(folders, files) {
  const objects = [
    ...folders.map((path) => objectOf(path, 'district', 'Polygon', SQUARE, { path })),
    ...files.map((path) => objectOf(path, 'lot', 'Polygon', SQUARE, { path, revisions: 1 })),
  ];
  return worldWith({
    kind: 'map',
    height: 'revisions',
    commit: 'abc',
    window: 9,
    grid: gridOf(Array(2).fill([1, 1])),
    objects,
  });
}

test('a file whose path is not UTF-8 counts in its folders', () => {
  const files = ['é/a', 'bytes://%C3%A9/%E9', 'bytes://%C3%A9/%FF/b', 'bytes://%E9'];
  const [region] = mapOf(['é', 'bytes://%C3%A9/%FF'], files).regions;
  expect(region.layer('district').map(({ value }) => value)).toEqual([3, 1]);
});

test('a command names any path in a way that can be pasted', () => {
  const [region] = mapOf(['a'], ["a/it's", 'a/100%\n\u202e']).regions;
  expect(region.things.map(recountOf)).toEqual([
    'adit hotspots --rev abc --window 9 --top all -- a',
    "adit hotspots --rev abc --window 9 -- 'a/it'\\''s'",
    'adit hotspots --rev abc --window 9 -- bytes://a/100%25%0A%E2%80%AE',
  ]);
});

test('a map of only the newest commits says so', () => {
  expect(scaleOf(mapOf([], ['a']).regions[0])).toContain('Only the newest 9 commits count.');
});

test('a map of no files opens on its landscape', () => {
  const world = mapOf([], []);
  const [region] = world.regions;
  expect(levelOf({ ...cameraAt('landscape', world, region, undefined, SIZE), ...SIZE }, region)).toBe('landscape');
});

function crowdedMap() {
  const objects = Array.from({ length: 10_000 }, (_, at) => {
    const [x, y] = [1e4 * (at % 100), 1e4 * Math.floor(at / 100)];
    const ring = [
      [x, y],
      [x + 1e4, y],
      [x + 1e4, y + 1e4],
      [x, y + 1e4],
      [x, y],
    ];
    return objectOf(`lots/${at}`, 'lot', 'Polygon', [ring], { path: `f${at}`, revisions: (at * 7_919) % 1_000 });
  });
  return worldWith({ kind: 'map', height: 'revisions', objects });
}

function crowdedScene() {
  const place = (at) => [[[(at * 7_919) % 1e6, (at * 104_729) % 1e6]]];
  return worldWith({
    objects: Array.from({ length: 10_000 }, (_, at) =>
      objectOf(`m/${at}`, 'markers', 'Point', place(at), { title: `${at}` }),
    ),
  });
}

test.each([crowdedMap, crowdedScene])(
  'each level keeps to its budget, and to the selection, with no label on another: %o',
  (make) => {
    const world = make();
    const [region] = world.regions;
    const selected = region.things[5_050];
    const labelled = LEVELS.slice(0, -1).map((level) => {
      const view = { ...cameraAt(level, world, region, selected, SIZE), ...SIZE };
      const project = ([x, y]) => [450 + (x - view.centre[0]) * view.scale, 300 + (y - view.centre[1]) * view.scale];
      const choices = { level, selected, hidden: [] };
      const [shapes, labels] = [shapesIn(world, view, choices), labelsIn(world, view, choices, project)];
      expect(levelOf(view, region)).toBe(level);
      expect(levelOf({ ...parseCamera(spellCamera(view, region), region), ...SIZE }, region)).toBe(level);
      expect(shapes.length).toBeLessThanOrEqual(BUDGETS[level].objects);
      expect(labels.length).toBeLessThanOrEqual(BUDGETS[level].labels);
      expect([shapes, labels].map((drawn) => drawn.some(({ thing }) => thing === selected))).toEqual([true, true]);
      expect(labels.filter((a) => labels.some((b) => a !== b && overlap(a.box, b.box)))).toHaveLength(0);
      expect(thingAt(middleOf(selected.box), view.scale, region, shapes)?.id).toBe(selected.id);
      return labels.length;
    });
    expect(labelled.at(-1)).toBeGreaterThan(10 * labelled[0]);
  },
);
