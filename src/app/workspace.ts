import { setMaxListeners } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { Catalog, type CatalogCopies } from '../catalog/catalog.js';
import { configuredDefaults, readConfig } from '../catalog/config.js';
import type { Machine, MadeOnce } from '../execute/machine.js';
import { type Digest, loadHasher } from '../kernel/core/digest.js';
import { AditError } from '../kernel/core/errors.js';
import type { Commit } from '../kernel/documents/kept/staging.schema.js';
import type { CheckedWorkload, Plan } from '../kernel/graph/plan.js';
import type { Environment } from '../kernel/runtime/environment.js';
import type { NodeState } from '../kernel/runtime/node-state.js';
import { checkValue } from '../kernel/types/values.js';
import { attempt } from '../platform/attempt.js';
import { realPath } from '../platform/paths.js';
import type { RunnableOperation } from '../sdk/operation.js';
import { patient } from '../store/backends/patient.js';
import { Store } from '../store/store.js';
import type { WorkspaceOptions } from './api.js';
import { confineRepository, isUnder } from './places/confine.js';
import { rootOf } from './places/repository-root.js';
import { storeBackend } from './places/store.js';
import { environmentFor } from './running/environment.js';
import { executeIn, runNodes } from './running/execute.js';
import { machineFor } from './running/machine.js';
import type { ExecutionOptions, RunPlaces } from './running/options.js';
import type { StageState } from './staging/stage.js';

/** More processes than this gain nothing, since one thread parses what they all print. */
const MOST_JOBS_BY_DEFAULT = 8;

/** With what only adit itself sets. */
interface Options extends WorkspaceOptions {
  /** Frozen copies of the catalog, and the commit that approved one. */
  readonly copies?: CatalogCopies & { readonly commit?: Commit };
  /** Whether a store that fails is waited for, as it always is with `temporal`. */
  readonly waitsForStore?: boolean;
  /** What the cache knows the repository by, in place of where it lies. */
  readonly repositoryId?: Digest;
  /** With this, the runs of one command read such things as the list of commits once for them all. */
  readonly madeOnce?: MadeOnce;
}

/** The repository, the catalog and the store that one request works with. */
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
    // Every node under way listens to it, and past ten Node would print a warning.
    if (options.signal) setMaxListeners(0, options.signal);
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

  /** The caller's, or else one that is never aborted. */
  get signal(): AbortSignal {
    return this.options.signal ?? new AbortController().signal;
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

  // Callers run things through these four, and not by importing ./running: a run can start other runs, and so the
  // imports would form a cycle.

  /** This machine's tools and providers, for one run. */
  machine(run: RunPlaces): Machine {
    return machineFor(this, run);
  }

  environment(plan: Plan, options: Partial<ExecutionOptions>): Environment {
    return environmentFor(this, plan, options);
  }

  /** Runs some nodes of a plan, and makes no run of them. */
  runNodes(plan: Plan, options: Partial<ExecutionOptions>): Promise<NodeState[]> {
    return runNodes(this, plan, options);
  }

  /** Runs a plan, and retains the run. */
  execute(plan: Plan, options: ExecutionOptions) {
    return executeIn(this, plan, options);
  }
}
