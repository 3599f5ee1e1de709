import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import type { Identity } from '../contracts/rey/documents.js';
import type { RunLog } from '../contracts/run.js';
import { checkValue } from '../contracts/values.js';
import { AditError } from '../core/errors.js';
import type { CheckedWorkload, Plan } from '../graph/plan.js';
import { localExecutor, type RunnableOperation } from '../runtime/executor.js';
import { type Execution, executePlan } from '../runtime/run.js';
import { attempt } from '../store/files.js';
import { Store } from '../store/store.js';
import type { WorkspaceOptions } from './api.js';
import { Catalog } from './catalog.js';
import { configuredDefaults, readConfig } from './config.js';
import { localHost } from './host.js';
import { defaultStore, rootOf } from './places.js';

/** More processes than this gain nothing, since one thread parses what they all print. */
const MOST_JOBS_BY_DEFAULT = 8;

export interface ExecutionOptions {
  readonly qualified: boolean;
  /** The parameters that the caller gave, for the log. */
  readonly given: readonly string[];
  readonly scenario?: Identity;
  /** These three default to the workspace's. */
  readonly repository?: string;
  readonly cache?: boolean;
  readonly operations?: Readonly<Record<string, RunnableOperation>>;
  /** With `false`, the store is neither read nor written to. */
  readonly keep?: boolean;
}

/** A repository, a catalog and a store: the one place where the layers are wired together. */
export class Workspace {
  readonly options: WorkspaceOptions;
  readonly root: string;
  readonly catalog: Catalog;
  #store: Store | undefined;

  constructor(options: WorkspaceOptions, ownOperations: readonly RunnableOperation[] = []) {
    if (options.jobs !== undefined) checkValue({ type: 'int', min: 1 }, options.jobs, ['jobs']);
    if (options.catalog !== undefined && attempt(() => statSync(options.catalog!).isFile())) {
      throw new AditError(`the catalog ${options.catalog} is a file`, 'Give the folder that holds workloads/.');
    }
    this.options = options;
    this.root = rootOf(options.repo ?? '.');
    this.catalog = new Catalog(resolve(options.catalog ?? join(this.root, '.adit')), ownOperations);
  }

  get store(): Store | undefined {
    const { store = defaultStore() } = this.options;
    if (store !== false) this.#store ??= new Store(resolve(store), (text) => this.notice(text));
    return this.#store;
  }

  notice(text: string): void {
    this.options.onNotice?.(text);
  }

  /** What `.adit/config.yaml` sets for a workload. */
  async defaultsFor(workload: CheckedWorkload) {
    const config = await readConfig(this.root);
    return config ? configuredDefaults(config, workload, this.catalog) : {};
  }

  /** Runs a plan, and retains the run. */
  async execute(plan: Plan, options: ExecutionOptions): Promise<Execution & { log: RunLog; retained: boolean }> {
    const { signal, jobs = Math.min(availableParallelism(), MOST_JOBS_BY_DEFAULT), onProgress } = this.options;
    const { repository = this.options.repo ?? '.', cache = this.options.cache ?? true, scenario = null } = options;
    const store = options.keep === false ? undefined : this.store;
    const notice = (text: string) => this.notice(text);
    const host = localHost(
      { folder: repository, jobs, notice, progress: onProgress ?? (() => undefined) },
      store,
      cache,
    );
    const executor = localExecutor(options.operations ?? this.catalog.operations, host);

    const execution = await executePlan(plan, { host, executor, store, cache, signal }, { ...options, scenario });
    const { run, manifests, artifacts, nodeLogs } = execution;
    const log: RunLog = {
      schema: 'adit.run-log.v1',
      run_id: run.run_id,
      workload: run.workload.id,
      scenario: scenario?.id ?? null,
      completeness: run.completeness,
      finished_at: new Date().toISOString(),
      repository: options.repository ?? this.root,
      given: options.given,
      nodes: nodeLogs,
    };
    return { ...execution, log, retained: store?.retain({ run, manifests }, artifacts, log) ?? false };
  }
}
