// What the address says: the region, the selection and the overlay. All of a view is there, so every view has a link.
import type { Explorer } from '../../../sdk/explorer.js';
import { inflated } from '../report/data/inflate.js';
import { currentRoute, href, type Route, type Target } from '../report/data/route.js';
import { filesOverlay, type Overlay, ownersOf, searchNames } from './model/overlays.js';
import type { Region, Thing } from './model/region.js';
import { worldOf } from './model/world.js';

const explorer: Explorer = JSON.parse(inflated(document.getElementById('explorer')!.textContent!));
export const world = worldOf(explorer);

const regionNamed = (name: string | null | undefined) => world.regions.find(({ about }) => about.name === name);

/** A path with no region is of the repository's own map, so that others can link to a file. */
export const regionIn = ({ region, path }: Route): Region =>
  regionNamed(region ?? (path === undefined ? explorer.opens : 'map')) ?? world.regions[0]!;

export function selectedIn(route: Route): Thing | undefined {
  const region = regionIn(route);
  if (route.region !== undefined && route.region !== region.about.name) return undefined;
  return route.path === undefined ? region.withId(route.object ?? '') : region.at(route.path);
}

export function overlayIn({ q, overlay }: Route, region: Region): Overlay | undefined {
  if (q?.trim()) return searchNames(world, q);
  if (overlay === 'owners') return ownersOf(region);
  const files = explorer.overlays.find(({ id }) => id === overlay);
  return files && filesOverlay(world, files);
}

export const hiddenIn = ({ hide }: Route) => hide?.split(' ') ?? [];

/** The present view, with these changes. */
export const hrefWith = (changes: Target) => href({ ...currentRoute(), ...changes });

/** With no `at`, the camera goes to what is selected. */
export const selecting = (region: Region, thing?: Thing): Target => ({
  region: region.about.name,
  path: thing?.path,
  object: thing?.path === undefined ? thing?.id : undefined,
  at: undefined,
  level: undefined,
  evidence: undefined,
});
