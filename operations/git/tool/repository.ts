import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { digestJson, Refusal } from '../../../src/sdk/index.js';
import { type Digest, type Memo, type Place, realPath } from '../../../src/sdk/tools.js';
import { Discovery, type Location } from './discover.js';
import { type ObjectReader, type Objects, sharedReader, withObjects } from './object-reader.js';
import { cutsIn } from './shallow.js';
import { gitVersion } from './version.js';
import { type Checkout, findCheckout } from './work-tree/checkout.js';

/** What the nodes of one run share. */
interface Shared {
  location?: Location;
  checkout?: Checkout;
  version?: Promise<string>;
  readonly answers: Map<unknown, Promise<unknown>>;
}

const nothingShared = (): Shared => ({ answers: new Map() });

/** Finds one repository and opens its objects, for one node. It stops with that node's signal. */
export class Repository {
  readonly place: Place;
  readonly signal: AbortSignal;
  readonly #shared: Shared;

  constructor(place: Place) {
    this.place = place;
    this.#shared = place.once(nothingShared);
    this.signal = place.signal;
  }

  discovery(): Discovery {
    return new Discovery(this.place.folder, this.signal, this.place.notice);
  }

  async #commonDir(): Promise<string> {
    this.#shared.location ??= await this.discovery().locate();
    return this.#shared.location.commonDir;
  }

  /**
   * Says whose objects are read. git does not hash what it reads, so an id proves nothing of another repository's
   * object, and all that is cached is kept under this. It is the git folder's place, which worktrees share.
   */
  async identity(): Promise<Digest> {
    const place = await this.#commonDir().catch((error) => {
      if (error instanceof Refusal && error.reason === 'NO_REPOSITORY') return this.discovery().folder;
      throw error;
    });
    return digestJson(realPath(place));
  }

  /** Asks once for all the nodes of a run. None may change the answer. */
  shared<T>(key: unknown, ask: () => Promise<T>): Promise<T> {
    // Another node's question may have been stopped by that node's own time limit.
    const answer = (this.#shared.answers.get(key) as Promise<T> | undefined)?.catch(ask) ?? ask();
    this.#shared.answers.set(key, answer);
    return answer;
  }

  async memo(): Promise<Memo> {
    return this.place.memo(await this.identity());
  }

  /** The node's other readers share the temporary git folder, which lasts until the node ends. */
  async reading<T>(
    source: Objects,
    use: (read: ObjectReader) => Promise<T>,
    undiffed: readonly string[] = [],
  ): Promise<T> {
    return use(sharedReader(await this.#commonDir(), source, undiffed, this.signal));
  }

  /** For commands that write an index or files in the temporary git folder, and for those that no node runs. */
  async readingApart<T>(source: Objects, use: (read: ObjectReader) => Promise<T>): Promise<T> {
    return withObjects(await this.#commonDir(), source, use);
  }

  version(): Promise<string> {
    this.#shared.version ??= gitVersion(this.signal);
    return this.#shared.version;
  }

  async resolve(revision: string) {
    const { location, source } = await this.discovery().resolve(revision);
    this.#shared.location = location;
    if (source.shallow_boundary.length === 0) return source;
    return { ...source, shallow_boundary: await this.reading(source, (read) => cutsIn(read, source, this.signal)) };
  }

  async holds(commit: string): Promise<boolean> {
    const objects = { object_format: commit.length === 40 ? 'sha1' : 'sha256', shallow_boundary: [] } as const;
    const call = { args: ['cat-file', '-e', '--end-of-options', commit], signal: this.signal, mayBeNo: true };
    return (await this.readingApart(objects, (read) => read(call))).ok;
  }

  async partialClone() {
    const folder = join(await this.#commonDir(), 'objects', 'pack');
    const packs = existsSync(folder) ? readdirSync(folder).filter((name) => /\.(pack|promisor)$/.test(name)) : [];
    return packs.some((name) => name.endsWith('.promisor')) ? digestJson(packs.sort()) : null;
  }

  async checkout(): Promise<Checkout> {
    this.#shared.checkout ??= await findCheckout(this.discovery());
    return this.#shared.checkout;
  }
}
