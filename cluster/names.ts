/** A worker of another release may share the task queue, so a change to what a workflow does needs a new name. */
export const JOB_WORKFLOW = 'aditJob1';

/** A batch is a child workflow. Both this and the count of batches keep a history far below Temporal's limits. */
export const BATCH_SIZE = 100;

export const batchId = (runId: string, batch: number) => `adit-batch-${runId}-${batch}`;

export const batchesIn = (tasks: number) => Math.ceil(tasks / BATCH_SIZE);

export const sizeOfBatch = (tasks: number, batch: number) => Math.min(BATCH_SIZE, tasks - batch * BATCH_SIZE);
