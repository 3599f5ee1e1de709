// The client's side of a job: it starts it or picks it up, follows it, and reads its results.

import { setTimeout as sleep } from 'node:timers/promises';
import type { ClusterClient, JobHandle, JobOrder, TaskEnd } from '../../execute/cluster.js';
import { elapsedMs } from '../../kernel/core/clock.js';
import { digestJson } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { counted } from '../../kernel/core/words.js';
import { beforeExit } from '../../platform/before-exit.js';
import type { Store } from '../../store/store.js';
import type { Workspace } from '../workspace.js';
import { differenceOf, type Job, kitOf, queueFor, type TaskResult } from './job.js';
import { type Announcement, isAlive } from './roster.js';
import { cannotUse, checkAddress, loadSdk, taskQueue } from './temporal.js';

const [POLL_MS, ROSTER_MS] = [250, 2_000];
/** Long enough for a worker that suits to start. */
const MOST_REFUSED_MS = 20_000;
/** These end the client, but are not the user's wish to end the work. */
const LEAVING = ['SIGHUP', 'SIGTERM'];

/** Says each thing once, until it has stopped being so. */
function teller(workspace: Workspace) {
  let told = new Set<string>();
  return (lines: readonly string[]) => {
    for (const line of lines) if (!told.has(line)) workspace.notice(line);
    told = new Set(lines);
  };
}

/** Gives what to tell of the workers. It throws once all that listen have refused for a while. */
function rosterWatch(store: Store, { kit }: Job) {
  let [lookedAt, suitedAt] = [elapsedMs(), elapsedMs()];
  let lines: string[] = [];
  return async (): Promise<string[]> => {
    if (elapsedMs() - lookedAt < ROSTER_MS) return lines;
    const all = await store.mailbox.announcements<Announcement>();
    const listening = all.filter((it) => it.queues.base === taskQueue() && isAlive(it));
    const refusals = listening.flatMap(({ host, kit: has }) => {
      const difference = differenceOf(has, kit);
      return difference ? `A worker on ${host} refuses the work (WRONG_WORKER): ${difference}.` : [];
    });
    lookedAt = elapsedMs();
    if (listening.length === 0 || refusals.length < listening.length) suitedAt = lookedAt;
    if (lookedAt - suitedAt > MOST_REFUSED_MS)
      throw new AditError(
        `no worker can do this. ${refusals[0]}`,
        'Run the same adit and the same git on the client and the workers.',
      );
    const none = `No worker is listening on the task queue "${taskQueue()}" with the store ${store.location}. Waiting for \`adit worker\`.`;
    lines = listening.length === 0 ? [none] : refusals;
    return lines;
  };
}

/** The server may be out of reach for any length of time, and may even have forgotten the job. */
async function follow(
  workspace: Workspace,
  start: () => Promise<JobHandle>,
  job: Job,
  current: { handle: JobHandle },
): Promise<TaskEnd[]> {
  const { signal, onProgress } = workspace.options;
  const [tell, watchRoster] = [teller(workspace), rosterWatch(await workspace.requireStore(), job)];
  for (; ; await sleep(POLL_MS, undefined, { signal })) {
    const { handle } = current;
    let troubles: readonly string[];
    let isStopped = false;
    try {
      const state = await handle.state();
      if (state.status === 'completed') return await handle.ends();
      if (state.status === 'unknown') current.handle = await start();
      isStopped = state.status === 'stopped';
      onProgress?.({
        doing: 'Repositories done on the cluster',
        done: state.done,
        total: job.tasks.length,
        isLong: true,
      });
      troubles = state.troubles.map((trouble) => `Trying a repository again, since ${trouble}.`);
    } catch {
      troubles = ['Temporal does not answer. Waiting for it.'];
    }
    if (isStopped)
      throw new AditError(
        `the workflow ${handle.id} was cancelled, or failed`,
        'Run the command again. What was mined is kept.',
      );
    tell([...troubles, ...(await watchRoster())]);
  }
}

async function runOn(client: ClusterClient, workspace: Workspace, job: Job, order: JobOrder): Promise<TaskEnd[]> {
  const { signal, temporal } = workspace.options;
  const start = () => client.start(order);
  const starting = start();
  const current = { handle: undefined as unknown as JobHandle };
  const cancel = () => starting.then((first) => (current.handle ?? first).cancel()).catch(() => undefined);
  let cancelling: Promise<void> | undefined;
  const onAbort = () => {
    if (!LEAVING.includes(signal!.reason?.message)) cancelling = beforeExit(cancel());
  };
  signal?.addEventListener('abort', onAbort);
  try {
    current.handle = await starting.catch((error) => Promise.reject(cannotUse(temporal!, error)));
    const size = counted(order.tasks, 'repository', 'repositories');
    workspace.notice(
      `${current.handle.wasPickedUp ? 'Picked up' : 'Started'} the workflow ${current.handle.id}, for ${size}.`,
    );
    return await follow(workspace, start, job, current);
  } catch (error) {
    await (signal?.aborted ? cancelling : cancel());
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener('abort', onAbort);
  }
}

/** Runs a job on the cluster. Gives a reader of each task's result, so that they need not all be held at once. */
export async function sendJob(workspace: Workspace, asked: Omit<Job, 'schema' | 'kit' | 'store' | 'cache'>) {
  const { temporal, cache = true } = workspace.options;
  const { signal } = workspace;
  checkAddress(temporal!);
  const { connect } = loadSdk('client');
  const store = await workspace.requireStore();
  const kit = await kitOf(workspace.machine({}), signal);
  const job: Job = { schema: 'adit.job.v1', kit, store: digestJson(store.location), cache, ...asked };
  const order = { job: await store.mailbox.post(job), tasks: job.tasks.length, queue: queueFor(taskQueue(), job.kit) };
  const client = await connect(temporal!, taskQueue()).catch((error) => Promise.reject(cannotUse(temporal!, error)));
  signal.throwIfAborted();
  const ends = await runOn(client, workspace, job, order).finally(() => client.close());
  return async (task: number): Promise<TaskResult> => {
    const id = ends[task];
    if (!id) return { problem: "Every attempt on the cluster failed. The workers' logs say why." };
    const result = await store.mailbox.read<TaskResult>(id);
    if (result) return result;
    throw new AditError(
      `the store at ${store.location} lacks a worker's result`,
      'Give the client and the workers the same --store.',
    );
  };
}
