import { checksum } from '../kernel/core/checksum.js';
import { type Digest, digestBytes, digestJson, hexOf } from '../kernel/core/digest.js';
import { AditError } from '../kernel/core/errors.js';
import { mapValues, type Scalar } from '../kernel/core/json.js';
import { compareUtf8 } from '../kernel/core/order.js';
import type { ActionKey, RunLog, RunRecord } from '../kernel/documents/run.js';
import type { Qualification } from '../kernel/documents/scenario.js';
import type { Counters, Omission } from '../kernel/rey/documents.js';
import type { ArtifactInfo, Blob } from '../kernel/types/artifact.js';
import { Files } from './files.js';
import { FOLDERS, FORMAT, FORMAT_FILE } from './layout.js';

const LARGE_BYTES = 2 ** 18;

const blobFile = (id: Digest) => `blobs/${hexOf(id)}`;
const actionId = (key: ActionKey) => digestJson(key);

/** A blob that was taken on trust turned out to be gone or damaged. */
export class DamagedBlob extends AditError {}

/** What an operation gave for a key. Its omissions are its own, not those of its inputs. */
export interface ActionEntry {
  readonly key: ActionKey;
  readonly outputs: Readonly<Record<string, ArtifactInfo>>;
  /** The rows of its small relations, by port, which spare a cached run the loading of Arrow. */
  readonly rows: Readonly<Record<string, readonly Record<string, Scalar>[]>>;
  readonly omissions: readonly Omission[];
  readonly consumption: Partial<Counters>;
}

/** Content-addressed files. A store that cannot be written to costs time, never the answer. */
export class Store {
  readonly files: Files;
  /** The blobs that this process has found sound on disk, or put there. */
  readonly #sound = new Set<Digest>();
  /** The blobs that this process has written, and not yet synced. */
  readonly #written = new Set<Digest>();
  #stamped: boolean;

  constructor(root: string, notice: (text: string) => void) {
    let warned = false;
    this.files = new Files(root, (code) => {
      if (!warned) notice(`The store at ${root} cannot be written to (${code}), so this is not kept. See --store.`);
      warned = true;
    });
    const format = Number(/"format"\s*:\s*(\d+)/.exec(this.files.read(FORMAT_FILE)?.toString() ?? '')?.[1]);
    if (format > FORMAT) {
      throw new AditError(
        `the store at ${root} has format ${format}, and this adit reads format ${FORMAT}`,
        'Upgrade adit, or name another folder with --store.',
      );
    }
    this.#stamped = format === FORMAT;
    if (!this.#stamped) this.#refuseLookalikes();
  }

  /** Whether adit has made a store of the folder. */
  exists(): boolean {
    return this.files.stat(FORMAT_FILE) !== undefined;
  }

  /** Once the folder is a store, `gc` would take such a file for one of adit's own. */
  #refuseLookalikes(): void {
    const { tmp: _, ...kept } = FOLDERS;
    for (const [folder, pattern] of Object.entries(kept)) {
      const name = this.files.list(folder).find((it) => pattern.test(it));
      // Asked last, since another process may be making the store right now.
      if (name === undefined || this.exists()) continue;
      throw new AditError(
        `${this.files.root} is no store of adit's, and holds ${folder}/${name}`,
        'Give --store a new or empty folder.',
      );
    }
  }

  /** Records the format before anything else is written. */
  stamp(): boolean {
    this.#stamped ||= this.files.write(FORMAT_FILE, `{"format":${FORMAT},"schema":"adit.store.v1"}\n`, 'synced');
    return this.#stamped;
  }

  /** Unchecked. While `gc` makes up its mind about a blob, it is in `trash/`. */
  readBlob(id: Digest): Uint8Array | undefined {
    const read = (folder: string) => this.files.read(`${folder}/${hexOf(id)}`);
    return read('blobs') ?? read('trash') ?? read('blobs');
  }

  #getBlob({ artifact_id, sha256 }: ArtifactInfo): Uint8Array | undefined {
    const bytes = this.files.read(blobFile(artifact_id));
    if (!bytes || checksum(bytes) !== sha256) return undefined;
    this.#sound.add(artifact_id);
    return bytes;
  }

  #putBlob(blob: Blob): boolean {
    const { artifact_id: id } = blob.info;
    if (this.#sound.has(id) ? this.files.stat(blobFile(id)) : this.#getBlob(blob.info)) return true;
    if (!this.files.write(blobFile(id), blob.bytes, 'cached')) return false;
    this.#written.add(id);
    this.#sound.add(id);
    return true;
  }

  /** Any write to the file changes this. */
  #markOf({ artifact_id }: ArtifactInfo): string | undefined {
    const stats = this.files.stat(blobFile(artifact_id));
    return stats && `${stats.size} ${stats.mtimeMs}`;
  }

  #unreadBlob(info: ArtifactInfo): Blob {
    this.#sound.add(info.artifact_id);
    const read = () => {
      this.#sound.delete(info.artifact_id);
      const found = this.#getBlob(info);
      if (!found) throw new DamagedBlob('a file in the store is damaged', 'Run again with --no-cache to mend it.');
      return found;
    };
    let bytes: Uint8Array | undefined;
    return {
      info,
      get bytes() {
        bytes ??= read();
        return bytes;
      },
    };
  }

  /**
   * A missing or damaged entry or blob is a miss. With `lazily`, a large blob whose file has not been written to
   * since is read and checked only when its bytes are asked for, which may then throw `DamagedBlob`.
   */
  getAction(key: ActionKey, lazily: boolean): { entry: ActionEntry; blobs: Record<string, Blob> } | undefined {
    const id = actionId(key);
    const entry = this.files.readJson<ActionEntry & { marks: Record<string, string> }>(`actions/${hexOf(id)}`);
    if (!entry?.key || actionId(entry.key) !== id) return undefined;
    const blobs: Record<string, Blob> = {};
    for (const [port, info] of Object.entries(entry.outputs)) {
      const canWait = lazily && info.logical_bytes > LARGE_BYTES && this.#markOf(info) === entry.marks[port];
      const bytes = canWait ? undefined : this.#getBlob(info);
      if (!canWait && !bytes) return undefined;
      blobs[port] = bytes ? { info, bytes } : this.#unreadBlob(info);
    }
    return { entry, blobs };
  }

  putAction(entry: ActionEntry, blobs: readonly Blob[]): void {
    if (!this.stamp() || !blobs.every((blob) => this.#putBlob(blob))) return;
    const marks = mapValues(entry.outputs, (info) => this.#markOf(info) ?? 'gone');
    this.files.writeJson(`actions/${hexOf(actionId(entry.key))}`, { ...entry, marks }, 'cached');
  }

  getMemo(key: string): Uint8Array | undefined {
    const name = `memo/${hexOf(digestBytes(key))}`;
    const bytes = this.files.readChecked(name);
    if (bytes) this.files.touch(name);
    return bytes;
  }

  putMemo(key: string, bytes: Uint8Array): void {
    if (this.stamp()) this.files.writeChecked(`memo/${hexOf(digestBytes(key))}`, bytes, 'cached');
  }

  /** Every local test of these workloads or operations, newest first. */
  qualificationsOf(subjects: readonly string[]): Qualification[] {
    const names = this.files.list('qualifications').filter((name) => subjects.includes(name.split('.')[0]!));
    const records = names.flatMap((name) => this.files.readJson<Qualification>(`qualifications/${name}`) ?? []);
    return records.sort((a, b) => compareUtf8(b.tested_at, a.tested_at));
  }

  putQualification(record: Qualification): void {
    if (this.stamp())
      this.files.writeJson(`qualifications/${record.subject}.${hexOf(record.binding_id)}`, record, 'synced');
  }

  /** Puts a run's blobs in place, and on the disk. Those of a run that is retained have been synced before. */
  #secureBlobs(blobs: readonly Blob[], isRetained: boolean): boolean {
    if (!blobs.every((blob) => this.#putBlob(blob))) return false;
    const ids = blobs.map(({ info }) => info.artifact_id).filter((id) => this.#written.delete(id) || !isRetained);
    return ids.length === 0 || this.files.sync([...new Set(ids.map(blobFile)), 'blobs']);
  }

  /**
   * Keeps a run until `gc` is told to forget it. False if the store could not take it. The run's own file comes last,
   * and nothing else of it is read without that, so it is retained whole or not at all.
   */
  retain(record: RunRecord, blobs: readonly Blob[], log: RunLog): boolean {
    const hex = hexOf(record.run.run_id);
    const [runFile, logFile] = [`runs/${hex}`, `logs/${log.finished_at.replace(/\D/g, '')}-${hex}`];
    const wasRetained = this.files.readChecked(runFile) !== undefined;
    const isWhole =
      this.stamp() &&
      this.#secureBlobs(blobs, wasRetained) &&
      this.files.writeJson(logFile, log, 'synced') &&
      (wasRetained || this.files.writeJson(runFile, record, 'synced')) &&
      // Again, for whatever a `gc` took before it could see this run.
      this.#secureBlobs(blobs, true);
    if (!isWhole && !wasRetained) for (const name of [runFile, logFile]) this.files.remove(name);
    return isWhole;
  }
}
