import { randomUUID } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { Catalog, type CatalogCopies } from '../catalog/catalog.js';
import { configuredDefaults, readConfig } from '../catalog/config.js';
import { LocalExecutor } from '../execute/local-executor.js';
import type { Machine } from '../execute/machine.js';
import type { Setting } from '../execute/protocol.js';
import { type Digest, loadHasher } from '../kernel/core/digest.js';
import { AditError } from '../kernel/core/errors.js';
import type { JsonObject } from '../kernel/core/json.js';
import type { Commit } from '../kernel/documents/kept/staging.schema.js';
import type { RunDocument, RunLog } from '../kernel/documents/run.js';
import { isEach } from '../kernel/graph/each.js';
import type { CheckedWorkload, Plan } from '../kernel/graph/plan.js';
import type { Identity } from '../kernel/rey/documents.js';
import type { NodeState } from '../kernel/runtime/node-state.js';
import { type Execution, executePlan, type RunContext } from '../kernel/runtime/run.js';
import { Scheduler } from '../kernel/runtime/scheduler.js';
import type { Environment } from '../kernel/runtime/visit.js';
import { operationName } from '../kernel/types/operation.js';
import { checkValue } from '../kernel/types/values.js';
import { attempt } from '../platform/attempt.js';
import { realPath } from '../platform/paths.js';
import type { OperationCode, RunnableOperation } from '../sdk/operation.js';
import { patient } from '../store/backends/patient.js';
import { DamagedBlob } from '../store/blobs.js';
import { FolderMemo } from '../store/memo.js';
import { Store } from '../store/store.js';
import type { WorkspaceOptions } from './api.js';
import { confineRepository, isUnder } from './places/confine.js';
import { rootOf } from './places/repository-root.js';
import { memoFolder, storeBackend } from './places/store.js';
import { localMachine } from './running/machine.js';
import type { StageState } from './staging/stage.js';

/** More processes than this gain nothing, since one thread parses what they all print. */
const MOST_JOBS_BY_DEFAULT = 8;

export interface ExecutionOptions {
  readonly qualification: RunDocument['qualification'];
  /** The parameters that the caller gave, for the log. */
  readonly given: readonly string[];
  readonly scenario?: Identity;
  readonly frontier?: RunContext['frontier'];
  /** The folder of each item of a map. Default: the one of its name in the repository. */
  readonly locations?: Readonly<Record<string, string>>;
  /** Where a worker may fetch a repository from, by its name. */
  readonly urls?: Readonly<Record<string, string>>;
  /** For the run in each repository, where the node `each` makes those. */
  readonly itemLimits?: Readonly<Record<string, number>>;
  /** Whether it is one of those runs. */
  readonly isPart?: boolean;
  readonly woken?: RunLog['woken'];
  readonly grounds?: RunLog['grounds'];
  readonly known?: Environment['known'];
  /** These three default to the workspace's. */
  readonly repository?: string;
  readonly cache?: boolean;
  readonly operations?: Readonly<Record<string, RunnableOperation>>;
  /** With `false`, the store is neither read nor written to. */
  readonly keep?: boolean;
  /** For a caller that will not ask for the artifacts' bytes. */
  readonly lazyBlobs?: boolean;
}

type RunPlaces = Pick<ExecutionOptions, 'repository' | 'locations' | 'scenario' | 'cache' | 'keep'>;

/** What a worker needs to open the same workspace, as plain data. */
export interface Places {
  readonly workspace: Omit<WorkspaceOptions, 'signal' | 'onNotice' | 'onProgress'>;
  readonly run: RunPlaces;
}

/** With what only adit itself sets. */
interface Options extends WorkspaceOptions {
  /** Frozen copies of the catalog, and the commit that approved one. */
  readonly copies?: CatalogCopies & { readonly commit?: Commit };
  /** Whether a store that fails is waited for, as it always is with `temporal`. */
  readonly waitsForStore?: boolean;
  /** What the cache knows the repository by, in place of where it lies. */
  readonly repositoryId?: Digest;
}

/** A repository, a catalog and a store: the one place where the layers are wired together. */
export class Workspace {
  readonly options: Options;
  readonly root: string;
  readonly catalog: Catalog;
  #store: Promise<Store> | undefined;

  constructor(options: Options, ownOperations: readonly RunnableOperation[] = []) {
    for (const name of ['repo', 'catalog'] as const) {
      if (typeof (options[name] ?? '') !== 'string') throw new AditError(`${name} is not a string`, 'Give its path.');
    }
    if (options.jobs !== undefined) checkValue({ type: 'int', min: 1 }, options.jobs, ['jobs']);
    if (options.catalog !== undefined && attempt(() => statSync(options.catalog!).isFile())) {
      throw new AditError(`the catalog ${options.catalog} is a file`, 'Give the folder that holds workloads/.');
    }
    this.options = options;
    this.root = rootOf(options.repo ?? '.');
    confineRepository(options.roots, this.root);
    this.catalog = new Catalog(resolve(options.catalog ?? join(this.root, '.adit')), ownOperations, options.copies);
  }

  /** Another with the same operations. */
  with(options: Options): Workspace {
    const operations = Object.values(this.catalog.operations);
    const other = new Workspace({ ...this.options, ...options }, operations);
    const isElsewhere = other.options.copies !== undefined && other.catalog.folder !== this.catalog.folder;
    return isElsewhere ? new Workspace({ ...other.options, copies: undefined }, operations) : other;
  }

  /** The same, in which each workload that was committed is as it was approved, whatever has been edited since. */
  async approved(): Promise<Workspace> {
    const journal = (await this.openStore())?.journal;
    const state = await journal?.pointer<StageState>(['workloads', realPath(this.catalog.folder)]);
    return state?.head ? (await import('./admission/approved.js')).withHead(this) : this;
  }

  /** The same, with the catalog as it is on disk. */
  working(): Workspace {
    return this.options.copies ? this.with({ copies: undefined }) : this;
  }

  get jobs(): number {
    return this.options.jobs ?? Math.min(availableParallelism(), MOST_JOBS_BY_DEFAULT);
  }

  isWithinRoots(path: string): boolean {
    return isUnder(this.options.roots, path);
  }

  async openStore(): Promise<Store | undefined> {
    if (this.options.store === false) return undefined;
    const { store, temporal, waitsForStore = temporal !== undefined, signal } = this.options;
    const notice = (text: string) => this.notice(text);
    this.#store ??= storeBackend(store, this.root).then((backend) =>
      Store.open(waitsForStore ? patient(backend, notice, signal) : backend, notice),
    );
    return this.#store;
  }

  notice(text: string): void {
    this.options.onNotice?.(text);
  }

  /** Also loads the user's own operations, which is the one step that runs their code. */
  static async open(options: WorkspaceOptions): Promise<Workspace> {
    await loadHasher();
    const files = options.operations ?? [];
    return new Workspace(
      options,
      files.length > 0 ? await (await import('../catalog/own-operations.js')).loadOperations(files) : [],
    );
  }

  /** For the commands that would otherwise pass over a mistyped catalog, and report that all is well. */
  requireCatalog(): Catalog {
    const { catalog } = this.options;
    if (catalog !== undefined && !existsSync(catalog))
      throw new AditError(`there is no catalog at ${catalog}`, 'Check --catalog.');
    return this.catalog;
  }

  /** For the commands that have nothing to do without a store. */
  async requireStore(): Promise<Store> {
    const store = await this.openStore();
    if (!store) throw new AditError('this needs a store, and `store` is false', 'Name a folder for it.');
    return store;
  }

  /** What `.adit/config.yaml` sets for a workload. */
  async defaultsFor(workload: CheckedWorkload) {
    const config = await readConfig(this.root);
    return config ? configuredDefaults(config, workload, this.catalog) : {};
  }

  /** A worker opens no store, and so leaves it to its parent to say that one cannot be written to. */
  #memoFor({ keep }: RunPlaces, store: Store | undefined): FolderMemo | undefined {
    if (keep === false || this.options.store === false) return undefined;
    return new FolderMemo(memoFolder(this.options.store, this.root), (error) => store?.noteFailure(error));
  }

  /** This machine's tools and providers, for one run. */
  machine(run: RunPlaces, store?: Store): Machine {
    const { onProgress } = this.options;
    const { repository = this.options.repo ?? '.', cache = this.options.cache ?? true, locations } = run;
    const memo = this.#memoFor(run, store);
    // A scenario sees only its fixture, and so none of the store's runs, tests and scenes.
    const seenAt = (repo: string) => this.with({ repo, ...(run.scenario && { store: false, catalog: undefined }) });
    return localMachine({
      repository,
      locations,
      repositoryId: this.options.repositoryId,
      jobs: this.jobs,
      notice: (text) => this.notice(text),
      progress: onProgress ?? (() => undefined),
      memo: (scope) => ({
        get: (key) => (cache ? memo?.get(`${scope} ${key}`) : undefined),
        put: (key, bytes) => memo?.put(`${scope} ${key}`, bytes),
      }),
      sceneOf: async (repo, name) => (await import('./scenes/find.js')).findScene(seenAt(repo), name),
      runsOf: async (repo) => (await import('./runs/retained.js')).retainedRuns(seenAt(repo)),
      portfolioOf: async (repo, signal) =>
        (await import('./frontier/portfolio.js')).readPortfolio(seenAt(repo), signal),
    });
  }

  #settingFor({ repository, locations, scenario, cache, keep }: RunPlaces): Setting<Places> {
    const { repo, store, catalog, operations, roots, jobs } = this.options;
    return {
      id: randomUUID(),
      cwd: process.cwd(),
      env: { ...process.env },
      places: {
        workspace: { repo, store, catalog, operations, roots, jobs, cache: this.options.cache },
        run: { repository, locations, scenario, cache, keep },
      },
    };
  }

  /** The node `each` runs workloads, so its code is a workspace's, and no subject's. */
  #operationsFor({ nodes }: Plan, options: Partial<ExecutionOptions>): Record<string, RunnableOperation> {
    const operations = options.operations ?? this.catalog.operations;
    const each = nodes.map(({ operation }) => operation).find(isEach);
    if (!each) return operations;
    const load = async (): Promise<OperationCode> => {
      const { runEach } = await import('./many/each.js');
      return { run: ({ parameters }) => runEach(this, each, parameters as JsonObject, options) as never };
    };
    return { ...operations, [operationName(each.contract)]: { ...each, origin: 'at-hand', load } };
  }

  environment(plan: Plan, options: Partial<ExecutionOptions>, store?: Store): Environment {
    const machine = this.machine(options, store);
    const executor = new LocalExecutor({
      operations: this.#operationsFor(plan, options),
      machine,
      setting: () => this.#settingFor(options),
      alwaysInWorker: process.env.ADIT_WORKERS === 'always',
    });
    return {
      host: machine,
      known: options.known,
      executor,
      store,
      cache: options.cache ?? this.options.cache ?? true,
      lazyBlobs: options.lazyBlobs ?? false,
      jobs: machine.options.jobs,
      signal: this.options.signal,
      onNodeEnd: (done, total) => this.options.onProgress?.({ doing: 'Steps', done, total, of: 'run' }),
    };
  }

  /** Runs some nodes of a plan, and makes no run of them. */
  async runNodes(plan: Plan, options: Partial<ExecutionOptions>): Promise<NodeState[]> {
    const store = await this.requireStore();
    await store.prepare();
    return new Scheduler(plan, this.environment(plan, options, store)).run();
  }

  /** Runs a plan, and retains the run. */
  async execute(plan: Plan, options: ExecutionOptions): Promise<Execution & { log: RunLog; isKept: boolean }> {
    try {
      return await this.#executeOnce(plan, options);
    } catch (error) {
      if (!(error instanceof DamagedBlob)) throw error;
      return this.#executeOnce(plan, { ...options, lazyBlobs: false });
    }
  }

  async #executeOnce(plan: Plan, options: ExecutionOptions) {
    const { qualification, scenario = null, frontier } = options;
    const store = options.keep === false ? undefined : await this.openStore();
    // The memo keeps nothing until the folder is marked as a store.
    await store?.prepare();
    const environment = this.environment(plan, options, store);
    const execution = await executePlan(plan, environment, { qualification, scenario, frontier });
    const { run, manifests, artifacts, nodeLogs } = execution;
    const log: RunLog = {
      schema: 'adit.run-log.v1',
      run_id: run.run_id,
      workload: run.workload.id,
      scenario: scenario?.id ?? null,
      completeness: run.completeness,
      finished_at: new Date().toISOString(),
      repository: options.repository ?? this.root,
      locations: options.locations,
      given: options.given,
      nodes: nodeLogs,
      is_part: options.isPart,
      woken: options.woken,
      grounds: options.grounds,
    };
    const isKept = (await store?.retain({ run, manifests }, artifacts, log)) ?? false;
    return { ...execution, log, isKept };
  }
}
