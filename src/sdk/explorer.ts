// All that the explorer's page is given. It works out nothing but how to draw this.
import type { Forge } from '../kernel/documents/report.js';

/** In microdegrees. Across the antimeridian, west is greater than east. */
export type Bounds = readonly [west: number, south: number, east: number, north: number];

export interface ExplorerGrid {
  readonly columns: number;
  readonly rows: number;
  readonly bounds: Bounds;
  readonly palette: readonly string[];
  /** Row by row from the north-west: an index into `palette`, or -1 for no data. */
  readonly materials: readonly number[];
  /** For each vertex that has data, the centimetres from the one before. */
  readonly steps: readonly number[];
}

export interface ExplorerObject {
  readonly id: string;
  readonly layer: string;
  readonly geometry: string;
  readonly title: string | null;
  /** As JSON: lists of [longitude, latitude]. If admission kept only the bounds, those are the one ring. */
  readonly parts: string;
  /** As JSON. */
  readonly properties: string;
  /** What the run knows of it beside its own properties. */
  readonly facts?: Readonly<Record<string, string | number | undefined>>;
}

export interface ExplorerPacket {
  readonly packet_id: string | null;
  readonly package_id: string | null;
  readonly terrain_digest: string | null;
  readonly footprint: string | null;
  readonly validity: { readonly valid: number; readonly no_data: number; readonly unknown: string };
  readonly lineage: readonly { readonly id: string; readonly path: string; readonly digest: string }[];
}

export interface ExplorerRegion {
  readonly name: string;
  readonly kind: 'scene' | 'map' | 'survey';
  readonly title: string;
  readonly cluster: string;
  readonly sector: string;
  /** On the atlas's sphere. */
  readonly longitude_e6: number;
  readonly latitude_e6: number;
  readonly run_id: string;
  readonly commit: string | null;
  /** How many of the newest commits its run read, if there are more. */
  readonly window: number | null;
  readonly allow_shallow: boolean;
  readonly forge?: Forge | null;
  readonly caveats: readonly string[];
  readonly packet: ExplorerPacket;
  readonly bounds: Bounds;
  /** The property of a lot that its height stands for. An authored scene has none. */
  readonly height: string | null;
  readonly grid: ExplorerGrid | null;
  readonly objects: readonly ExplorerObject[];
}

/** Some files of the repository's own map, each with a few words. */
export interface ExplorerOverlay {
  readonly id: 'change' | 'hits';
  readonly title: string;
  readonly files: readonly (readonly [path: string, note: string, detail?: string])[];
  readonly caveats: readonly string[];
}

export interface Explorer {
  readonly schema: 'adit.explorer.v1';
  readonly title: string;
  /** The region to open on. With none, it opens on them all. */
  readonly opens: string | null;
  readonly regions: readonly ExplorerRegion[];
  readonly overlays: readonly ExplorerOverlay[];
  /** The regions that it lacks. */
  readonly caveats: readonly string[];
}
