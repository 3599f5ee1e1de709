import type { Fixture } from '../../sdk/fixture.js';
import type { Digest } from '../core/digest.js';
import type { Json, JsonObject } from '../core/json.js';
import type { Completeness, OmissionKind } from '../rey/documents.js';
import type { OrderTerm } from '../types/data-types.js';
import type { ClaimBody, Delta, Predicate, Verdict } from './delta.js';

/** Rows that a scenario writes as columns, and then as lists. */
export interface ColumnarTable {
  /** Names, or `NAME: TYPE`, where a type that ends in `?` may be null. */
  readonly columns: readonly string[] | Readonly<Record<string, string>>;
  readonly key?: readonly string[];
  readonly order?: readonly OrderTerm[];
  readonly rows: readonly Json[];
}

export interface StatedOmission {
  readonly kind: OmissionKind;
  readonly omitted_count?: number;
  readonly subject_id?: string;
}

export type Claim = Predicate & Partial<Record<ClaimBody['quantifier'], string>>;

export interface Expectation {
  readonly completeness?: Completeness;
  readonly omissions?: readonly StatedOmission[];
  readonly reason?: string;
  readonly finding?: JsonObject;
  readonly outputs?: Readonly<Record<string, Json>>;
  /** Compares two of `outputs` as one graph. */
  readonly graph?: Readonly<Record<'nodes' | 'edges' | 'id' | 'from' | 'to', string>>;
  readonly text?: { readonly format: 'table' | 'csv' | 'markdown'; readonly select?: string; readonly equals: string };
  readonly claims?: readonly Claim[];
  /** A part of the message with which the run must be refused. */
  readonly error?: string;
}

/** As schemas/scenario.schema.json describes it. Its folder names the workload or operation that it tests. */
export interface Scenario {
  readonly summary: string;
  readonly required?: boolean;
  readonly fixture?: string | Fixture;
  readonly parameters?: JsonObject;
  readonly limits?: Readonly<Record<string, number>>;
  readonly inputs?: Readonly<Record<string, Json>>;
  readonly input_omissions?: readonly StatedOmission[];
  readonly expect: Expectation;
}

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
