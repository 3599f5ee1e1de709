// What adit and the code in cluster/ know of each other. Only that code imports Temporal's SDK.
import type { Digest } from '../kernel/core/digest.js';

/** All that Temporal is told of a job, whose tasks are numbered from 0. The rest lies in the store, under `job`. */
export interface JobOrder {
  readonly job: Digest;
  readonly tasks: number;
  /** The task queue of the workers that have the job's code and tools. */
  readonly queue: string;
}

export interface TaskOrder {
  readonly job: Digest;
  readonly task: number;
  /** Whether a worker passed it on to this one. It is then not passed on again. */
  readonly wasSentHere: boolean;
}

/** The id of the task's result in the store, or the queue of a worker that has its repository. */
export type TaskReply = { readonly result: Digest } | { readonly elsewhere: string };

/** The id of a task's result, or null if every attempt failed. */
export type TaskEnd = Digest | null;

export interface JobState {
  readonly status: 'running' | 'completed' | 'stopped' | 'unknown';
  readonly done: number;
  /** Why tasks are being tried again. */
  readonly troubles: readonly string[];
}

export interface JobHandle {
  readonly id: string;
  /** Whether it was running already. */
  readonly wasPickedUp: boolean;
  state(): Promise<JobState>;
  /** Once it has completed. */
  ends(): Promise<TaskEnd[]>;
  cancel(): Promise<void>;
}

export interface ClusterClient {
  /** Starts the job, or finds it if it is running. */
  start(order: JobOrder): Promise<JobHandle>;
  close(): Promise<void>;
}

export interface WorkerSetting {
  /** For tasks that any worker of its kind may take, and for those that were sent to it. */
  readonly queues: readonly [shared: string, own: string];
  readonly slots: number;
  /** An abort ends the worker. Its tasks go to others. */
  readonly signal: AbortSignal;
  /** If it throws, the task is tried again. The message enters the workflow's history. */
  perform(order: TaskOrder, signal: AbortSignal): Promise<TaskReply>;
  onReady(): Promise<void>;
  log(text: string): void;
}

export interface ClientModule {
  connect(address: string, taskQueue: string): Promise<ClusterClient>;
}

export interface WorkerModule {
  serve(address: string, taskQueue: string, setting: WorkerSetting): Promise<void>;
}
