import type { ActionEntry } from '../../kernel/runtime/actions/cache.js';
import { type Backend, StorageError } from '../backend.js';
import { mapFiles } from '../files.js';
import { FORMAT, FORMAT_FILE, formatIn, refuseToSweepOtherPlaces } from '../format.js';
import { fileOf, isLogOfPart, runOfLog } from '../layout.js';
import { forgetRuns } from './forget.js';
import { Sweep } from './sweep.js';

const HOUR = 3_600_000;
/** No run names a memo, so only disuse can say that one is garbage. */
const MEMO_LIFE = 30 * 24 * HOUR;
/** No job on a cluster runs for longer. */
const JOB_LIFE = 7 * 24 * HOUR;
/** Blobs are set aside in batches of about this size, since a batch is held in memory. */
const BATCH_BYTES = 2 ** 28;

export interface GcOptions {
  /** Forget all but this many of the newest runs. Without it, no run is forgotten. */
  readonly keep?: number;
  /** What was written within this many seconds stays, since a run under way may yet need it. */
  readonly grace: number;
}

export type GcReport = Readonly<Record<'runs_retained' | 'runs_forgotten' | 'files_removed' | 'bytes_freed', number>>;

/**
 * Puts back what a run has come to need, and deletes the rest of `trash/`.
 * Another `gc` may empty `trash/` at any time, so `held` has a copy of each blob that this one moved there.
 */
async function emptyTrash(sweep: Sweep, held: ReadonlyMap<string, Uint8Array>): Promise<void> {
  const { files } = sweep;
  const trash = await files.list('trash');
  const needed = await sweep.neededIds();
  for (const hex of trash) {
    if (needed.has(hex)) await files.move(`trash/${hex}`, `blobs/${hex}`);
  }
  for (const [hex, bytes] of held) {
    const isLost = needed.has(hex) && !(await files.stat(`blobs/${hex}`));
    if (isLost) await files.write(`blobs/${hex}`, bytes, 'synced');
  }
  const garbage = trash.filter((hex) => !needed.has(hex));
  await sweep.remove('trash', garbage);
}

/**
 * This needs no lock. A blob goes to `trash/` first, and the runs are read again before it is deleted.
 * A run that is retained after that reading puts its blobs back itself.
 */
async function sweepBlobs(sweep: Sweep, graceMs: number): Promise<void> {
  const needed = await sweep.neededIds();
  const held = new Map<string, Uint8Array>();
  let heldBytes = 0;
  for (const hex of await sweep.olderThan(graceMs, 'blobs')) {
    if (needed.has(hex)) continue;
    const bytes = await sweep.files.read(`blobs/${hex}`).catch((error) => {
      // A blob that cannot be read stays for the next `gc`, and does not keep this one from freeing the rest.
      if (!(error instanceof StorageError)) throw error;
    });
    if (!bytes) continue;
    held.set(hex, bytes);
    heldBytes += bytes.length;
    await sweep.files.move(`blobs/${hex}`, `trash/${hex}`);
    if (heldBytes < BATCH_BYTES) continue;
    await emptyTrash(sweep, held);
    held.clear();
    heldBytes = 0;
  }
  await emptyTrash(sweep, held);
}

async function isWholeAction({ files }: Sweep, name: string): Promise<boolean> {
  const entry = await files.readJson<ActionEntry>(`actions/${name}`);
  if (!entry) return false;
  const blobs = Object.values(entry.outputs).map(({ artifact_id }) => files.stat(fileOf('blobs', artifact_id)));
  return !(await Promise.all(blobs)).includes(undefined);
}

async function sweepActions(sweep: Sweep, graceMs: number): Promise<void> {
  await mapFiles(await sweep.olderThan(graceMs, 'actions'), async (name) => {
    if (!(await isWholeAction(sweep, name))) await sweep.remove('actions', [name]);
  });
}

const groupOf = (log: string) => `${isLogOfPart(log)} ${runOfLog(log)}`;

/**
 * A run keeps its newest log, and its newest as a part. A log with no run is kept for an hour at least, since its run
 * may be on the way.
 */
async function sweepLogs(sweep: Sweep, graceMs: number): Promise<void> {
  const pastGrace = await sweep.olderThan(graceMs, 'logs');
  const pastAnHour = await sweep.olderThan(Math.max(graceMs, HOUR), 'logs');
  const newest = new Map((await sweep.files.list('logs')).map((log) => [groupOf(log), log]));
  const runs = new Set(await sweep.files.list('runs'));
  const superseded = pastGrace.filter((log) => newest.get(groupOf(log)) !== log);
  const abandoned = pastAnHour.filter((log) => !runs.has(runOfLog(log)));
  await sweep.remove('logs', [...superseded, ...abandoned]);
}

async function sweepMemoAndDrafts(sweep: Sweep, graceMs: number, keep: number | undefined): Promise<void> {
  const memoLife = keep === 0 ? graceMs : Math.max(graceMs, MEMO_LIFE);
  await sweep.remove('memo', await sweep.olderThan(memoLife, 'memo'));
  // Removing a draft that is being written would lose that write, whatever the grace.
  await sweep.remove('tmp', await sweep.olderThan(Math.max(graceMs, HOUR), 'tmp'));
}

/**
 * Removes what no retained run needs. It is safe beside runs, and beside another `gc`.
 * `memo` is another store that holds this one's memo. Its own runs and cache are left alone.
 */
export async function collectGarbage(backend: Backend, { keep, grace }: GcOptions, memo?: Backend): Promise<GcReport> {
  await refuseToSweepOtherPlaces(backend);
  const sweep = new Sweep(backend);
  const graceMs = grace * 1_000;
  const runs_forgotten = keep === undefined ? 0 : await forgetRuns(sweep, keep);
  await sweepBlobs(sweep, graceMs);
  await sweepActions(sweep, graceMs);
  await sweepMemoAndDrafts(sweep, graceMs, keep);
  const hasMemoApart = memo && formatIn(await memo.read(FORMAT_FILE)) === FORMAT;
  if (hasMemoApart) await sweepMemoAndDrafts(new Sweep(memo, sweep.tally), graceMs, keep);
  for (const folder of ['jobs', 'workers'] as const)
    await sweep.remove(folder, await sweep.olderThan(Math.max(graceMs, JOB_LIFE), folder));
  await sweepLogs(sweep, graceMs);
  const runs_retained = (await sweep.files.list('runs')).length;
  return { runs_retained, runs_forgotten, ...sweep.tally };
}
