// A region and its objects, placed on the chart.
import type { Bounds, ExplorerObject, ExplorerRegion } from '../../../../sdk/explorer.js';
import { append } from '../../../../sdk/helpers/lists.js';
import { NOT_UTF8, spelledPath, stepsOf } from '../../report/data/names.js';
import { type Box, boxAround, boxOf, mercator, middleOf, type Point } from './geometry.js';
import { Ground } from './ground.js';

const FULL_TURN = 360e6;
/** In microdegrees: a scene of one point still needs some ground round it. */
const LEAST_SPAN = 1_000;
/** Every region is fitted into a square of this side, since the atlas's places are 15° apart. */
const ROOM = 13.5 / 360;

export type Form = 'dot' | 'line' | 'area';

export interface Thing extends Omit<ExplorerObject, 'parts' | 'properties'> {
  readonly region: Region;
  readonly form: Form;
  /** Whether `parts` are its shape. If not, admission kept only its bounds. */
  readonly isWhole: boolean;
  readonly parts: readonly (readonly Point[])[];
  readonly box: Box;
  readonly properties: Readonly<Record<string, unknown>>;
  /** Of a generated scene's lot or district. */
  readonly path: string | undefined;
  /** What to call it, as safe text. */
  readonly name: string;
  /** What a lot's height stands for, or the sum of those in a district. */
  value: number | undefined;
}

/** A path that is not UTF-8 is escaped as a whole, though its folder may be plain text. */
export function folderOf(path: string): string {
  const folder = stepsOf(path).slice(0, -1).join('/');
  if (!path.startsWith(NOT_UTF8)) return folder;
  try {
    return decodeURIComponent(folder);
  } catch {
    return NOT_UTF8 + folder;
  }
}

/** Whether an email address was taken out of a path, which then names no real file. */
export const isMasked = (path: string) => /\[address \d+\]/.test(path);

/** The highest first. */
export const byValue = (a: Thing, b: Thing) => (b.value ?? -1) - (a.value ?? -1);

const FORMS: Readonly<Record<string, Form>> = { Point: 'dot', LineString: 'line', Polygon: 'area' };

export class Region {
  readonly about: ExplorerRegion;
  readonly box: Box;
  readonly ground: Ground | undefined;
  readonly groundBox: Box;
  readonly things: readonly Thing[];
  /** Chart units to a microdegree of latitude. */
  readonly unit: number;
  readonly #byId: ReadonlyMap<string, Thing>;
  readonly #byPath = new Map<string, Thing>();
  readonly #byLayer = new Map<string, Thing[]>();
  readonly #links = new Map<string, Thing[]>();
  readonly #toChart: (position: readonly number[]) => Point;

  constructor(about: ExplorerRegion) {
    this.about = about;
    const [west, south, east, north] = about.bounds;
    const eastOfWest = (longitude: number) => longitude - west + (longitude < west ? FULL_TURN : 0);
    const narrowing = Math.cos((((south + north) / 2e6) * Math.PI) / 180);
    const [wide, high] = [eastOfWest(east) * narrowing, north - south];
    const [x, y] = mercator(about.longitude_e6 / 1e6, about.latitude_e6 / 1e6);
    const unit = ROOM / Math.max(wide, high, LEAST_SPAN);
    this.unit = unit;
    this.box = boxAround([x, y], Math.max(wide * unit, ROOM / 20), Math.max(high * unit, ROOM / 20));
    this.#toChart = ([longitude, latitude]) => [
      x + (eastOfWest(longitude!) * narrowing - wide / 2) * unit,
      y + (north - latitude! - high / 2) * unit,
    ];
    this.ground = about.grid ? new Ground(about.grid) : undefined;
    this.groundBox = this.#boxOf(about.grid?.bounds ?? about.bounds);
    this.things = about.objects.map((object) => this.#place(object));
    this.#byId = new Map(this.things.map((thing) => [thing.id, thing]));
    this.#index();
  }

  /** Whether adit made it, from a repository or a survey. Only then are paths and links understood. */
  get isGenerated(): boolean {
    return this.about.kind !== 'scene';
  }

  #boxOf([west, south, east, north]: Bounds): Box {
    return boxOf([this.#toChart([west, north]), this.#toChart([east, south])]);
  }

  #place(object: ExplorerObject): Thing {
    const parts = (JSON.parse(object.parts) as number[][][]).map((part) => part.map(this.#toChart));
    const properties = JSON.parse(object.properties);
    const path: string | undefined = this.isGenerated ? properties.path : undefined;
    const { id, layer, geometry, title, facts } = object;
    return {
      id,
      layer,
      geometry,
      title,
      facts,
      parts,
      properties,
      path,
      region: this,
      form: FORMS[geometry] ?? 'area',
      isWhole: geometry in FORMS,
      box: boxOf(parts[0]!),
      name: spelledPath(path === undefined ? (title ?? id) : stepsOf(path).at(-1)!),
      value: layer === 'lot' && this.isGenerated ? properties[this.about.height!] : undefined,
    };
  }

  #index(): void {
    for (const thing of this.things) {
      append(this.#byLayer, thing.layer, thing);
      if (thing.path !== undefined) this.#byPath.set(thing.path, thing);
      const { from, to, over } = this.isGenerated ? thing.properties : ({} as Thing['properties']);
      for (const end of [from, to, over]) if (typeof end === 'string') append(this.#links, end, thing);
    }
    for (const { path, value } of this.layer('lot')) {
      if (value === undefined) continue;
      for (const district of this.foldersOf(path!)) district.value = (district.value ?? 0) + value;
    }
    const weigh = (thing: Thing) => Math.min(...this.endsOf(thing).map(({ value }) => value ?? 0));
    for (const road of this.isGenerated ? this.layer('road') : []) road.value = weigh(road);
    for (const link of this.isGenerated ? this.layer('connector') : []) link.value = link.properties.together as number;
    for (const things of this.#byLayer.values()) things.sort(byValue);
  }

  get layers(): string[] {
    return [...this.#byLayer.keys()];
  }

  /** In a generated scene, the weightiest first. */
  layer(name: string): readonly Thing[] {
    return this.#byLayer.get(name) ?? [];
  }

  withId(id: string): Thing | undefined {
    return this.#byId.get(id);
  }

  at(path: string): Thing | undefined {
    return this.#byPath.get(path);
  }

  /** The districts that a path lies in, from the outermost. The path itself need not be on the map. */
  foldersOf(path: string): Thing[] {
    const folders = [];
    for (let at = folderOf(path); at !== ''; at = folderOf(at)) if (this.at(at)) folders.push(this.at(at)!);
    return folders.reverse();
  }

  /** The roads, connectors and weather of a lot. */
  linksOf({ path }: Thing): readonly Thing[] {
    return this.#links.get(path!) ?? [];
  }

  /** The two lots that a road or a connector joins. */
  endsOf({ properties: { from, to } }: Thing): Thing[] {
    return [from, to].flatMap((end) => (typeof end === 'string' && this.at(end)) || []);
  }

  get middle(): Point {
    return middleOf(this.box);
  }
}
