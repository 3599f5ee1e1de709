// How each layer is drawn.
import type { Thing } from './region.js';

export interface Style {
  /** Higher is drawn later. */
  readonly order: number;
  readonly stroke: string;
  readonly width: number;
  readonly fill?: string;
  readonly isDashed?: boolean;
  /** Of a dot. */
  readonly radius?: number;
}

const INK = '#26231f';

const AUTHORED: Readonly<Record<string, Style>> = {
  hydrology: { order: 1, stroke: '#3d86bd', width: 1.6, fill: 'rgba(104,170,214,0.7)' },
  wetland_candidate: { order: 1, stroke: '#4f9aa8', width: 1, fill: 'rgba(120,186,190,0.4)', isDashed: true },
  seasonal_runoff_candidate: { order: 1, stroke: '#3d86bd', width: 1.2, isDashed: true },
  river_candidate: { order: 1, stroke: '#3d86bd', width: 2.6 },
  terrain_control: { order: 2, stroke: 'rgba(120,90,50,0.3)', width: 0.8, isDashed: true, radius: 2 },
  features: { order: 3, stroke: 'rgba(70,90,50,0.6)', width: 1, fill: 'rgba(150,180,110,0.15)' },
  district: { order: 4, stroke: 'rgba(120,60,130,0.55)', width: 1.2, isDashed: true },
  lot: { order: 5, stroke: 'rgba(60,50,40,0.5)', width: 0.8 },
  structure: { order: 6, stroke: '#5d554c', width: 0.8, fill: 'rgba(93,85,76,0.7)' },
  construction: { order: 6, stroke: '#c98a12', width: 1.4, fill: 'rgba(240,190,70,0.3)', isDashed: true },
  boundary: { order: 7, stroke: 'rgba(70,45,80,0.85)', width: 2 },
  utility: { order: 8, stroke: '#7a6fb0', width: 1, isDashed: true },
  road: { order: 9, stroke: '#fffdf6', width: 1.8 },
  railway: { order: 10, stroke: '#3a3530', width: 1.6, isDashed: true },
  highway: { order: 11, stroke: '#d9662c', width: 2.8 },
  connector: { order: 12, stroke: '#8a2be2', width: 1.4, isDashed: true },
  terrain: { order: 13, stroke: '#fff', width: 1, fill: '#8a6a3f', radius: 3 },
  markers: { order: 14, stroke: '#fff', width: 1.5, fill: INK, radius: 4 },
  beacon: { order: 14, stroke: '#fff', width: 1.5, fill: '#e0a010', radius: 5 },
};

export const GENERATED = {
  lot: { order: 2, stroke: 'rgba(40,35,25,0.2)', width: 0.7 },
  district: { order: 4, stroke: 'rgba(40,32,24,0.5)', width: 1 },
  boundary: { order: 5, stroke: 'rgba(40,32,24,0.85)', width: 1.8 },
  road: { order: 6, stroke: 'rgba(255,255,255,0.45)', width: 0.8 },
  connector: { order: 7, stroke: 'rgba(98,30,170,0.55)', width: 1.1, isDashed: true },
  /** Weather. */
  features: { order: 8, stroke: 'rgba(255,255,255,0.8)', width: 2, fill: 'rgba(128,142,160,0.55)', radius: 9 },
} satisfies Record<string, Style>;

export const LONE_ROAD: Style = { ...GENERATED.road, stroke: 'rgba(255,255,255,0.9)', width: 1.8 };
export const WIDE_LOT: Style = { ...GENERATED.lot, stroke: 'rgba(40,35,25,0.4)', width: 1 };
const STORM = 'rgba(48,54,80,0.8)';
/** With no fill, since what lies within them is not known. */
export const ONLY_BOUNDS: Style = { order: 2, stroke: 'rgba(90,85,78,0.7)', width: 1, isDashed: true };
export const SECTOR: Style = { order: 0, stroke: 'rgba(60,70,80,0.3)', width: 1 };
export const SELECTED: Style = { order: 30, stroke: '#101010', width: 3, radius: 8 };
export const SELECTED_LINKS = {
  road: { order: 20, stroke: 'rgba(20,22,28,0.55)', width: 1 },
  connector: { order: 21, stroke: 'rgba(110,20,210,0.55)', width: 1.2, isDashed: true },
} satisfies Record<string, Style>;

/** Undefined for what has no shape of its own: a label, and the outline of a grid. */
export function styleOf({ region, layer, properties, form, isWhole }: Thing): Style | undefined {
  if (!isWhole) return ONLY_BOUNDS;
  if (!region.isGenerated) {
    if (layer === 'terrain' && form !== 'dot') return undefined;
    return (layer === 'hydrology' && AUTHORED[properties.water_class as string]) || AUTHORED[layer];
  }
  if (layer !== 'features') return (GENERATED as Record<string, Style>)[layer];
  const { missing, unchecked } = properties as { missing: number; unchecked: number };
  const radius = Math.min(22, 5 + 2 * Math.sqrt(missing + unchecked));
  return { ...GENERATED.features, radius, ...(missing > 0 && { fill: STORM }) };
}
