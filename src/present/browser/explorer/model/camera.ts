// Where the viewer looks from, and the level of detail that goes with it. None of this enters an id.
import { type Box, boxAround, heightOf, middleOf, type Point, widthOf } from './geometry.js';
import type { Region, Thing } from './region.js';
import type { World } from './world.js';

export interface Camera {
  readonly centre: Point;
  /** Pixels to a unit of the chart. */
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface View extends Camera, Size {}

export const [LEAST_SCALE, MOST_SCALE] = [200, 2 ** 26];

/** How much each level may draw at once. */
export const BUDGETS = {
  world: { objects: 512, labels: 70 },
  atlas: { objects: 768, labels: 90 },
  landscape: { objects: 1_536, labels: 120 },
  neighbourhood: { objects: 2_560, labels: 170 },
  object: { objects: 4_096, labels: 256 },
  evidence: { objects: 4_096, labels: 256 },
};

export type Level = keyof typeof BUDGETS;
export const LEVELS = Object.keys(BUDGETS) as Level[];

/** How many times closer than the whole region each level starts, and where its link leads. */
const NEARNESS = {
  atlas: { from: 0.3, usual: 0.42 },
  landscape: { from: 0.6, usual: 1 },
  neighbourhood: { from: 1.8, usual: 3 },
  object: { from: 5.5, usual: 7 },
};

/** The pixels that a lot gets when it is looked at. */
const LOT_PIXELS = 130;
const LOTS_FOR_EVERY_LEVEL = 2_000;

export const boxInView = ({ centre, scale, width, height }: View) => boxAround(centre, width / scale, height / scale);

const scaleToFit = (box: Box, { width, height }: Size) =>
  Math.min(MOST_SCALE, 0.94 * Math.min(width / widthOf(box), height / heightOf(box)));

/** A map of a few files has less to close in on. */
function nearnessIn(region: Region, times: number): number {
  if (!region.isGenerated || times <= 1) return times;
  const lots = Math.max(1, region.layer('lot').length);
  return times ** Math.min(1, Math.log(1 + lots) / Math.log(LOTS_FOR_EVERY_LEVEL));
}

export function levelOf(view: View, region: Region): Level {
  const nearness = view.scale / scaleToFit(region.box, view);
  return (
    (Object.entries(NEARNESS).findLast(([, { from }]) => nearness >= nearnessIn(region, from))?.[0] as
      | Level
      | undefined) ?? 'world'
  );
}

/** Near enough to read it, and far enough to see what is round it. */
export function cameraOn({ box, region, form, layer }: Thing, size: Size): Camera {
  const whole = scaleToFit(region.box, size);
  const fitting = form === 'dot' ? nearnessIn(region, NEARNESS.object.usual) * whole : 0.85 * scaleToFit(box, size);
  const wanted = layer === 'lot' ? LOT_PIXELS / Math.sqrt(widthOf(box) * heightOf(box)) : fitting;
  const scale = Math.min(fitting, wanted);
  return scale > whole ? { centre: middleOf(box), scale } : { centre: region.middle, scale: whole };
}

/** The nearer levels close in on the thing, or else on the highest ground. */
export function cameraAt(level: Level, world: World, region: Region, thing: Thing | undefined, size: Size): Camera {
  const whole = scaleToFit(region.box, size);
  if (level === 'world')
    return { centre: middleOf(world.box), scale: Math.min(scaleToFit(world.box, size), 0.25 * whole) };
  if (level === 'atlas' || level === 'landscape')
    return { centre: region.middle, scale: NEARNESS[level].usual * whole };
  const focus = thing ?? region.layer('lot')[0] ?? region.layer('markers')[0];
  const centre = middleOf((focus ?? region).box);
  if (level === 'neighbourhood') return { centre, scale: nearnessIn(region, NEARNESS.neighbourhood.usual) * whole };
  return {
    centre,
    scale: Math.max(nearnessIn(region, NEARNESS.object.usual) * whole, focus ? cameraOn(focus, size).scale : 0),
  };
}

/** In the region's own terms, so that a link still holds when the atlas has other regions. */
export function spellCamera({ centre: [x, y], scale }: Camera, { box }: Region): string {
  const width = widthOf(box);
  const digits = Math.max(3, Math.ceil(Math.log10(scale * width)) + 1);
  const shares = [(x - box.left) / width, (y - box.top) / width].map((it) => it.toFixed(digits));
  return [...shares, Math.round(scale * width)].join('_');
}

export function parseCamera(text: string | undefined, { box }: Region): Camera | undefined {
  const [x = Number.NaN, y = Number.NaN, pixels = Number.NaN] = text?.split('_').map(Number) ?? [];
  const width = widthOf(box);
  const camera = { centre: [box.left + x * width, box.top + y * width] as const, scale: pixels / width };
  if (!camera.centre.every((it) => Math.abs(it) < 2) || !(pixels > 0)) return undefined;
  return { ...camera, scale: Math.min(MOST_SCALE, Math.max(LEAST_SCALE, camera.scale)) };
}
