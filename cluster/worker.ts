import { join } from 'node:path';
import { Context } from '@temporalio/activity';
import { ApplicationFailure } from '@temporalio/common';
import { bundleWorkflowCode, DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import type { TaskOrder, WorkerModule, WorkerSetting } from '../src/execute/cluster.js';
import { settingsFor } from './settings.js';

const HEARTBEAT_MS = 2_000;

function activitiesOf({ perform }: WorkerSetting) {
  async function mine(order: TaskOrder) {
    const context = Context.current();
    const beat = setInterval(() => context.heartbeat(), HEARTBEAT_MS);
    try {
      return await perform(order, context.cancellationSignal);
    } catch (error) {
      context.cancellationSignal.throwIfAborted();
      // Without its stack and its cause, which the history would keep.
      throw Object.assign(ApplicationFailure.retryable((error as Error).message), { stack: '' });
    } finally {
      clearInterval(beat);
    }
  }
  return { mine };
}

/** The workflows lie beside this file, and the SDK wherever it was installed. */
function bundleWorkflows(logger: DefaultLogger) {
  const modules = join(require.resolve('@temporalio/workflow/package.json'), '../../..');
  return bundleWorkflowCode({
    workflowsPath: join(__dirname, 'workflows.js'),
    logger,
    webpackConfigHook: (config) => ({ ...config, resolve: { ...config.resolve, modules: ['node_modules', modules] } }),
  });
}

export const serve: WorkerModule['serve'] = async (address, taskQueue, setting) => {
  const { queues, slots, signal, log } = setting;
  const logger = new DefaultLogger('ERROR', ({ message }) => log(message));
  Runtime.install({
    logger,
    shutdownSignals: [],
    telemetryOptions: { logging: { filter: { core: 'ERROR', other: 'ERROR' }, forward: {} } },
  });
  const { connection: options, namespace } = settingsFor(address);
  const connection = await NativeConnection.connect(options);
  const common = { connection, namespace };
  const workers = [
    await Worker.create({
      ...common,
      taskQueue,
      workflowBundle: await bundleWorkflows(logger),
      stickyQueueScheduleToStartTimeout: '3 seconds',
    }),
  ];
  for (const queue of queues) {
    const limits = { maxConcurrentActivityTaskExecutions: slots, maxHeartbeatThrottleInterval: HEARTBEAT_MS };
    workers.push(await Worker.create({ ...common, ...limits, taskQueue: queue, activities: activitiesOf(setting) }));
  }
  signal.throwIfAborted();
  await setting.onReady();
  const running = workers.map((worker) => worker.run());
  const stop = () => {
    for (const worker of workers) if (worker.getState() === 'RUNNING') worker.shutdown();
  };
  signal.addEventListener('abort', stop);
  try {
    await Promise.all(running);
  } finally {
    stop();
    await Promise.allSettled(running);
    await connection.close();
  }
};
