// What the editor, which keeps scenes, and the subject that reads them know of each other.
import type { Bounds, ExplorerRegion } from './explorer.js';
import type { RetainedRun, RetainedRuns } from './retained.js';

export const SCENE_ROLES = [
  'features',
  'markers',
  'terrain',
  'terrain_control',
  'hydrology',
  'boundary',
  'highway',
  'road',
  'railway',
  'district',
  'lot',
  'structure',
  'utility',
  'label',
  'beacon',
  'construction',
  'connector',
] as const;

/** Of a source, or of a feature. */
export const SCENE_ID = /^[A-Za-z0-9._-]{1,96}$/;

export const SCENE_SIZE = { sources: 64, source_bytes: 2 ** 25, bytes: 2 ** 26 } as const;

/** The name of the files on disk, where a scene's name is asked for. */
export const WORKING_SCENE = 'WORKING';

/** A package as it was found, damaged or not. Admission judges it. */
export interface FoundScene {
  readonly package: {
    readonly asked: string;
    readonly label: string | null;
    readonly authority: string | null;
    readonly cited_id: string | null;
    readonly found_id: string | null;
    readonly snapshot_id: string | null;
    readonly parent_id: string | null;
    readonly previous_id: string | null;
  };
  readonly sources: readonly {
    readonly id: string;
    readonly role: string;
    readonly path: string;
    readonly cited_digest: string;
    readonly found_digest: string | null;
    readonly bytes: number;
    readonly text: string | null;
  }[];
}

export interface TerrainRecipe {
  readonly seed: number;
  readonly count: number;
  readonly bounds_e6: Bounds;
}

export interface SceneIndex {
  readonly sources: readonly {
    readonly id: string;
    readonly features: number;
    /** Of each feature, by its id. */
    digests(): Record<string, string>;
  }[];
  /** The bounds are in microdegrees. */
  extent(): { positions: number; bounds: Bounds | null };
  /** Why admission would reject these sources, although they can be read. */
  doubt(): string | undefined;
}

/** The region of a repository in an estate is named by this, and then the repository's name. */
export const ESTATE_PREFIX = 'map:';

/** A region of the atlas, and the run that it comes from. */
export interface RegionRun {
  readonly name: string;
  readonly run_id: string;
  /** Why that run has no map, if it is of an estate and gave no answer. */
  readonly problem?: string;
}

export interface SceneTools {
  /** Throws an `AditError` that names the file, the feature and the cause. */
  index(files: readonly { id: string; role: string; path: string; text: string }[]): SceneIndex;
  generateTerrain(recipe: TerrainRecipe): string;
  listRegions(runs: RetainedRuns): Promise<RegionRun[]>;
  /** The regions of a run of `map-across`. */
  mapsOfEstate(run: RetainedRun['run']): RegionRun[];
  /** Those that verify and were accepted, a sentence for each of the others, and the email addresses of their authors. */
  chartRegions(
    runs: RetainedRuns,
    listed: readonly RegionRun[],
  ): Promise<{ regions: ExplorerRegion[]; caveats: string[]; addresses: string[] }>;
}
