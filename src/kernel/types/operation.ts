import type { Digest } from '../core/digest.js';
import type { Json, JsonObject } from '../core/json.js';
import type { OperationDocument } from '../rey/documents.js';
import type { DataType, RelationType } from './data-types.js';
import type { Limits } from './limits.js';
import type { ValueOf, ValueType } from './values.js';

/** With neither `default` nor `optional`, a parameter is required. */
export type ParameterType = ValueType & {
  readonly doc: string;
  readonly default?: Json;
  /** It makes adit run or write something, so only the command line or the API can give it. */
  readonly consent?: boolean;
  /** It says which revision or change is looked at, so no config can set it. */
  readonly callerOnly?: boolean;
  /** Of a path: the caller may name a file outside the repository. */
  readonly anywhere?: boolean;
};

/** A relation of any type: an input takes what it is given, and `infer` works out an output's. */
export const ANY_RELATION = { kind: 'any_relation' } as const;

export type PortType = DataType | typeof ANY_RELATION;
export type Ports = Readonly<Record<string, PortType>>;
export type Parameters = Readonly<Record<string, ParameterType>>;

export type ParameterValues<P extends Parameters> = Parameters extends P
  ? JsonObject
  : { readonly [K in keyof P]: ValueOf<P[K]> | (P[K] extends { optional: true } ? undefined : never) };

export type PortTypes<T extends Ports> = {
  readonly [K in keyof T]: T[K] extends typeof ANY_RELATION ? RelationType : Extract<T[K], DataType>;
};

/** Says that an operation keeps only as many rows as it is asked for, so that every format can tell the reader. */
export interface CutDeclaration {
  /** The output whose rows are counted, and then any that shrink with it. */
  readonly ports: readonly string[];
  /** The parameter that says how many to keep. */
  readonly by: string;
  /** The record output that has the fields below. */
  readonly receipt: string;
  /** The field that counts the rows before the cut, or else the one that counts those left out. */
  readonly before?: string;
  readonly left_out?: string;
}

/** All that can be known of an operation without loading its code. */
export interface OperationContract<
  I extends Ports = Ports,
  O extends Ports = Ports,
  P extends Parameters = Parameters,
> {
  readonly id: string;
  readonly revision: number;
  readonly summary: string;
  /** Of a built-in: users' workloads may rely on it. Any other serves adit's own workloads, and changes with them. */
  readonly stable?: boolean;
  readonly family: OperationDocument['family'];
  readonly kind: OperationDocument['kind'];
  /** A probe looks at mutable state and always runs; the others are cached by their inputs. */
  readonly execution: OperationDocument['execution_class'];
  readonly tools?: readonly string[];
  readonly inputs: I;
  readonly outputs: O;
  readonly parameters: P;
  readonly limits?: Partial<Limits>;
  readonly cuts?: readonly CutDeclaration[];
  /**
   * Of a built-in one: the operations that take its place, by the value of its parameter `engine`. They have its ports
   * and parameters, and tools of their own, so a run depends only on the tools of the engine that it chose.
   */
  readonly engines?: Readonly<Record<string, string>>;
  /** Of a built-in one: it only skims its inputs, so sending large ones to a worker would take longer than the work. */
  readonly skims?: boolean;
  /** Of a built-in probe: whether it pins what only this machine has, so that no node after it can run on another. */
  seesWorkTree?(parameters: ParameterValues<P>): boolean;
  /**
   * Of a built-in one that takes relations under names of the workload's choosing: those that it reads, for these
   * parameters. It is given no others, and the nodes that only feed the others do not run.
   */
  reads?(given: { parameters: ParameterValues<P>; names: readonly string[] }): readonly string[];
  /** Runs at plan time: checks the parameters against the input types, and types each `ANY_RELATION` output. */
  infer?(given: { parameters: ParameterValues<P>; inputs: PortTypes<I> }): { readonly [K in keyof O]?: RelationType };
}

/** A contract with the digest of the code behind it. */
export interface DeclaredOperation {
  readonly contract: OperationContract;
  readonly implementation: Digest;
}

export function operationName(operation: { readonly id: string; readonly revision: number }): string {
  return `${operation.id}@${operation.revision}`;
}

/** The contract's inputs, with any of these names that it takes too. */
export function inputsOf(contract: OperationContract, names: readonly string[]): Ports {
  const chosen = contract.reads ? names.filter((name) => /^[a-z][a-z0-9_]{0,63}$/.test(name)) : [];
  return { ...Object.fromEntries(chosen.map((name) => [name, ANY_RELATION])), ...contract.inputs };
}

export function isRequired(parameter: ParameterType): boolean {
  return parameter.default === undefined && !parameter.optional;
}
