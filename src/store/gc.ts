import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { hexOf } from '../kernel/core/digest.js';
import { AditError, writingTo } from '../kernel/core/errors.js';
import type { Qualification } from '../kernel/documents/scenario.js';
import { attempt } from '../platform/attempt.js';
import type { Files } from './files.js';
import { FOLDERS, type Folder } from './layout.js';
import { RunIndex } from './run-index.js';
import type { ActionEntry, Store } from './store.js';

const HOUR = 3_600_000;
/** No run names a memo, so only disuse can say that one is garbage. */
const MEMO_LIFE = 30 * 24 * HOUR;

export interface GcOptions {
  /** Forget all but this many of the newest runs. Without it, no run is forgotten. */
  readonly keep?: number;
  /** What was written within this many seconds stays, since a run under way may yet need it. */
  readonly grace: number;
}

const runOf = (log: string) => log.slice(-64);

class Sweep {
  readonly tally = { files_removed: 0, bytes_freed: 0 };
  readonly #files: Files;
  readonly #started = Date.now();

  constructor(files: Files) {
    this.#files = files;
  }

  /** Only what has the name of one of the store's own files is ever touched. */
  named(folder: Folder): string[] {
    return this.#files.list(folder).filter((name) => FOLDERS[folder].test(name));
  }

  olderThan(age: number, folder: Folder): string[] {
    const isOld = (name: string) =>
      Math.floor(this.#files.stat(`${folder}/${name}`)?.mtimeMs ?? Number.NaN) <= this.#started - age;
    return this.named(folder).filter(isOld);
  }

  remove(folder: string, names: readonly string[]): void {
    for (const name of names) {
      const size = this.#files.stat(`${folder}/${name}`)?.size;
      if (size === undefined) continue;
      rmSync(this.#files.path(`${folder}/${name}`), { force: true });
      this.tally.files_removed++;
      this.tally.bytes_freed += size;
    }
  }

  /** Another `gc` may have moved the file first. */
  move(from: string, to: string, names: readonly string[]): void {
    if (names.length > 0) mkdirSync(this.#files.path(to), { recursive: true });
    for (const name of names)
      attempt(() => renameSync(this.#files.path(`${from}/${name}`), this.#files.path(`${to}/${name}`)));
  }

  /** Goes by the text, so that even a damaged file keeps what it names. One that cannot be read stops the sweep. */
  idsIn(name: string): string[] {
    const text = this.#files.readOrThrow(name)?.toString('latin1') ?? '';
    return text.match(/(?<=blake3:)[0-9a-f]{64}/g) ?? [];
  }

  /** The ids that the retained runs name. */
  mark(): Set<string> {
    const marked = new Set<string>();
    for (const run of this.named('runs')) for (const id of this.idsIn(`runs/${run}`)) marked.add(id);
    return marked;
  }
}

/** A document cannot be verified without all that it cites, so it is forgotten with any of that. */
function forgetCiting(sweep: Sweep, runs: ReadonlySet<string>): void {
  for (let gone = runs; gone.size > 0; ) {
    const citing = (folder: Folder) =>
      sweep.named(folder).filter((name) => sweep.idsIn(`${folder}/${name}`).some((id) => gone.has(id)));
    const documents = citing('documents');
    sweep.remove('latest', citing('latest'));
    sweep.remove('documents', documents);
    gone = new Set(documents);
  }
}

/** The newest test of each subject in each catalog stays, with the runs that it cites. */
function forget(store: Store, sweep: Sweep, keep: number): number {
  const names = sweep.named('qualifications');
  const newest = new Map<string, Qualification>();
  for (const test of store.qualificationsOf(names.map((name) => name.split('.')[0]!)).reverse()) {
    newest.set(`${test.subject} ${test.catalog}`, test);
  }
  const current = new Set([...newest.values()].map(({ subject, binding_id }) => `${subject}.${hexOf(binding_id)}`));
  sweep.remove(
    'qualifications',
    names.filter((name) => !current.has(name)),
  );

  const entries = new RunIndex(store).entries();
  const kept = new Set([
    ...entries
      .filter(({ scenario }) => scenario === null)
      .slice(0, keep)
      .map(({ run_id }) => run_id),
    ...[...newest.values()].flatMap(({ scenarios }) => scenarios.map(({ run_id }) => run_id)),
  ]);
  const forgotten = entries.filter(({ run_id }) => !kept.has(run_id)).map(({ run_id }) => hexOf(run_id));
  sweep.remove('runs', forgotten);
  const gone = new Set(forgotten);
  sweep.remove(
    'logs',
    sweep.named('logs').filter((log) => gone.has(runOf(log))),
  );
  forgetCiting(sweep, gone);
  return forgotten.length;
}

/** A run keeps its newest log. One with no run may be of a run that is being retained, whatever the grace. */
function sweepLogs(sweep: Sweep, grace: number): void {
  const runs = new Set(sweep.named('runs'));
  const newest = new Map(sweep.named('logs').map((log) => [runOf(log), log]));
  const superseded = sweep.olderThan(grace, 'logs').filter((log) => newest.get(runOf(log)) !== log);
  const abandoned = sweep.olderThan(Math.max(grace, HOUR), 'logs').filter((log) => !runs.has(runOf(log)));
  sweep.remove('logs', [...superseded, ...abandoned]);
}

/** A folder that is not there, or holds only the drafts of a store that is being made, has nothing to lose. */
function refuseOtherFolders(store: Store): void {
  const { files } = store;
  const isEmpty =
    files.list('.').every((name) => name === 'tmp') && files.list('tmp').every((name) => FOLDERS.tmp.test(name));
  if (isEmpty || store.exists()) return;
  throw new AditError(`${files.root} is no store of adit's, so nothing is removed`, 'Check --store and ADIT_STORE.');
}

/**
 * Marks from the retained runs, and sweeps the rest. It needs no lock: a blob goes to `trash/` first, and the runs
 * are marked again before it is deleted. A run that is retained after that puts its blobs back itself.
 */
export function collectGarbage(store: Store, { keep, grace: seconds }: GcOptions) {
  refuseOtherFolders(store);
  const { files } = store;
  const sweep = new Sweep(files);
  const grace = seconds * 1_000;
  return writingTo(files.root, () => {
    const forgotten = keep === undefined ? 0 : forget(store, sweep, keep);
    const marked = sweep.mark();
    sweep.move(
      'blobs',
      'trash',
      sweep.olderThan(grace, 'blobs').filter((hex) => !marked.has(hex)),
    );
    const trash = sweep.named('trash');
    const live = sweep.mark();
    sweep.move(
      'trash',
      'blobs',
      trash.filter((hex) => live.has(hex)),
    );
    sweep.remove(
      'trash',
      trash.filter((hex) => !live.has(hex)),
    );

    const isWhole = (entry: ActionEntry | undefined) =>
      entry && Object.values(entry.outputs).every(({ artifact_id }) => files.stat(`blobs/${hexOf(artifact_id)}`));
    sweep.remove(
      'actions',
      sweep.olderThan(grace, 'actions').filter((name) => !isWhole(files.readJson(`actions/${name}`))),
    );
    sweep.remove('memo', sweep.olderThan(keep === 0 ? grace : Math.max(grace, MEMO_LIFE), 'memo'));
    // Removing a draft that is being written would lose that write, whatever the grace.
    sweep.remove('tmp', sweep.olderThan(Math.max(grace, HOUR), 'tmp'));
    sweepLogs(sweep, grace);
    return { runs_retained: sweep.named('runs').length, runs_forgotten: forgotten, ...sweep.tally };
  });
}
