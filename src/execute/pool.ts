// The worker processes of this process. They outlive a run, so a server or a program starts each only once.
import type { Parcel } from './protocol.js';
import { type Listener, WorkerProcess } from './worker-process.js';

const MOST_IDLE_MS = 30_000;

const busy = new Set<WorkerProcess>();
/** Each with the timer that will end it. */
const idle = new Map<WorkerProcess, NodeJS.Timeout>();

function endAll(): void {
  for (const worker of [...busy, ...idle.keys()]) worker.end();
}

function takeWorker(): WorkerProcess {
  for (const [worker, timer] of idle) {
    clearTimeout(timer);
    idle.delete(worker);
    if (worker.isAlive) return worker;
  }
  if (!process.listeners('exit').includes(endAll)) process.on('exit', endAll);
  return new WorkerProcess();
}

function rest(worker: WorkerProcess): void {
  const retire = () => {
    idle.delete(worker);
    worker.end();
  };
  idle.set(worker, setTimeout(retire, MOST_IDLE_MS).unref());
}

/** Does a job in an idle worker, or a new one. Callers bound how many they ask for at a time. */
export async function runInPool(job: Parcel, listener: Listener, signal: AbortSignal): Promise<Parcel> {
  signal.throwIfAborted();
  const worker = takeWorker();
  busy.add(worker);
  try {
    return await worker.run(job, listener, signal);
  } finally {
    busy.delete(worker);
    if (worker.isAlive) rest(worker);
  }
}
