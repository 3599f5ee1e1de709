// The colour and the light at each vertex of a region's ground, worked out once.
import { tickStep } from 'd3-array';
import { counted, grouped } from '../../../../kernel/core/words.js';
import { heightOf, widthOf } from '../model/geometry.js';
import type { Ground } from '../model/ground.js';
import type { Region } from '../model/region.js';
import { channelAt, rampOf, rgbOf } from './colours.js';

const CONTOURS = 16;
/** The ground is drawn as if its range of heights were this share of its width. */
export const RELIEF = 0.075;
/** Gentler ground is shaded as if it had this slope, but is made at most so many times steeper. */
const [USUAL_SLOPE, MOST_STEEPENING] = [0.6, { authored: 5, generated: 1.25 }];
/** Ground that is all low must not be coloured as if it had peaks: this is 16 revisions. */
const LEAST_TOP_OF_A_MAP = 400;

interface Shading {
  /** Red, green and blue for each vertex. */
  readonly colours: Uint8ClampedArray;
  /** From -1 in full shadow to 1 in full sun. Level ground has 0. */
  readonly light: Float32Array;
  /** The metres from one contour to the next. */
  readonly interval: number;
  /** The metres at the two ends of the ramps. */
  readonly range: readonly [low: number, high: number];
}

/** The metres gained in a step, from the neighbours that have data. */
function riseAt({ metres }: Ground, at: number, step: number, hasBefore: boolean, hasAfter: boolean): number {
  const before = hasBefore ? metres[at - step]! : Number.NaN;
  const after = hasAfter ? metres[at + step]! : Number.NaN;
  if (Number.isNaN(before)) return Number.isNaN(after) ? 0 : after - metres[at]!;
  return Number.isNaN(after) ? metres[at]! - before : (after - before) / 2;
}

function lightOn({ ground, groundBox, isGenerated }: Region, span: number): Float32Array {
  const { columns, rows, materials } = ground!;
  const unitsAMetre = (RELIEF * widthOf(groundBox)) / span;
  const eastward = (unitsAMetre * (columns - 1)) / widthOf(groundBox);
  const southward = (unitsAMetre * (rows - 1)) / heightOf(groundBox);
  const [east, south] = [new Float32Array(materials.length), new Float32Array(materials.length)];
  let [squares, count] = [0, 0];
  for (let at = 0; at < materials.length; at++) {
    if (materials[at]! < 0) continue;
    east[at] = eastward * riseAt(ground!, at, 1, at % columns > 0, at % columns < columns - 1);
    south[at] = southward * riseAt(ground!, at, columns, at >= columns, at < materials.length - columns);
    squares += east[at]! ** 2 + south[at]! ** 2;
    count++;
  }
  const steepening = Math.min(
    MOST_STEEPENING[isGenerated ? 'generated' : 'authored'],
    Math.max(1, USUAL_SLOPE / Math.sqrt(squares / count)),
  );
  // The sun is in the north-west, so ground that rises towards the south-east faces it.
  return east.map(
    (rise, at) => ((rise + south[at]!) * Math.SQRT1_2) / Math.sqrt(rise ** 2 + south[at]! ** 2 + steepening ** -2),
  );
}

function shade(region: Region): Shading {
  const ground = region.ground!;
  const { materials, metres } = ground;
  const [low, high] = region.isGenerated
    ? [0, Math.max(ground.highest, LEAST_TOP_OF_A_MAP)]
    : [ground.lowest, ground.highest];
  const span = high - low || 1;
  const ramps = ground.palette.map((material, index) => rampOf(material, index).map(rgbOf));
  const colours = new Uint8ClampedArray(3 * metres.length);
  for (let at = 0; at < metres.length; at++)
    for (let channel = 0; channel < 3 && materials[at]! >= 0; channel++)
      colours[3 * at + channel] = channelAt(ramps[materials[at]!]!, (metres[at]! - low) / span, channel);
  return { colours, light: lightOn(region, span), interval: tickStep(0, span, CONTOURS), range: [low, low + span] };
}

const shadings = new WeakMap<Region, Shading>();

export function shadingOf(region: Region): Shading {
  if (!shadings.has(region)) shadings.set(region, shade(region));
  return shadings.get(region)!;
}

/** What the legend says of a region's heights. */
export function scaleOf(region: Region): string {
  const { kind, height, window } = region.about;
  const { lowest, highest, materials } = region.ground!;
  if (materials.every((material) => material < 0)) return 'No height is known.';
  if (kind === 'survey') return `Height is the square root of a file's ${height}, smoothed.`;
  if (kind === 'map') {
    const read = window === null ? '' : ` Only the newest ${counted(window, 'commit counts', 'commits count')}.`;
    return `Height is the square root of a file's ${height}, smoothed.${read} Source gets more ground than other files.`;
  }
  if (lowest === highest) return `The ground is level, at ${grouped(lowest)} m.`;
  const [low, high, interval] = [lowest, highest, shadingOf(region).interval].map(grouped);
  return `Height runs from ${low} to ${high} m, with a contour every ${interval} m.`;
}
