// Wires a machine, an executor and a store together, for one run.
import { randomUUID } from 'node:crypto';
import { LocalExecutor } from '../../execute/local-executor.js';
import type { Setting } from '../../execute/protocol.js';
import type { JsonObject } from '../../kernel/core/json.js';
import { isEach } from '../../kernel/graph/each.js';
import type { Plan } from '../../kernel/graph/plan.js';
import type { Environment } from '../../kernel/runtime/environment.js';
import { operationName } from '../../kernel/types/operation.js';
import type { OperationCode, RunnableOperation } from '../../sdk/operation.js';
import type { Store } from '../../store/store.js';
import type { Workspace } from '../workspace.js';
import { machineFor } from './machine.js';
import type { ExecutionOptions, RunPlaces, WorkerPlaces } from './options.js';

function settingFor(
  workspace: Workspace,
  { repository, locations, scenario, cache, keep }: RunPlaces,
): Setting<WorkerPlaces> {
  const { repo, store, catalog, operations, roots, jobs } = workspace.options;
  return {
    id: randomUUID(),
    cwd: process.cwd(),
    env: { ...process.env },
    places: {
      workspace: { repo, store, catalog, operations, roots, jobs, cache: workspace.options.cache },
      run: { repository, locations, scenario, cache, keep },
    },
  };
}

/** The node `each` runs workloads, so its code is a workspace's, and no subject's. */
function operationsFor(
  workspace: Workspace,
  { nodes }: Plan,
  options: Partial<ExecutionOptions>,
): Record<string, RunnableOperation> {
  const operations = options.operations ?? workspace.catalog.operations;
  const each = nodes.map(({ operation }) => operation).find(isEach);
  if (!each) return operations;
  const load = async (): Promise<OperationCode> => {
    const { runEach } = await import('../many/each.js');
    return { run: ({ parameters }) => runEach(workspace, each, parameters as JsonObject, options) as never };
  };
  return { ...operations, [operationName(each.contract)]: { ...each, origin: 'at-hand', load } };
}

export function environmentFor(
  workspace: Workspace,
  plan: Plan,
  options: Partial<ExecutionOptions>,
  store?: Store,
): Environment {
  const machine = machineFor(workspace, options, store);
  const executor = new LocalExecutor({
    operations: operationsFor(workspace, plan, options),
    machine,
    setting: () => settingFor(workspace, options),
    alwaysInWorker: process.env.ADIT_WORKERS === 'always',
  });
  return {
    host: machine,
    known: options.known,
    executor,
    store,
    cache: options.cache ?? workspace.options.cache ?? true,
    lazyBlobs: options.lazyBlobs ?? false,
    jobs: machine.options.jobs,
    signal: workspace.options.signal,
    onNodeEnd: (done, total) => workspace.options.onProgress?.({ doing: 'Steps', done, total, of: 'run' }),
  };
}
