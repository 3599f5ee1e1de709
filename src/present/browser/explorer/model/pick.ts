import { areaOf, distanceToLine, holds, isInside, type Point } from './geometry.js';
import type { Region, Thing } from './region.js';
import type { Shape } from './shapes.js';

const REACH_PIXELS = { dot: 10, line: 5 };

/** What a click means: a dot or an authored line that is drawn near it, or else the smallest area that it is in. */
export function thingAt(point: Point, scale: number, region: Region, drawn: readonly Shape[]): Thing | undefined {
  const near = drawn.findLast(({ thing, form, parts }) => {
    // Roads cross every lot of a map, and are reached from the lots at their ends.
    if (!thing || form === 'area' || (form === 'line' && thing.region.isGenerated)) return false;
    return distanceToLine(parts[0]!, point) * scale <= REACH_PIXELS[form];
  });
  if (near) return near.thing;
  const areas = region.things.filter(
    ({ form, layer, box, parts }) =>
      form === 'area' && layer !== 'terrain' && holds(box, point) && isInside(parts, point),
  );
  // A lot may be all of its district.
  return areas.sort(
    (a, b) => areaOf(a.box) - areaOf(b.box) || Number(b.layer === 'lot') - Number(a.layer === 'lot'),
  )[0];
}
