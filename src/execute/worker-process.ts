import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import { messageOf } from '../kernel/core/errors.js';
import { Refusal } from '../kernel/types/refusal.js';
import { clearAway, type Leftover } from '../platform/leftovers.js';
import { packageRoot } from '../platform/package-root.js';
import { endGroup, OWN_GROUP, trackGroup } from '../platform/processes/process-group.js';
import type { MachineOptions } from './machine.js';
import type { Parcel, WorkerMessage } from './protocol.js';

export type Listener = Pick<MachineOptions, 'notice' | 'progress'>;

/** Of the flags that Node was started with, only these are meant for a worker too. */
const MEMORY_FLAG = /^--(max[-_](old|semi)[-_]space[-_]size|stack[-_]size)=/;

function died(how: string): Refusal {
  return new Refusal(
    'WORKER_FAILED',
    `The worker ${how}. If it ran out of memory, ask for less, or raise --max-old-space-size in NODE_OPTIONS.`,
  );
}

/** One worker, seen from outside. It is a process, since neither native code nor a full heap can be ended in a thread. */
export class WorkerProcess {
  readonly #child: ChildProcess;
  #leftovers: readonly Leftover[] = [];
  #job: { listener: Listener; resolve(result: Parcel): void; reject(error: unknown): void } | undefined;
  #isAlive = true;

  constructor() {
    this.#child = fork(join(packageRoot(), 'dist/worker.cjs'), {
      execArgv: process.execArgv.filter((flag) => MEMORY_FLAG.test(flag)),
      serialization: 'advanced',
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      ...OWN_GROUP,
    });
    trackGroup(this.#child);
    this.#child
      .on('message', (message: WorkerMessage) => this.#hear(message))
      .on('error', (error) => this.end(died(`could not be run (${messageOf(error)})`)))
      .on('exit', (status, signal) => this.end(died(`ended with ${signal ?? `status ${status}`}`)));
  }

  get isAlive(): boolean {
    return this.#isAlive;
  }

  #hear(message: WorkerMessage): void {
    if (message.kind === 'leftovers') this.#leftovers = message.leftovers;
    else if (message.kind === 'notice') this.#job?.listener.notice(message.text);
    else if (message.kind === 'progress') this.#job?.listener.progress(message.progress);
    else if (message.kind === 'result') this.#job?.resolve(message);
    // It died before this could be heard, so nothing else will clear them away.
    if (!this.#isAlive) clearAway(this.#leftovers);
  }

  /** Does one job. An abort kills the worker. While it has no job, it does not keep this process alive. */
  async run(job: Parcel, listener: Listener, signal: AbortSignal): Promise<Parcel> {
    const abort = () => this.end(signal.reason);
    signal.addEventListener('abort', abort);
    this.#child.ref();
    this.#child.channel?.ref();
    try {
      return await new Promise<Parcel>((resolve, reject) => {
        this.#job = { listener, resolve, reject };
        // A failure to send means that it has died, and its exit says how.
        this.#child.send(job, () => undefined);
      });
    } finally {
      signal.removeEventListener('abort', abort);
      this.#job = undefined;
      this.#child.unref();
      this.#child.channel?.unref();
    }
  }

  /** Kills it at once, with all that it started. Its job fails with `reason`. */
  end(reason?: unknown): void {
    if (!this.#isAlive) return;
    this.#isAlive = false;
    endGroup(this.#child);
    clearAway(this.#leftovers);
    this.#job?.reject(reason);
  }
}
