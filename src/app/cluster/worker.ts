// `adit worker`: takes tasks from Temporal, and leaves their results in the store.

import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { TaskOrder, TaskReply } from '../../execute/cluster.js';
import { type Digest, digestJson } from '../../kernel/core/digest.js';
import { AditError, messageOf } from '../../kernel/core/errors.js';
import { wasComputed } from '../../kernel/documents/run.js';
import { beforeExit } from '../../platform/before-exit.js';
import type { Store } from '../../store/store.js';
import type { Workspace } from '../workspace.js';
import { differenceOf, type Job, type Kit, kitOf, queueFor, type TaskResult } from './job.js';
import { ANNOUNCE_MS, type Announcement, betterPlaced } from './roster.js';
import { Shelf } from './shelf.js';
import { performTask } from './tasks.js';
import { cannotUse, checkAddress, loadSdk, taskQueue } from './temporal.js';

const MOST_JOBS_HELD = 8;
const ROSTER_MS = 1_000;

function summaryOf(result: TaskResult): string {
  if ('problem' in result) return [result.problem, result.notice].filter(Boolean).join(' ');
  if ('steps' in result) return result.steps.some(({ how }) => wasComputed(how)) ? 'mined' : 'reused';
  const { was_mined, completeness, problem, notice } = result.part;
  const state = was_mined ? 'mined' : 'reused';
  return completeness === 'complete' ? state : `${completeness}. ${notice ?? problem?.detail}`;
}

class ClusterWorker {
  readonly queues: Announcement['queues'];
  readonly #workspace: Workspace;
  readonly #store: Store;
  readonly #shelf: Shelf;
  readonly #inTurn: ReturnType<typeof pLimit>;
  readonly #jobs = new Map<Digest, Job>();
  #roster: { time: number; all: Promise<Announcement[]> } | undefined;

  constructor(workspace: Workspace, store: Store, shelf: Shelf, kit: Kit) {
    const shared = queueFor(taskQueue(), kit);
    this.queues = { base: taskQueue(), shared, own: `${shared}.${digestJson([hostname(), shelf.folder]).slice(-12)}` };
    this.#workspace = workspace;
    this.#store = store;
    this.#shelf = shelf;
    this.#inTurn = pLimit(workspace.jobs);
  }

  /** git may be replaced while the worker runs, so it is asked each time. */
  #kit(): Promise<Kit> {
    return kitOf(this.#workspace.machine({}), new AbortController().signal);
  }

  async #announcement(has_stopped = false): Promise<Announcement> {
    return {
      host: hostname(),
      queues: this.queues,
      kit: await this.#kit(),
      ...this.#shelf.contents(),
      time: Date.now(),
      has_stopped,
    };
  }

  async announce(hasStopped = false): Promise<void> {
    await this.#store.mailbox.announce(this.queues.own, await this.#announcement(hasStopped));
  }

  async #job(id: Digest): Promise<Job> {
    const job = this.#jobs.get(id) ?? (await this.#store.mailbox.read<Job>(id));
    if (!job) throw new AditError(`a worker's store, ${this.#store.location}, does not hold the job`);
    this.#jobs.set(id, job);
    if (this.#jobs.size > MOST_JOBS_HELD) this.#jobs.delete(this.#jobs.keys().next().value!);
    return job;
  }

  #others(): Promise<Announcement[]> {
    if (!this.#roster || Date.now() - this.#roster.time > ROSTER_MS)
      this.#roster = { time: Date.now(), all: this.#store.mailbox.announcements<Announcement>() };
    return this.#roster.all;
  }

  async perform(order: TaskOrder, signal: AbortSignal): Promise<TaskReply> {
    const job = await this.#job(order.job);
    const task = job.tasks[order.task]!;
    if (!order.wasSentHere && !this.#shelf.holds(task)) {
      const self = { queues: this.queues, mayFetch: this.#shelf.mayFetch };
      const elsewhere = betterPlaced(self, await this.#others(), task, order.task);
      if (elsewhere) return { elsewhere };
    }
    const result = await this.#inTurn(async () => {
      signal.throwIfAborted();
      const difference = differenceOf(await this.#kit(), job.kit);
      if (difference) throw new AditError(`a worker refused it (WRONG_WORKER): ${difference}`);
      // The cores are shared among the repositories that are under way, and a lone one has them all.
      const jobs = Math.ceil(this.#workspace.jobs / Math.min(this.#workspace.jobs, job.tasks.length));
      const base = this.#workspace.with({ signal, jobs, onProgress: undefined });
      return this.#shelf.withRepository(task, signal, (folder) => performTask({ base, job, task, folder }));
    });
    const id = await this.#store.mailbox.post(result);
    this.#workspace.notice(`${task.name}: ${summaryOf(result)}`);
    return { result: id };
  }
}

async function keepAnnouncing(worker: ClusterWorker, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await sleep(ANNOUNCE_MS, undefined, { signal }).catch(() => undefined);
    // The store has said that it fails, and the next announcement may get through.
    await worker.announce(signal.aborted).catch(() => undefined);
  }
}

/** Serves until the workspace's signal is aborted. */
export async function serveCluster(given: Workspace, address: string, repos: string, mayFetch: boolean): Promise<void> {
  checkAddress(address);
  const shelf = new Shelf(repos, mayFetch);
  const { serve } = loadSdk('worker');
  const workspace = given.with({ repo: shelf.folder, catalog: undefined, waitsForStore: true });
  const ended = new AbortController();
  const signal = AbortSignal.any([workspace.signal, ended.signal]);
  const store = await workspace.requireStore();
  const worker = new ClusterWorker(workspace, store, shelf, await kitOf(workspace.machine({}), signal));
  let announcing: Promise<void> | undefined;
  const serving = serve(address, taskQueue(), {
    queues: [worker.queues.shared, worker.queues.own],
    slots: workspace.jobs,
    signal,
    log: (text) => workspace.notice(text),
    perform: (order, stop) =>
      worker.perform(order, stop).catch((error) => {
        if (!stop.aborted) workspace.notice(`A task will be tried again: ${messageOf(error)}`);
        throw error;
      }),
    async onReady() {
      await worker.announce();
      announcing = keepAnnouncing(worker, signal);
      workspace.notice(`The worker is listening on the task queue "${taskQueue()}", with the store ${store.location}.`);
    },
  });
  const stop = () => {
    ended.abort();
    return announcing;
  };
  await beforeExit(serving.finally(stop)).catch((error) =>
    Promise.reject(error instanceof AditError ? error : cannotUse(address, error)),
  );
}
