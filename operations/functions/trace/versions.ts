import type { LinePrints } from '../../git/index.js';
import { inTextOrder, type Place } from './blocks.js';

/** A file as some commit left it, and where today's functions lie in it, in text order. */
export interface Version {
  readonly lines: LinePrints;
  readonly places: readonly Place[];
}

/** The versions that the walk back has reached, each kept only while an earlier commit may yet have made it. */
export class Versions {
  readonly #known = new Map<string, Version>();
  readonly #makers = new Map<string, number>();

  /** Each commit that is still to come must say what it made. */
  expect(blob: string, path: string): void {
    const key = blob + path;
    this.#makers.set(key, (this.#makers.get(key) ?? 0) + 1);
  }

  /** Two branches may lead back to one version, each with some of its functions. */
  keep(blob: string, path: string, version: Version): void {
    const key = blob + path;
    if (!this.#makers.get(key)) return;
    const known = this.#known.get(key);
    const ids = new Set(known?.places.map(({ id }) => id));
    const places = known && [...known.places, ...version.places.filter(({ id }) => !ids.has(id))].sort(inTextOrder);
    this.#known.set(key, places ? { ...version, places } : version);
  }

  /** Undefined if no later commit built on it. */
  take(blob: string, path: string): Version | undefined {
    const key = blob + path;
    const [version, makers] = [this.#known.get(key), this.#makers.get(key)! - 1];
    this.#makers.set(key, makers);
    if (makers === 0) this.#known.delete(key);
    return version;
  }
}
