import type { Digest } from '../core/digest.js';
import type { Delta, Verdict } from './delta.js';

export interface ScenarioResult {
  readonly name: string;
  readonly summary: string;
  readonly required: boolean;
  readonly verdict: Verdict;
  /** The retained run; null if there was none. */
  readonly run_id: Digest | null;
  readonly deltas: readonly Delta[];
}

/** `adit.qualification.v1`: the outcome of testing one workload or operation. */
export interface TestOutcome {
  readonly schema: 'adit.qualification.v1';
  readonly qualification_id: Digest;
  readonly subject: string;
  readonly kind: 'workload' | 'operation';
  /** The digest of each thing that the outcome rests on, by a name such as `scenario basic`. */
  readonly binding: Readonly<Record<string, Digest>>;
  readonly binding_id: Digest;
  /** Of the required scenarios; INCONCLUSIVE if there is none. */
  readonly verdict: Verdict;
  readonly scenarios: readonly ScenarioResult[];
}

/** An outcome as the store keeps it, with where and when, which no id covers. */
export interface Qualification extends TestOutcome {
  readonly catalog: string;
  readonly tested_at: string;
}

export interface Standing {
  readonly state: 'qualified' | 'failing' | 'inconclusive' | 'stale' | 'untested' | 'no_scenarios' | 'invalid';
  readonly why: string;
  /** The test that the state rests on. */
  readonly test?: Qualification;
}
