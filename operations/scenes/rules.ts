// The limits of a scene, and the codes that it can be rejected with.

export const LIMITS = {
  features: 250_000,
  positions: 1_000_000,
  properties: 64,
  property_bytes: 2 ** 16,
  grid_cells: 1_000_000,
} as const;

export const CODES = [
  'scene_label_mismatch',
  'package_tampering',
  'object_tampering',
  'missing_object',
  'duplicate_identity',
  'stale_parent',
  'bounds_exceeded',
  'unsupported_format',
  'coordinate_mismatch',
  'candidate_invalid',
  'geometry_invalid',
  'terrain_invalid',
  'water_invalid',
] as const;

type Code = (typeof CODES)[number];

/** What is wrong with a scene. The editor makes an error of it, and admission a result. */
export class Fault extends Error {
  readonly code: Code;
  readonly advice: string;
  /** The innermost code that knows each of these sets it. */
  path: string | undefined;
  feature: string | undefined;

  constructor(code: Code, cause: string, advice: string) {
    super(cause);
    this.code = code;
    this.advice = advice;
  }

  /** Such as `roads.geojson, feature "a": the ring is not closed`. */
  get placed(): string {
    const place = [this.path, this.feature && `feature ${this.feature}`].filter(Boolean).join(', ');
    return place ? `${place}: ${this.message}` : this.message;
  }
}

/** Adds a place to any fault that the work finds. */
export function at<T>(place: { path?: string; feature?: string }, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault) {
      error.path ??= place.path;
      error.feature ??= place.feature;
    }
    throw error;
  }
}

export type Members = Readonly<Record<string, unknown>>;

export const isWhole = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

/** JSON can hold half of a character, and a result cannot. */
export const wellFormed = (text: string) => Buffer.from(text).toString();

/** A value from a file, short enough for a message. */
export const quoted = (value: unknown) => wellFormed((JSON.stringify(value) ?? 'nothing').slice(0, 100));
