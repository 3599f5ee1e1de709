// Writes features as GeoJSON, and a scene's worth of them as a candidate.
import { digestJson, type FoundScene } from '../../../src/sdk/index.js';

export interface Box {
  readonly west_e6: number;
  readonly south_e6: number;
  readonly east_e6: number;
  readonly north_e6: number;
}

export interface Layer {
  readonly id: string;
  readonly role: string;
  readonly features: readonly string[];
}

/** A path may hold any byte, and an id may not. */
export const idFor = (...paths: string[]) => digestJson(JSON.stringify(paths)).slice(-16);

export const middleOf = ({ west_e6, south_e6, east_e6, north_e6 }: Box) =>
  [Math.floor((west_e6 + east_e6) / 2), Math.floor((south_e6 + north_e6) / 2)] as const;

const degrees = (position: readonly number[]) => position.map((it) => it / 1e6);

export function plot(id: string, box: Box, properties: object, more: object = {}): string {
  const { west_e6: west, south_e6: south, east_e6: east, north_e6: north } = box;
  const ring = [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
    [west, south],
  ].map(degrees);
  return JSON.stringify({
    type: 'Feature',
    id,
    properties,
    ...more,
    geometry: { type: 'Polygon', coordinates: [ring] },
  });
}

export function line(id: string, ends: readonly Box[], properties: object): string {
  const coordinates = ends.map((box) => degrees(middleOf(box)));
  return JSON.stringify({ type: 'Feature', id, properties, geometry: { type: 'LineString', coordinates } });
}

export function point(id: string, box: Box, properties: object): string {
  const coordinates = degrees(middleOf(box));
  return JSON.stringify({ type: 'Feature', id, properties, geometry: { type: 'Point', coordinates } });
}

export function candidateOf(label: string, layers: readonly Layer[]): FoundScene {
  const sources = layers.map(({ id, role, features }) => {
    const text = `{"type":"FeatureCollection","features":[\n${features.join(',\n')}\n]}\n`;
    const digest = digestJson(text);
    return {
      id,
      role,
      path: `${id}.geojson`,
      cited_digest: digest,
      found_digest: digest,
      bytes: Buffer.byteLength(text),
      text,
    };
  });
  const id = digestJson(sources.map(({ id, role, cited_digest }) => [id, role, cited_digest]));
  return {
    package: {
      asked: label,
      label,
      authority: 'candidate_only',
      cited_id: id,
      found_id: id,
      snapshot_id: id,
      parent_id: null,
      previous_id: null,
    },
    sources,
  };
}
