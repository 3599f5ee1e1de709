import type { Feature } from './geojson/source.js';
import { Fault, quoted } from './rules.js';

const CLASSES = new Map([
  ['LineString', ['river_candidate', 'stream_candidate', 'seasonal_runoff_candidate']],
  ['Polygon', ['river_area_candidate', 'wetland_candidate']],
]);

export function waterClassOf({ type, properties: { water_class } }: Feature): string {
  const classes = CLASSES.get(type);
  if (!classes)
    throw new Fault(
      'water_invalid',
      `water is a LineString or a Polygon, not a ${type}`,
      'Redraw it. In QGIS, "Multipart to singleparts" splits a multi-geometry.',
    );
  if (typeof water_class === 'string' && classes.includes(water_class)) return water_class;
  throw new Fault(
    'water_invalid',
    water_class == null ? 'it has no "water_class"' : `a ${type} cannot have the "water_class" ${quoted(water_class)}`,
    `Use one of ${classes.join(', ')}.`,
  );
}
