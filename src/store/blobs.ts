import { checksum } from '../kernel/core/checksum.js';
import type { Digest } from '../kernel/core/digest.js';
import { AditError } from '../kernel/core/errors.js';
import type { ArtifactInfo, Blob } from '../kernel/types/artifact.js';
import type { Files } from './files.js';
import { fileOf } from './layout.js';

const blobFile = (id: Digest) => fileOf('blobs', id);

/** A blob that was taken on trust turned out to be gone or damaged. */
export class DamagedBlob extends AditError {}

/** The bytes of artifacts, by id. */
export class Blobs {
  readonly #files: Files;
  readonly #records: Files;
  /** Whether each blob that has been met is sound. One that is needs only to be there, and is not read again. */
  readonly #isSound = new Map<Digest, boolean>();
  /** Those written from here and not synced since. */
  readonly #unsynced = new Set<Digest>();
  /** The last write or sync that was asked for each blob. */
  readonly #turns = new Map<Digest, Promise<unknown>>();

  /** The same files twice: as the cache reads them, and as a retained run's are read. */
  constructor(files: Files, records: Files) {
    this.#records = records;
    this.#files = files;
  }

  /** Runs share blobs. Without turns, one's unsynced write could replace a file that another has just synced. */
  #inTurn<T>(ids: readonly Digest[], work: () => Promise<T>): Promise<T> {
    const turn = Promise.allSettled(ids.map((id) => this.#turns.get(id))).then(work);
    for (const id of ids) this.#turns.set(id, turn);
    return turn;
  }

  /** While `gc` makes up its mind about a blob, it is in `trash/`, and it may move back at any moment. */
  async readUnchecked(id: Digest): Promise<Uint8Array | undefined> {
    for (const folder of ['blobs', 'trash', 'blobs'] as const) {
      const bytes = await this.#records.read(fileOf(folder, id));
      if (bytes) return bytes;
    }
    return undefined;
  }

  async #readChecked({ artifact_id, sha256 }: ArtifactInfo): Promise<Uint8Array | undefined> {
    const bytes = await this.#files.read(blobFile(artifact_id));
    const isSound = bytes !== undefined && checksum(bytes) === sha256;
    this.#isSound.set(artifact_id, isSound);
    return isSound ? bytes : undefined;
  }

  /** Undefined if it is missing or damaged. */
  async get(info: ArtifactInfo): Promise<Blob | undefined> {
    const bytes = await this.#readChecked(info);
    return bytes && { info, read: async () => bytes };
  }

  /** The size and time of a blob's file, which any write to it changes. Undefined if it is missing. */
  async markOf({ artifact_id }: ArtifactInfo): Promise<string | undefined> {
    const stats = await this.#files.stat(blobFile(artifact_id));
    return stats && `${stats.size} ${stats.modifiedMs}`;
  }

  /** Takes a blob on trust if its file still has this mark. Reading it later may then throw `DamagedBlob`. */
  async getLazily(info: ArtifactInfo, mark: string | undefined): Promise<Blob | undefined> {
    const isUnchanged = mark !== undefined && (await this.markOf(info)) === mark;
    if (!isUnchanged || this.#isSound.get(info.artifact_id) === false) return this.get(info);
    this.#isSound.set(info.artifact_id, true);
    const readOrThrow = async () => {
      const bytes = await this.#readChecked(info);
      if (!bytes) throw new DamagedBlob('a file in the store is damaged', 'Run again with --no-cache to mend it.');
      return bytes;
    };
    let reading: Promise<Uint8Array> | undefined;
    return { info, read: () => (reading ??= readOrThrow()) };
  }

  async #putOne(blob: Blob): Promise<boolean> {
    const id = blob.info.artifact_id;
    const found = await (this.#isSound.get(id) ? this.markOf(blob.info) : this.#readChecked(blob.info));
    if (found) return true;
    if (!(await this.#files.write(blobFile(id), await blob.read(), 'cached'))) return false;
    this.#unsynced.add(id);
    this.#isSound.set(id, true);
    return true;
  }

  /** Writes those that are missing or damaged. False if the store could not take them all. */
  async put(blobs: readonly Blob[]): Promise<boolean> {
    const puts = blobs.map((blob) => this.#inTurn([blob.info.artifact_id], () => this.#putOne(blob)));
    return (await Promise.all(puts)).every(Boolean);
  }

  /** Puts blobs in place, and makes them durable. With `wereSynced`, only one that was written again needs that. */
  async putDurably(blobs: readonly Blob[], { wereSynced }: { wereSynced: boolean }): Promise<boolean> {
    if (!(await this.put(blobs))) return false;
    const ids = [...new Set(blobs.map(({ info }) => info.artifact_id))];
    return this.#inTurn(ids, async () => {
      const due = wereSynced ? ids.filter((id) => this.#unsynced.has(id)) : ids;
      if (due.length > 0 && !(await this.#files.sync(due.map(blobFile)))) return false;
      for (const id of due) this.#unsynced.delete(id);
      return true;
    });
  }
}
