import { isObject } from '../../../src/sdk/index.js';
import { Fault, quoted } from '../rules.js';
import type { Position } from './bounds.js';

export interface Geometry {
  readonly type: string;
  /** Of every part, in the file's order. */
  readonly positions: readonly Position[];
  /** A point's one position, a line's, or each ring's. Null where only the bounds are kept. */
  readonly parts: readonly (readonly Position[])[] | null;
}

const MOST_NESTING = 8;

const invalid = (cause: string, advice: string) => new Fault('geometry_invalid', cause, advice);

/** Adding 0 turns -0 into 0. */
const microdegrees = (degrees: number) => Math.round(degrees * 1e6) + 0;

function positionOf(value: unknown): Position {
  if (!Array.isArray(value) || value.length < 2 || value.length > 3 || !value.every(Number.isFinite))
    throw invalid(`${quoted(value)} is no position`, 'Write [longitude, latitude], as numbers, with any height last.');
  const [longitude, latitude, metres] = value as [number, number, number?];
  const position = [microdegrees(longitude), microdegrees(latitude), metres] as const;
  if (Math.abs(position[0]) <= 180e6 && Math.abs(position[1]) <= 90e6) return position;
  const isSwapped = Math.abs(longitude) <= 90 && Math.abs(latitude) <= 180;
  throw new Fault(
    'coordinate_mismatch',
    `the position ${quoted(value)} is not within ±180 and ±90`,
    isSwapped
      ? 'Put the longitude first.'
      : Math.abs(longitude) <= 540 && Math.abs(latitude) <= 90
        ? 'Add or subtract 360 from the longitude. A scene may cross the antimeridian.'
        : 'Save the layer in degrees, as EPSG:4326.',
  );
}

function listOf(value: unknown, least: number, what: string): readonly unknown[] {
  if (Array.isArray(value) && value.length >= least) return value;
  throw invalid(what, 'Draw it again, or delete the feature.');
}

const lineOf = (value: unknown) => listOf(value, 2, 'a line needs two positions or more').map(positionOf);

function ringOf(value: unknown): Position[] {
  const ring = listOf(value, 4, 'a ring needs four positions or more').map(positionOf);
  const [first, last] = [ring[0]!, ring.at(-1)!];
  if (first[0] === last[0] && first[1] === last[1]) return ring;
  throw invalid('a ring is not closed', 'End it with its first position.');
}

const PARTS = new Map<unknown, (coordinates: unknown) => Position[][]>([
  ['Point', (value) => [[positionOf(value)]]],
  ['LineString', (value) => [lineOf(value)]],
  ['Polygon', (value) => listOf(value, 1, 'a polygon needs a ring').map(ringOf)],
]);

export function geometryOf(value: unknown, depth = 0): Geometry {
  if (!isObject(value)) throw invalid('it has no geometry', 'Draw one, or delete the feature.');
  const type = typeof value.type === 'string' ? value.type : '';
  const [single, multiple] = [PARTS.get(type), PARTS.get(type.replace(/^Multi/, ''))];
  if (single) {
    const parts = single(value.coordinates);
    return { type, positions: parts.flat(), parts };
  }
  // QGIS saves every shape of most layers as a multi-geometry.
  if (multiple && Array.isArray(value.coordinates) && value.coordinates.length === 1)
    return geometryOf({ type: type.slice('Multi'.length), coordinates: value.coordinates[0] });
  if (multiple)
    return {
      type,
      positions: listOf(value.coordinates, 1, `a ${type} is empty`).flatMap(multiple).flat(),
      parts: null,
    };
  if (type !== 'GeometryCollection')
    throw invalid(`${quoted(value.type)} is no type of geometry`, 'Use Point, LineString or Polygon.');
  if (depth === MOST_NESTING)
    throw new Fault('bounds_exceeded', `collections are nested over ${MOST_NESTING} deep`, 'Flatten them.');
  const members = listOf(value.geometries, 1, 'a GeometryCollection is empty');
  return { type, positions: members.flatMap((member) => geometryOf(member, depth + 1).positions), parts: null };
}
