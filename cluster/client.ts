import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Connection, WorkflowExecutionAlreadyStartedError, WorkflowNotFoundError } from '@temporalio/client';
import type { ClientModule, JobHandle, JobOrder, JobState, TaskEnd } from '../src/execute/cluster.js';
import { batchesIn, batchId, JOB_WORKFLOW, sizeOfBatch } from './names.js';
import { settingsFor } from './settings.js';

const CALL_MS = 10_000;
const CANCEL_MS = 2_000;

const STATUSES: Record<string, JobState['status']> = { RUNNING: 'running', COMPLETED: 'completed' };

function handleOf(client: Client, { tasks }: JobOrder, id: string, runId: string) {
  const soon = <T>(call: () => Promise<T>) => client.withDeadline(Date.now() + CALL_MS, call);
  const job = client.workflow.getHandle(id, runId);
  const batches = Array.from({ length: batchesIn(tasks) }, (_, at) => ({
    handle: client.workflow.getHandle(batchId(runId, at)),
    size: sizeOfBatch(tasks, at),
    done: 0,
    troubles: [] as string[],
  }));
  let turn = 0;

  /** The server knows what is pending, so this needs no worker. A batch with nothing pending has yet to start. */
  async function look(batch: (typeof batches)[number]): Promise<void> {
    const { status, raw } = await soon(() => batch.handle.describe());
    const pending = raw.pendingActivities ?? [];
    if (status.name === 'COMPLETED') batch.done = batch.size;
    else if (pending.length > 0) batch.done = batch.size - pending.length;
    batch.troubles = pending.flatMap(({ lastFailure }) =>
      lastFailure?.timeoutFailureInfo ? 'a worker fell silent' : (lastFailure?.message ?? []),
    );
  }

  async function state(): Promise<JobState> {
    const { status, raw } = await soon(() => job.describe());
    const started = new Set(raw.pendingChildren?.flatMap(({ workflowId, runId }) => (runId ? workflowId : [])));
    const open = batches.filter(
      ({ handle, done, size }) => done < size && (done > 0 || started.has(handle.workflowId)),
    );
    // A few at a time, however many there are.
    for (let count = 0; count < Math.min(open.length, 3); count++) await look(open[turn++ % open.length]!);
    return {
      status: STATUSES[status.name] ?? 'stopped',
      done: batches.reduce((sum, { done }) => sum + done, 0),
      troubles: [...new Set(batches.flatMap(({ troubles }) => troubles))],
    };
  }

  return {
    id,
    state: () =>
      state().catch((error): JobState => {
        if (error instanceof WorkflowNotFoundError) return { status: 'unknown', done: 0, troubles: [] };
        throw error;
      }),
    async ends() {
      const ends: TaskEnd[] = [];
      for (const { handle } of batches) ends.push(...(await soon(() => handle.result())));
      return ends;
    },
    /** Only a worker can act on a request to cancel, and there may be none. */
    async cancel() {
      await soon(() => job.cancel());
      const hasEnded = job
        .result()
        .catch(() => undefined)
        .then(() => true);
      if (!(await Promise.race([hasEnded, sleep(CANCEL_MS, false, { ref: false })])))
        await soon(() => job.terminate('cancelled'));
    },
  };
}

export const connect: ClientModule['connect'] = async (address, taskQueue) => {
  const { connection: options, namespace } = settingsFor(address);
  const connection = await Connection.connect({ ...options, connectTimeout: CALL_MS });
  const client = new Client({ connection, namespace });
  return {
    async start(order): Promise<JobHandle> {
      // The same job has the same id, which is how a second command finds the first one's work.
      const workflowId = `adit-${taskQueue}-${order.job.slice(-32)}`;
      try {
        const started = await client.workflow.start(JOB_WORKFLOW, { workflowId, taskQueue, args: [order] });
        return { ...handleOf(client, order, workflowId, started.firstExecutionRunId), wasPickedUp: false };
      } catch (error) {
        if (!(error instanceof WorkflowExecutionAlreadyStartedError)) throw error;
        const { runId } = await client.workflow.getHandle(workflowId).describe();
        return { ...handleOf(client, order, workflowId, runId), wasPickedUp: true };
      }
    },
    close: () => connection.close(),
  };
};
