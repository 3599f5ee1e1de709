// Reads one GeoJSON file into features.
import { visit } from 'jsonc-parser';
import { grouped, isObject, SCENE_ID } from '../../../src/sdk/index.js';
import { at, Fault, isWhole, LIMITS, type Members, quoted, wellFormed } from '../rules.js';
import { type Geometry, geometryOf } from './geometry.js';

export interface Feature extends Geometry {
  readonly id: string;
  readonly properties: Members;
  /** As it is in the file, with any members that GeoJSON does not define. */
  readonly whole: Members;
}

export interface SceneSource {
  readonly id: string;
  readonly role: string;
  readonly path: string;
  readonly features: readonly Feature[];
}

/** QGIS names GeoJSON's own system unless it is told not to. */
const DEGREES = /^(urn:ogc:def:crs:)?(OGC:[\d.]*:?CRS84|EPSG:[\d.]*:?4326)$/i;
const MAX_TITLE = 160;

const candidate = (cause: string, advice: string) => new Fault('candidate_invalid', cause, advice);

/** Node's own message may name no place, and differs between its versions. */
function lineOfMistake(text: string): number {
  let first: number | undefined;
  const onError = (_code: unknown, _offset: number, _length: number, line: number) => {
    first = line;
    throw new SyntaxError();
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // It stops at the first mistake, or at nesting that is too deep to follow.
  }
  return (first ?? 0) + 1;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Fault(
      'unsupported_format',
      text.trim() === '' ? 'it is empty' : `it is not JSON, from line ${lineOfMistake(text)}`,
      text.trimStart().startsWith('{')
        ? 'Save one FeatureCollection, with no comment and no trailing comma.'
        : 'Export the layer as GeoJSON. No other format is read.',
    );
  }
}

function featuresIn(root: unknown): readonly unknown[] {
  if (isObject(root) && root.crs != null) {
    const name = isObject(root.crs) && isObject(root.crs.properties) ? root.crs.properties.name : root.crs;
    if (typeof name !== 'string' || !DEGREES.test(name))
      throw new Fault(
        'coordinate_mismatch',
        `its "crs" is ${quoted(name)}`,
        'Save the layer in degrees, as EPSG:4326.',
      );
  }
  if (isObject(root) && root.type === 'Feature') return [root];
  if (isObject(root) && root.type === 'FeatureCollection' && Array.isArray(root.features)) return root.features;
  throw new Fault(
    'unsupported_format',
    'it is neither a Feature nor a FeatureCollection',
    'Export the layer as GeoJSON. A bare geometry needs a Feature around it.',
  );
}

function idOf({ id }: Members): string {
  if (Number.isFinite(id) || (typeof id === 'string' && SCENE_ID.test(id))) return String(id);
  if (id != null)
    throw candidate(
      `${quoted(id)} is no id`,
      'Use a number, or up to 96 letters, digits, dots, hyphens and underscores.',
    );
  throw candidate(
    'it has no id',
    'Give each feature an "id" beside its "properties". In QGIS, name a field in the layer option ID_FIELD when you save.',
  );
}

function propertiesOf({ properties = null }: Members): Members {
  if (properties === null) return {};
  if (!isObject(properties)) throw candidate('its "properties" are no object', 'Write {} for none.');
  const isFew = Object.keys(properties).length <= LIMITS.properties;
  if (isFew && Buffer.byteLength(JSON.stringify(properties)) <= LIMITS.property_bytes) return properties;
  throw new Fault('bounds_exceeded', 'it is over the limit of 64 properties, or 64 KiB of them', 'Leave some out.');
}

export function titleOf({ properties: { title, name } }: Pick<Feature, 'properties'>): string | undefined {
  const found = [title, name].find((it): it is string => typeof it === 'string' && it.trim() !== '');
  return found && wellFormed(found);
}

/** A field that was left empty in QGIS is saved as null, and so null counts as absent. */
function checkLabel(feature: Feature): void {
  if (feature.type !== 'Point') throw candidate(`a marker or a label is a Point, not a ${feature.type}`, 'Redraw it.');
  const title = titleOf(feature);
  if (title === undefined || [...title].length > MAX_TITLE)
    throw candidate(`it needs a "title" or a "name", of up to ${MAX_TITLE} characters`, 'Set one in its properties.');
  const { properties } = feature;
  for (const [name, most] of Object.entries({ min_zoom: 24, max_zoom: 24, collision_priority: 1_000 }))
    if (!isWhole(properties[name] ?? 0, 0, most))
      throw candidate(
        `its "${name}" is ${quoted(properties[name])}`,
        `Give a whole number from 0 to ${grouped(most)}.`,
      );
  for (const name of ['category', 'symbol'])
    if (typeof (properties[name] ?? '') !== 'string') throw candidate(`its "${name}" is no text`, 'Put it in quotes.');
  if (Number(properties.min_zoom ?? 0) > Number(properties.max_zoom ?? 24))
    throw candidate('its "min_zoom" is over its "max_zoom"', 'Swap them.');
}

/** What the sources of one scene have used of its limits. */
export class Tally {
  features = 0;
  positions = 0;

  add(what: 'features' | 'positions', count: number): void {
    this[what] += count;
    if (this[what] > LIMITS[what])
      throw new Fault(
        'bounds_exceeded',
        `the scene is over the limit of ${grouped(LIMITS[what])} ${what}`,
        'Simplify it, or split it up.',
      );
  }
}

export function readSource(source: Omit<SceneSource, 'features'>, text: string, tally = new Tally()): SceneSource {
  const ids = new Set<string>();
  function featureOf(whole: unknown, index: number): Feature {
    const id = at({ feature: `number ${index + 1}` }, () => {
      if (!isObject(whole) || whole.type !== 'Feature') throw candidate('it is no Feature', 'Set its "type".');
      return idOf(whole);
    });
    return at({ feature: `"${id}"` }, () => {
      if (ids.has(id)) throw new Fault('duplicate_identity', 'another feature has its id', 'Give each its own.');
      ids.add(id);
      const members = whole as Members;
      const feature = { id, whole: members, properties: propertiesOf(members), ...geometryOf(members.geometry) };
      tally.add('positions', feature.positions.length);
      if (source.role === 'markers' || source.role === 'label') checkLabel(feature);
      return feature;
    });
  }
  return at({ path: source.path }, () => {
    const listed = featuresIn(parsed(text));
    tally.add('features', listed.length);
    return { id: source.id, role: source.role, path: source.path, features: listed.map(featureOf) };
  });
}

/** Does the work for each feature of one role, and places any fault. */
export function eachOf<T>(sources: readonly SceneSource[], role: string, work: (feature: Feature) => T): T[] {
  return sources
    .filter((source) => source.role === role)
    .flatMap(({ path, features }) => features.map((it) => at({ path, feature: `"${it.id}"` }, () => work(it))));
}
