// A worker's own side: it takes one job at a time from the process that started it.
import { Worker } from 'node:worker_threads';
import { checksum } from '../kernel/core/checksum.js';
import { elapsedMs } from '../kernel/core/clock.js';
import { AditError } from '../kernel/core/errors.js';
import { storedArtifact } from '../kernel/frames/artifact.js';
import type { ArtifactExchange } from '../kernel/runtime/actions/action.js';
import { toNoAnswer } from '../kernel/runtime/actions/no-answer.js';
import { Refusal } from '../kernel/types/refusal.js';
import { onLeftovers } from '../platform/leftovers.js';
import type { RunnableOperation } from '../sdk/operation.js';
import { accept, checkRepository } from './accept.js';
import type { Machine } from './machine.js';
import { performAction, performPiece } from './perform.js';
import { PoolExecutor } from './pool-executor.js';
import type { Files, Job, JobResult, Parcel, Setting, WorkerMessage } from './protocol.js';
import type { Listener } from './worker-process.js';

/** What a worker has to work with. */
interface Equipment {
  readonly operations: Readonly<Record<string, RunnableOperation>>;
  readonly machine: Machine;
}

type Equip<Places> = (places: Places, listener: Listener) => Promise<Equipment>;

const PROGRESS_EVERY_MS = 100;

/** A busy main thread cannot hear that its parent was killed, so another thread watches for that. */
const WATCHDOG = `setInterval(() => process.ppid === ${process.ppid} || process.kill(process.pid, 'SIGKILL'), 200)`;

/** A failure to send means that the parent has ended. */
const send = (message: WorkerMessage) => void process.send!(message, () => undefined);

function throttledListener(): Listener {
  let lastMs = 0;
  return {
    notice: (text) => send({ kind: 'notice', text }),
    progress(progress) {
      if (elapsedMs() - lastMs < PROGRESS_EVERY_MS && progress.done !== progress.total) return;
      lastMs = elapsedMs();
      send({ kind: 'progress', progress });
    },
  };
}

/** Inputs come with the job, and outputs go back with its result. */
function exchangeOver(inputs: Files, outputs: Record<string, Uint8Array>): ArtifactExchange {
  return {
    async get(info, type) {
      const bytes = inputs[info.artifact_id];
      if (bytes && checksum(bytes) === info.sha256) return storedArtifact(type, { info, read: async () => bytes });
      throw new Refusal('MALFORMED_INPUT', 'An input did not reach the worker whole. Run again.');
    },
    async put(artifact) {
      outputs[artifact.info.artifact_id] = await artifact.read();
    },
  };
}

/** Does one job with this equipment. All that the job started stops when it returns. */
async function doJob({ setting, action, piece }: Job, files: Files, { operations, machine }: Equipment) {
  const outputs: Record<string, Uint8Array> = {};
  const ended = new AbortController();
  const { signal } = ended;
  const work = async (): Promise<JobResult> => {
    const assignment = { action, operation: await accept(action, operations, machine, signal), machine, signal };
    if (piece) return performPiece(assignment, piece);
    await checkRepository(assignment);
    const pool = new PoolExecutor(setting, machine.options);
    return performAction(assignment, exchangeOver(files, outputs), {
      moveToWorker: () => undefined,
      runPiece: (part) => pool.runPiece(action, part, signal),
    });
  };
  try {
    return { result: await work().catch(asNoAnswer), outputs };
  } finally {
    ended.abort(null);
  }
}

function asNoAnswer(error: unknown): JobResult {
  if (error instanceof Refusal || error instanceof AditError) return toNoAnswer(error);
  throw error;
}

/** An operation sees the folder and the variables that its caller has now, and not those that the worker started with. */
function moveInto({ cwd, env }: Setting): void {
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) if (!Object.hasOwn(env, name)) delete process.env[name];
  Object.assign(process.env, env);
}

/** Serves until the parent goes. A bug outside an operation ends the worker, which fails that node. */
export function serve<Places>(equip: Equip<Places>): void {
  let current: { id: string; equipment: Promise<Equipment> } | undefined;
  let isWatched = false;
  onLeftovers((leftovers) => {
    if (process.connected) send({ kind: 'leftovers', leftovers });
  });
  process.on('disconnect', () => process.exit());
  process.on('message', async ({ json, files }: Parcel) => {
    const job: Job = JSON.parse(json);
    // A piece is short, so it is not worth a thread.
    if (!job.piece && !isWatched) new Worker(WATCHDOG, { eval: true, execArgv: [] });
    isWatched ||= !job.piece;
    if (current?.id !== job.setting.id) {
      moveInto(job.setting);
      current = { id: job.setting.id, equipment: equip(job.setting.places as Places, throttledListener()) };
    }
    const { result, outputs } = await current.equipment.then(
      (equipment) => doJob(job, files, equipment),
      (error) => ({ result: asNoAnswer(error), outputs: {} }),
    );
    send({ kind: 'result', json: JSON.stringify(result), files: outputs });
  });
}
