// Paints the ground into pixels: validity, material, hillshade and contours, in that order. Both views use this.
import { type Box, heightOf, overlap, widthOf } from '../model/geometry.js';
import { Triangle } from '../model/ground.js';
import type { Overlay } from '../model/overlays.js';
import type { Region } from '../model/region.js';
import type { World } from '../model/world.js';
import { HATCH, PAPER, type Rgb, rgbOf } from './colours.js';
import { RELIEF, shadingOf } from './shading.js';

/** A part of the chart, and the pixels that it is painted into. */
export interface Frame {
  readonly box: Box;
  readonly width: number;
  readonly height: number;
}

const HATCH_PIXELS = 8;
const [HATCH_RGB, PAPER_RGB, SHADOW] = [rgbOf(HATCH), rgbOf(PAPER), rgbOf('#2b2f4a')];
/** How grey the ground is that an overlay does not mark. */
const FADED = 0.72;

/** The pixels whose centres lie in a box. */
function pixelsOf(box: Box, frame: Frame): Box {
  const step = widthOf(frame.box) / frame.width;
  const edge = (units: number, most: number) => Math.min(most, Math.max(0, Math.ceil(units / step - 0.5)));
  return {
    left: edge(box.left - frame.box.left, frame.width),
    right: edge(box.right - frame.box.left, frame.width),
    top: edge(box.top - frame.box.top, frame.height),
    bottom: edge(box.bottom - frame.box.top, frame.height),
  };
}

/** Calls `visit` with each pixel over a region's grid, and its place there in cells. */
function eachPixel(
  region: Region,
  frame: Frame,
  visit: (x: number, y: number, across: number, down: number) => void,
): void {
  const { groundBox: box, ground } = region;
  const step = widthOf(frame.box) / frame.width;
  const { left, top, right, bottom } = pixelsOf(box, frame);
  const [columnsAUnit, rowsAUnit] = [(ground!.columns - 1) / widthOf(box), (ground!.rows - 1) / heightOf(box)];
  for (let y = top; y < bottom; y++) {
    const down = (frame.box.top + (y + 0.5) * step - box.top) * rowsAUnit;
    for (let x = left; x < right; x++) visit(x, y, (frame.box.left + (x + 0.5) * step - box.left) * columnsAUnit, down);
  }
}

/** For each pixel, the colour of the lot that the overlay marks there. */
function tintsOf({ marks }: Overlay, frame: Frame): (Rgb | undefined)[] {
  const tints = new Array<Rgb | undefined>(frame.width * frame.height).fill(undefined);
  for (const { thing, colour } of marks) {
    if (thing.layer !== 'lot' || !thing.region.isGenerated || !overlap(thing.box, frame.box)) continue;
    const [{ left, top, right, bottom }, rgb] = [pixelsOf(thing.box, frame), rgbOf(colour)];
    for (let y = top; y < bottom; y++) tints.fill(rgb, y * frame.width + left, y * frame.width + right);
  }
  return tints;
}

/** How dark a contour makes a pixel, from 0 to 1. Contours fade where they would crowd. */
function contourAt(triangle: Triangle, metres: Float64Array, interval: number, cellsAPixel: number): number {
  const { corners } = triangle;
  const first = metres[corners[1]!]! - metres[corners[0]!]!;
  const second = metres[corners[2]!]! - metres[corners[1]!]!;
  const pixelsApart = interval / (Math.sqrt(first * first + second * second) * cellsAPixel);
  if (pixelsApart < 3 || pixelsApart === Infinity) return 0;
  // They lie midway between the multiples, since the level lots of a map lie on those.
  const level = triangle.blend(metres) / interval;
  const pixelsAway = Math.abs(level - Math.floor(level) - 0.5) * pixelsApart;
  return Math.max(0, 1 - pixelsAway) * Math.min(1, (pixelsApart - 3) / 6);
}

function paintRegion(
  region: Region,
  frame: Frame,
  tints: (Rgb | undefined)[] | undefined,
  pixels: Uint8ClampedArray,
): void {
  const ground = region.ground!;
  const { colours, light, interval } = shadingOf(region);
  const step = widthOf(frame.box) / frame.width;
  const cellsAPixel =
    step * Math.max((ground.columns - 1) / widthOf(region.groundBox), (ground.rows - 1) / heightOf(region.groundBox));
  const triangle = new Triangle();
  eachPixel(region, frame, (x, y, across, down) => {
    const at = y * frame.width + x;
    const blank = (x + y) % HATCH_PIXELS === 0 ? HATCH_RGB : PAPER_RGB;
    pixels[4 * at + 3] = 255;
    if (!ground.locate(across, down, triangle)) return pixels.set(blank, 4 * at);
    // A hole that is smaller than the pixel still shows, as that much paper.
    const known = cellsAPixel > 0.5 ? ground.shareWithData(across, down, cellsAPixel / 2) : 1;
    const sun = triangle.blend(light);
    const ink = 0.22 * contourAt(triangle, ground.metres, interval, cellsAPixel);
    for (let channel = 0; channel < 3; channel++) {
      let value = triangle.blend(colours, 3, channel);
      if (tints) value = tints[at]?.[channel] ?? value + FADED * (PAPER_RGB[channel]! - 14 - value);
      value += sun > 0 ? 0.42 * sun * (255 - value) : 0.52 * sun * (value - SHADOW[channel]!);
      value *= 1 - ink;
      pixels[4 * at + channel] = blank[channel]! + known * (value - blank[channel]!);
    }
  });
}

const groundsIn = ({ regions }: World, { box }: Frame) =>
  regions.filter((it) => it.ground && overlap(it.groundBox, box));

/** As RGBA. Outside every grid nothing is known, and the pixels stay clear. */
export function paintTerrain(world: World, frame: Frame, overlay?: Overlay): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(4 * frame.width * frame.height);
  const tints = overlay && tintsOf(overlay, frame);
  for (const region of groundsIn(world, frame))
    paintRegion(region, frame, region.isGenerated ? tints : undefined, pixels);
  return pixels;
}

/** Each pixel's height, in units of the chart. A hole goes down to the floor, where it is painted as a hole. */
export function raiseTerrain(world: World, frame: Frame): Float32Array {
  const heights = new Float32Array(frame.width * frame.height);
  const triangle = new Triangle();
  for (const region of groundsIn(world, frame)) {
    const [low, high] = shadingOf(region).range;
    const unitsAMetre = (RELIEF * widthOf(region.groundBox)) / (high - low);
    eachPixel(region, frame, (x, y, across, down) => {
      if (region.ground!.locate(across, down, triangle))
        heights[y * frame.width + x] = (triangle.blend(region.ground!.metres) - low) * unitsAMetre;
    });
  }
  return heights;
}
