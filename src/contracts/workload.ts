import type { Json } from '../core/json.js';

export const FORMATS = ['table', 'json', 'csv', 'markdown'] as const;
export type Format = (typeof FORMATS)[number];

/** A template that is shown only if `when` names something true or non-empty, and `unless` does not. */
export type Sentence = string | { readonly text: string; readonly when?: string; readonly unless?: string };

export interface TableView {
  readonly columns: readonly { readonly label: string; readonly cell: string }[];
}

export interface Views {
  readonly formats?: readonly Format[];
  readonly headline?: readonly Sentence[];
  readonly tables?: Readonly<Record<string, TableView>>;
  readonly notes?: readonly Sentence[];
}

export interface WorkloadParameter {
  readonly doc?: string;
  readonly default?: Json;
  /** Needed only where no operation's parameter is bound to it directly. */
  readonly type?: 'int' | 'bool' | 'text' | 'path' | 'texts' | 'paths';
}

export interface WorkloadNode {
  readonly operation: string;
  /** Port to `node.port`. */
  readonly inputs?: Readonly<Record<string, string>>;
  /** Parameter to value. `$name`, at any depth, is the workload's parameter, and `$$` a dollar sign. */
  readonly with?: Readonly<Record<string, Json>>;
}

/** A workload's YAML file, as schemas/workload.schema.json describes it. */
export interface Workload {
  readonly schema: 'adit.workload.v1';
  readonly id: string;
  readonly revision: number;
  readonly summary: string;
  readonly examples?: readonly string[];
  readonly parameters?: Readonly<Record<string, WorkloadParameter | null>>;
  /** The parameters that are given by position. */
  readonly arguments?: readonly string[];
  readonly nodes: Readonly<Record<string, WorkloadNode>>;
  /** Name to `node.port`. The first is the primary output. */
  readonly outputs: Readonly<Record<string, string>>;
  /** What the finding says when the primary output has rows, and when it has none. */
  readonly finding?: { readonly found: readonly Sentence[]; readonly empty: readonly Sentence[] };
  readonly fail_when?: { readonly output: string; readonly when?: string };
  readonly views?: Views;
}

/** Every workload is a command, so it cannot take the name of one of adit's own, present or planned. */
export const RESERVED_COMMANDS = ['workloads', 'operations', 'runs', 'frontier', 'report', 'mcp', 'completion', 'help'];

/** Every parameter is a flag, so it cannot take the name of a global one. */
export const RESERVED_FLAGS = [
  ...['repo', 'format', 'select', 'out', 'store', 'cache', 'jobs', 'limit', 'strict'],
  ...['catalog', 'operations', 'unqualified', 'debug', 'help', 'version'],
];
