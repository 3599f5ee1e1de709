import { type Digest, digestOfHex, hexOf, shortId } from '../kernel/core/digest.js';
import { AditError } from '../kernel/core/errors.js';
import type { RunLog, RunRecord } from '../kernel/documents/run.js';
import { HEX_NAME, LOG_NAME } from './layout.js';
import type { Store } from './store.js';

export type RunEntry = { readonly run_id: Digest } & {
  readonly [K in 'workload' | 'scenario' | 'completeness' | 'finished_at' | 'repository']: RunLog[K] | null;
};

/** The retained runs of a store, as they were when it was made. A run has one log for each time that it was executed. */
export class RunIndex {
  readonly #store: Store;
  readonly #runs: ReadonlySet<string>;
  /** Newest first. */
  readonly #logs: readonly string[];

  constructor(store: Store) {
    this.#store = store;
    this.#runs = new Set(store.files.list('runs').filter((name) => HEX_NAME.test(name)));
    this.#logs = store.files
      .list('logs')
      .filter((name) => LOG_NAME.test(name) && this.#runs.has(name.slice(-64)))
      .reverse();
  }

  #read(name: string): RunLog | undefined {
    return this.#store.files.readJson<RunLog>(`logs/${name}`);
  }

  #findLog(names: readonly string[], fits: (log: RunLog) => boolean): RunLog | undefined {
    for (const name of names) {
      const log = this.#read(name);
      if (log && fits(log)) return log;
    }
    return undefined;
  }

  /** The run of each execution, newest first. */
  #executed(): string[] {
    return this.#logs.map((name) => name.slice(-64));
  }

  /** Of the run's latest execution. */
  logOf(id: Digest): RunLog | undefined {
    return this.#findLog(
      this.#logs.filter((name) => name.endsWith(hexOf(id))),
      () => true,
    );
  }

  /** The execution of the same workload in the same place that came before this one. */
  before({ workload, repository, finished_at }: RunLog): RunLog | undefined {
    return this.#findLog(
      this.#logs,
      (log) => log.finished_at < finished_at && log.workload === workload && log.repository === repository,
    );
  }

  /** Newest first. A run that has lost its log is still listed, last. */
  entries(): RunEntry[] {
    const newest = new Map(this.#logs.toReversed().map((name) => [name.slice(-64), name]));
    return [...new Set([...this.#executed(), ...this.#runs])].map((hex) => {
      const log = newest.has(hex) ? this.#read(newest.get(hex)!) : undefined;
      const run = log ? undefined : this.#store.files.readJson<RunRecord>(`runs/${hex}`)?.run;
      return {
        run_id: digestOfHex(hex),
        workload: log?.workload ?? run?.workload.id ?? null,
        scenario: log?.scenario ?? null,
        completeness: log?.completeness ?? run?.completeness ?? null,
        finished_at: log?.finished_at ?? null,
        repository: log?.repository ?? null,
      };
    });
  }

  /** The latest execution of each retained run in one place, newest first. */
  logsIn(repository: string): RunLog[] {
    const latest = new Map<Digest, RunLog>();
    for (const name of this.#logs) {
      const log = latest.has(digestOfHex(name.slice(-64))) ? undefined : this.#read(name);
      if (log?.repository === repository) latest.set(log.run_id, log);
    }
    return [...latest.values()];
  }

  /** An id, a unique prefix, or `last`, which passes over the runs of scenarios if there is any other. */
  resolve(name: string): Digest {
    if (name === 'last') {
      const plain = this.#findLog(this.#logs, (log) => log.scenario === null);
      const hex = this.#executed()[0] ?? [...this.#runs][0];
      if (hex) return plain?.run_id ?? digestOfHex(hex);
      throw new AditError(
        `there is no run in the store at ${this.#store.files.root}`,
        'Run a workload first, or check --store.',
      );
    }
    const prefix = name.toLowerCase().replace(/^blake3:/, '');
    const [only, ...others] = prefix === '' ? [] : [...this.#runs].filter((hex) => hex.startsWith(prefix));
    if (!only) throw new AditError(`"${name}" is no retained run, and no exported folder`, 'See `adit runs list`.');
    if (others.length === 0) return digestOfHex(only);
    throw new AditError(`"${name}" starts ${others.length + 1} run ids`, `Give more digits, such as ${shortId(only)}.`);
  }
}
