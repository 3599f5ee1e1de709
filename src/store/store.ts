import { type Digest, digestJson, isDigest } from '../kernel/core/digest.js';
import { mapValues } from '../kernel/core/json.js';
import type { ActionKey, RunLog, RunRecord } from '../kernel/documents/run.js';
import type { ActionCache, ActionEntry, CachedAction } from '../kernel/runtime/actions/cache.js';
import type { Blob } from '../kernel/types/artifact.js';
import { type Backend, StorageError, UnusableStore } from './backend.js';
import { Blobs } from './blobs.js';
import { Documents } from './documents.js';
import { Files } from './files.js';
import { checkFormat, writeFormat } from './format.js';
import type { GcOptions, GcReport } from './gc/gc.js';
import { Journal } from './journal.js';
import { fileOf, logFile } from './layout.js';
import { Mailbox } from './mailbox.js';
import { Qualifications } from './qualifications.js';
import { RunIndex } from './run-index.js';

const LARGE_BYTES = 2 ** 18;

const actionId = (key: ActionKey) => digestJson(key);

interface StoredAction extends ActionEntry {
  /** The size and time that each output's file had when the entry was written. */
  readonly marks: Readonly<Record<string, string>>;
}

/** The cache and the retained runs. A store that cannot be written to costs time, never the answer. */
export class Store implements ActionCache {
  readonly location: string;
  readonly blobs: Blobs;
  readonly documents: Documents;
  readonly qualifications: Qualifications;
  readonly mailbox: Mailbox;
  readonly journal: Journal;
  readonly #backend: Backend;
  readonly #files: Files;
  /** For what was retained. It cannot be computed again, so an unusable store is an error here, and not a miss. */
  readonly #records: Files;
  readonly #notice: (text: string) => void;
  #isMarked = false;
  #hasWarned = false;

  private constructor(backend: Backend, notice: (text: string) => void) {
    this.location = backend.location;
    this.#backend = backend;
    this.#notice = notice;
    this.#files = new Files(backend, { onFailure: (error) => this.noteFailure(error), mayWrite: () => this.prepare() });
    this.#records = new Files(backend, {
      onFailure: (error) => {
        if (error instanceof UnusableStore && error.access === 'read') throw error;
        this.noteFailure(error);
      },
      mayWrite: () => this.prepare(),
    });
    this.blobs = new Blobs(this.#files, this.#records);
    this.documents = new Documents(this.#records);
    this.qualifications = new Qualifications(this.#records);
    const strict = new Files(backend, {
      onFailure(error) {
        throw error;
      },
      mayWrite: () => this.prepare(),
    });
    this.mailbox = new Mailbox(strict);
    this.journal = new Journal(strict);
  }

  /** Writes nothing. It refuses a newer format, an unusable store, and a place whose files `gc` would mistake for adit's. */
  static async open(backend: Backend, notice: (text: string) => void): Promise<Store> {
    const store = new Store(backend, notice);
    try {
      store.#isMarked = await checkFormat(backend);
    } catch (error) {
      // `prepare` checks again before anything is written.
      if (!(error instanceof StorageError) || error instanceof UnusableStore) throw error;
    }
    return store;
  }

  /** Marks the place as a store, which comes before any other write. False if that cannot be done. */
  async prepare(): Promise<boolean> {
    if (this.#isMarked) return true;
    try {
      if (!(await checkFormat(this.#backend))) await writeFormat(this.#backend);
      this.#isMarked = true;
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.#warnOnce(error);
    }
    return this.#isMarked;
  }

  /** A failed read is only a miss. The user hears of the first failed write. */
  noteFailure(error: StorageError): void {
    if (error.access === 'write') this.#warnOnce(error);
  }

  #warnOnce({ code }: StorageError): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    this.#notice(`The store at ${this.location} cannot be written to (${code}), so this is not kept. See --store.`);
  }

  async getAction(key: ActionKey, lazily: boolean): Promise<CachedAction | undefined> {
    const id = actionId(key);
    const entry = await this.#files.readJson<StoredAction>(fileOf('actions', id));
    if (!entry?.key || actionId(entry.key) !== id) return undefined;
    const reads = Object.entries(entry.outputs).map(async ([port, info]) => {
      const canWait = lazily && info.logical_bytes > LARGE_BYTES;
      return [port, await (canWait ? this.blobs.getLazily(info, entry.marks[port]) : this.blobs.get(info))] as const;
    });
    const blobs: Record<string, Blob> = {};
    for (const [port, blob] of await Promise.all(reads)) {
      if (!blob) return undefined;
      blobs[port] = blob;
    }
    return { entry, blobs };
  }

  async putAction(entry: ActionEntry, blobs: readonly Blob[]): Promise<void> {
    if (!(await this.blobs.put(blobs))) return;
    const marks = mapValues(entry.outputs, () => 'gone');
    for (const [port, info] of Object.entries(entry.outputs)) marks[port] = (await this.blobs.markOf(info)) ?? 'gone';
    await this.#files.writeJson(fileOf('actions', actionId(entry.key)), { ...entry, marks }, 'cached');
  }

  /**
   * Keeps a run until `gc` is told to forget it. False if the store could not take it.
   * The run's own file comes last, and its blobs and log count only once that is there.
   * So a run is retained whole or not at all, and `gc` clears up after one that is not.
   */
  async retain(record: RunRecord, blobs: readonly Blob[], log: RunLog): Promise<boolean> {
    const runFile = fileOf('runs', record.run.run_id);
    const wasRetained = await this.#files.hasJson(runFile);
    if (!(await this.blobs.putDurably(blobs, { wereSynced: wasRetained }))) return false;
    if (!(await this.#files.writeJson(logFile(log), log, 'synced'))) return false;
    // Any `gc` can see such a run already, and puts back what it took.
    if (wasRetained) return true;
    const isFiled = await this.#files.writeJson(runFile, record, 'synced');
    let hasBlobs = false;
    try {
      // Again, for whatever a `gc` took before it could see this run.
      hasBlobs = await this.blobs.putDurably(blobs, { wereSynced: true });
    } finally {
      if (!hasBlobs) await this.#withdrawIfBroken(runFile, blobs);
    }
    return isFiled && hasBlobs;
  }

  /** Another execution of the same run may have retained it whole meanwhile, and that must stand. */
  async #withdrawIfBroken(runFile: string, blobs: readonly Blob[]): Promise<void> {
    const marks = await Promise.all(blobs.map(({ info }) => this.blobs.markOf(info)));
    if (marks.includes(undefined)) await this.#files.remove(runFile);
  }

  /** A retained run's documents, unverified. Undefined if they are missing or damaged. */
  async readRun(id: Digest): Promise<RunRecord | undefined> {
    return isDigest(id) ? this.#records.readJson<RunRecord>(fileOf('runs', id)) : undefined;
  }

  runIndex(): Promise<RunIndex> {
    return RunIndex.read(this.#records);
  }

  /** `memo` is the local store that holds the memo, if this one does not. */
  async collectGarbage(options: GcOptions, memo?: Backend): Promise<GcReport> {
    return (await import('./gc/gc.js')).collectGarbage(this.#backend, options, memo);
  }
}
