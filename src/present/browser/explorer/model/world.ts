import type { Explorer } from '../../../../sdk/explorer.js';
import { type Box, boxOf, mercator, type Point } from './geometry.js';
import { Region } from './region.js';

const SECTOR_DEGREES = 30;

export interface World {
  readonly about: Explorer;
  readonly regions: readonly Region[];
  /** The occupied cells of the atlas's grid. */
  readonly sectors: readonly Box[];
  readonly box: Box;
}

function sectorAt(longitude: number, latitude: number): Box {
  const [west, south] = [longitude, latitude].map((it) => SECTOR_DEGREES * Math.floor(it / SECTOR_DEGREES));
  return boxOf([mercator(west!, south!), mercator(west! + SECTOR_DEGREES, south! + SECTOR_DEGREES)]);
}

export function worldOf(about: Explorer): World {
  const degrees = about.regions.map((it) => [it.longitude_e6 / 1e6, it.latitude_e6 / 1e6] as const);
  const regions = about.regions.map((it) => new Region(it));
  const sectors = [...new Map(about.regions.map(({ sector }, at) => [sector, sectorAt(...degrees[at]!)])).values()];
  const corners = sectors.flatMap((box): Point[] => [
    [box.left, box.top],
    [box.right, box.bottom],
  ]);
  return { about, regions, sectors, box: boxOf(corners) };
}

export function regionNearest({ regions }: World, [x, y]: Point): Region {
  const distanceTo = ({ middle }: Region) => Math.hypot(middle[0] - x, middle[1] - y);
  return regions.reduce((best, it) => (distanceTo(it) < distanceTo(best) ? it : best));
}
