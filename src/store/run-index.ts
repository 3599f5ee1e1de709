import { type Digest, digestOfHex, hexOf, shortId } from '../kernel/core/digest.js';
import { AditError } from '../kernel/core/errors.js';
import type { RunLog, RunRecord } from '../kernel/documents/run.js';
import { type Files, mapFiles } from './files.js';
import { isLogOfPart, runOfLog, startingWith } from './layout.js';

type RunEntry = { readonly run_id: Digest; readonly is_part: boolean } & {
  readonly [K in 'workload' | 'scenario' | 'completeness' | 'finished_at' | 'repository']: RunLog[K] | null;
};

/** The runs that a store retained when the index was read. A run has one log for each time that it was executed. */
export class RunIndex {
  readonly #files: Files;
  readonly #runs: readonly string[];
  /** Newest first, but those of parts after all others. */
  readonly #logs: readonly string[];

  private constructor(files: Files, runs: readonly string[], logs: readonly string[]) {
    this.#files = files;
    this.#runs = runs;
    this.#logs = logs;
  }

  static async read(files: Files): Promise<RunIndex> {
    // A log is written before its run, so in this order every run that is seen has its log.
    const runs = await files.list('runs');
    const logs = await files.list('logs');
    const retained = new Set(runs);
    const current = logs.filter((name) => retained.has(runOfLog(name))).reverse();
    return new RunIndex(
      files,
      runs,
      current.sort((a, b) => Number(isLogOfPart(a)) - Number(isLogOfPart(b))),
    );
  }

  #readLog(name: string): Promise<RunLog | undefined> {
    return this.#files.readJson<RunLog>(`logs/${name}`);
  }

  async #findLog(names: readonly string[], fits: (log: RunLog) => boolean): Promise<RunLog | undefined> {
    for (const name of names) {
      const log = await this.#readLog(name);
      if (log && fits(log)) return log;
    }
    return undefined;
  }

  /** The log of a run's latest execution. */
  logOf(id: Digest): Promise<RunLog | undefined> {
    const names = this.#logs.filter((name) => runOfLog(name) === hexOf(id));
    return this.#findLog(names, () => true);
  }

  /** The execution of the same workload in the same repository that came before this one. */
  before({ workload, repository, finished_at }: RunLog): Promise<RunLog | undefined> {
    return this.#findLog(
      this.#logs,
      (log) => log.finished_at < finished_at && log.workload === workload && log.repository === repository,
    );
  }

  async #entry(hex: string, logName: string | undefined): Promise<RunEntry> {
    const log = logName === undefined ? undefined : await this.#readLog(logName);
    const run = log ? undefined : (await this.#files.readJson<RunRecord>(`runs/${hex}`))?.run;
    return {
      run_id: digestOfHex(hex),
      is_part: log?.is_part ?? false,
      workload: log?.workload ?? run?.workload.id ?? null,
      scenario: log?.scenario ?? null,
      completeness: log?.completeness ?? run?.completeness ?? null,
      finished_at: log?.finished_at ?? null,
      repository: log?.repository ?? null,
    };
  }

  /** Newest first. A run that has lost its log is still listed, last. */
  entries(): Promise<RunEntry[]> {
    const newestLog = new Map(this.#logs.toReversed().map((name) => [runOfLog(name), name]));
    const runs = new Set([...this.#logs.map(runOfLog), ...this.#runs]);
    return mapFiles(runs, (hex) => this.#entry(hex, newestLog.get(hex)));
  }

  /** The latest execution of each retained run in one repository, newest first. */
  async logsIn(repository: string): Promise<RunLog[]> {
    const latest = new Map<string, RunLog>();
    for (const name of this.#logs) {
      if (latest.has(runOfLog(name)) || isLogOfPart(name)) continue;
      const log = await this.#readLog(name);
      if (log?.repository === repository) latest.set(runOfLog(name), log);
    }
    return [...latest.values()];
  }

  /** The newest run that is not a scenario's, or else the newest of all. */
  async #last(): Promise<Digest> {
    const plain = await this.#findLog(this.#logs, (log) => log.scenario === null);
    if (plain) return plain.run_id;
    const hex = this.#logs[0] ? runOfLog(this.#logs[0]) : this.#runs[0];
    if (hex) return digestOfHex(hex);
    throw new AditError(
      `there is no run in the store at ${this.#files.location}`,
      'Run a workload first, or check --store.',
    );
  }

  /** Takes an id, a unique prefix of one, or `last`. */
  async resolve(name: string): Promise<Digest> {
    if (name === 'last') return this.#last();
    const [only, ...others] = startingWith(name, this.#runs);
    if (!only) throw new AditError(`"${name}" is no retained run, and no exported folder`, 'See `adit runs list`.');
    if (others.length === 0) return digestOfHex(only);
    throw new AditError(`"${name}" starts ${others.length + 1} run ids`, `Give more digits, such as ${shortId(only)}.`);
  }
}
