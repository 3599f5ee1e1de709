import type { Json } from '../core/json.js';

export const BASIC_FORMATS = ['table', 'json', 'csv', 'markdown'] as const;
export const FORMATS = [...BASIC_FORMATS, 'sarif', 'github', 'mermaid', 'dot'] as const;
export type Format = (typeof FORMATS)[number];

/**
 * A template. It is shown only if all that `when` names is true or non-empty, and none that `unless` names is. With
 * `each`, it is said for each row of that output.
 */
export type Sentence = string | ConditionalSentence;

export interface ConditionalSentence {
  readonly text: string;
  readonly when?: string | readonly string[];
  readonly unless?: string | readonly string[];
  readonly each?: string;
}

export interface TableView {
  /** A table with a title also shows, up to `most` rows, under the primary one. */
  readonly title?: string;
  readonly most?: number;
  readonly columns: readonly { readonly label: string; readonly cell: string | readonly Sentence[] }[];
}

export interface Views {
  readonly formats?: readonly Format[];
  readonly headline?: readonly Sentence[];
  readonly tables?: Readonly<Record<string, TableView>>;
  /** Makes each row of the primary output a warning on the file in the column `path`. */
  readonly annotations?: { readonly rule: string; readonly path: string; readonly message: string };
  /** Makes each row of the primary output an edge. */
  readonly graph?: { readonly from: string; readonly to: string; readonly label?: string };
  readonly notes?: readonly Sentence[];
}

/** The formats that fit an output. Those beyond the basic ones need their view, which is of the primary output. */
export function formatsOf(views: Views | undefined, isPrimary: boolean): Format[] {
  const { annotations, graph, formats = FORMATS } = views ?? {};
  const needs: Partial<Record<Format, unknown>> = {
    sarif: annotations,
    github: annotations,
    mermaid: graph,
    dot: graph,
  };
  return formats.filter((format) => !(format in needs) || (isPrimary && needs[format]));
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
  /** What the finding says when the primary output has rows (or `when` holds), and when it has none. */
  readonly finding?: {
    readonly when?: string;
    readonly found: readonly Sentence[];
    readonly empty: readonly Sentence[];
  };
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
