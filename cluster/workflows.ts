// Temporal queues every task at once, and tries each again until it has a result.
import {
  ActivityFailure,
  executeChild,
  isCancellation,
  proxyActivities,
  sleep,
  TimeoutFailure,
  workflowInfo,
} from '@temporalio/workflow';
import type { JobOrder, TaskEnd, TaskOrder, TaskReply } from '../src/execute/cluster.js';
import { BATCH_SIZE, batchesIn, batchId, sizeOfBatch } from './names.js';

type Activities = { mine(order: TaskOrder): Promise<TaskReply> };

/** A worker that has been silent for this long is taken for dead. */
const SILENCE_MS = 15_000;
const MOST_ATTEMPTS = 12;
const LONGEST_PAUSE_MS = 30_000;
const ACTIVITY = { startToCloseTimeout: '1 day', heartbeatTimeout: SILENCE_MS } as const;

const waitedInVain = ({ cause }: ActivityFailure) =>
  cause instanceof TimeoutFailure && cause.timeoutType === 'SCHEDULE_TO_START';

/** Any worker may take a task. One that lacks the repository passes it on to one that has it. */
async function runTask({ job, queue }: JobOrder, task: number): Promise<TaskEnd> {
  const retry = { maximumInterval: LONGEST_PAUSE_MS, maximumAttempts: MOST_ATTEMPTS } as const;
  const anyWorker = proxyActivities<Activities>({ ...ACTIVITY, taskQueue: queue, retry });
  let patience = SILENCE_MS;
  for (let failures = 0; failures < MOST_ATTEMPTS; ) {
    let isWithOneWorker = false;
    try {
      let reply = await anyWorker.mine({ job, task, wasSentHere: false });
      if ('elsewhere' in reply) {
        isWithOneWorker = true;
        const options = { taskQueue: reply.elsewhere, scheduleToStartTimeout: patience, retry: { maximumAttempts: 1 } };
        reply = await proxyActivities<Activities>({ ...ACTIVITY, ...options }).mine({ job, task, wasSentHere: true });
      }
      return 'result' in reply ? reply.result : null;
    } catch (error) {
      if (isCancellation(error) || !(error instanceof ActivityFailure)) throw error;
      if (!isWithOneWorker) return null;
      // That worker is gone, or only busy. The others can tell, and asking less often keeps the history short.
      if (waitedInVain(error)) patience *= 2;
      else await sleep(Math.min(1_000 * 2 ** failures++, LONGEST_PAUSE_MS));
    }
  }
  return null;
}

export function aditBatch1(order: JobOrder, batch: number): Promise<TaskEnd[]> {
  return Promise.all(
    Array.from({ length: sizeOfBatch(order.tasks, batch) }, (_, at) => runTask(order, batch * BATCH_SIZE + at)),
  );
}

/** The client reads the results from the batches, so no payload grows with the job. */
export async function aditJob1(order: JobOrder): Promise<void> {
  const start = (_: unknown, batch: number) =>
    executeChild(aditBatch1, { workflowId: batchId(workflowInfo().runId, batch), args: [order, batch] });
  await Promise.all(Array.from({ length: batchesIn(order.tasks) }, start));
}
