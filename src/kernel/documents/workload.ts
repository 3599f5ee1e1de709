import type { Json } from '../core/json.js';
import type { PictureView } from './report.js';

export const BASIC_FORMATS = ['table', 'json', 'csv', 'markdown'] as const;
export const BINARY_FORMATS = ['parquet', 'arrow'] as const;
export const FORMATS = [...BASIC_FORMATS, ...BINARY_FORMATS, 'sarif', 'github', 'mermaid', 'dot'] as const;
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
  /** With `each`: for so many rows at most. */
  readonly most?: number;
}

/** One template, or sentences to put together. */
export type Template = string | readonly Sentence[];

export interface TableView {
  /** A table with a title also shows, up to `most` rows, under the primary one. */
  readonly title?: string;
  readonly most?: number;
  readonly columns: readonly { readonly label: string; readonly cell: Template }[];
}

/** Makes each row of `edges`, or else of the shown output, an edge. `id`, `from`, `to` and `dashed` are columns. */
interface GraphView {
  readonly edges?: string;
  readonly from: string;
  readonly to: string;
  readonly label?: Template;
  readonly directed?: boolean;
  readonly dashed?: string;
  /** Nodes to draw and label, with or without an edge. If `every` node is among them, runs compare as graphs too. */
  readonly nodes?: {
    readonly output: string;
    readonly id: string;
    readonly label?: Template;
    readonly every?: boolean;
  };
}

export interface Views {
  readonly formats?: readonly Format[];
  /** The output that people are shown, and that the sentences speak of, if not the primary one. */
  readonly show?: string;
  readonly headline?: readonly Sentence[];
  readonly tables?: Readonly<Record<string, TableView>>;
  /** Makes each row of the shown output a warning on the file in the column `path`. */
  readonly annotations?: {
    readonly rule: string;
    readonly path: string;
    readonly line?: string;
    readonly message: string;
  };
  readonly graph?: GraphView;
  readonly notes?: readonly Sentence[];
  readonly report?: {
    /** Its place in a report that is given no run. */
    readonly usual?: number;
    /** Default: the headline. */
    readonly findings?: readonly Sentence[];
    /** Default: a table of the shown output. */
    readonly pictures?: readonly PictureView[];
  };
}

/** The output that a format shows unless another is asked for. */
export function defaultOutput(views: Views | undefined, primary: string, format: Format): string {
  const shown = views?.show ?? primary;
  if (format === 'mermaid' || format === 'dot') return views?.graph?.edges ?? shown;
  return ['csv', 'json', ...BINARY_FORMATS].includes(format) ? primary : shown;
}

/** The formats that fit. Those beyond the basic ones need their view, which is of one output only. */
export function formatsOf(views: Views | undefined, primary: string, selected: string | undefined): Format[] {
  const { annotations, graph, formats = FORMATS } = views ?? {};
  const needs: Partial<Record<Format, unknown>> = {
    sarif: annotations,
    github: annotations,
    mermaid: graph,
    dot: graph,
  };
  const isViewed = (format: Format) => selected === undefined || selected === defaultOutput(views, primary, format);
  return formats.filter((format) => !(format in needs) || (needs[format] && isViewed(format)));
}

export interface WorkloadParameter {
  readonly doc?: string;
  readonly default?: Json;
  /** Needed only where no operation's parameter is bound to it directly. */
  readonly type?: 'int' | 'bool' | 'text' | 'path' | 'texts' | 'paths' | 'repositories';
  readonly consent?: boolean;
  /** Makes it a choice among these. */
  readonly of?: readonly string[];
}

export interface WorkloadNode {
  readonly operation: string;
  /** Port to `node.port`. */
  readonly inputs?: Readonly<Record<string, string>>;
  /** Parameter to value. `$name`, at any depth, is the workload's parameter, and `$$` a dollar sign. */
  readonly with?: Readonly<Record<string, Json>>;
}

/** A graph that is run once for each repository. */
export interface WorkloadMap {
  /** `$name`, a parameter of the type `repositories`. */
  readonly over: string;
  /** The column that the collected rows get for a repository's name. */
  readonly key: string;
  readonly nodes: Readonly<Record<string, WorkloadNode>>;
  readonly outputs: Readonly<Record<string, string>>;
}

export interface FailRule {
  readonly output: string;
  /** The parameter that turns it on. */
  readonly when?: string;
}

export const failRules = ({ fail_when = [] }: Workload): readonly FailRule[] => [fail_when].flat();

/** Makes the rows of an output work for the frontier. `key`, `path` and `line` name columns. */
export interface WorkDeclaration {
  readonly output: string;
  /** What stays the same for one piece of work from run to run. */
  readonly key: readonly string[];
  readonly summary: string;
  readonly actions: readonly string[];
  readonly priority: number;
  readonly cost: number;
  readonly path?: string;
  readonly line?: string;
}

/** A workload's YAML file, as schemas/workload.schema.json describes it. */
export interface Workload {
  readonly schema: 'adit.workload.v1';
  readonly id: string;
  readonly revision: number;
  readonly summary: string;
  /** The heading that `adit --help` lists a built-in under. */
  readonly group?: string;
  readonly examples?: readonly string[];
  /** Built-in parts, whose members it gets unless it has its own of that name. */
  readonly include?: readonly string[];
  readonly parameters?: Readonly<Record<string, WorkloadParameter | null>>;
  /** The parameters that are given by position. */
  readonly arguments?: readonly string[];
  readonly nodes: Readonly<Record<string, WorkloadNode | { readonly map: WorkloadMap }>>;
  /** Name to `node.port`. The first is the primary output. */
  readonly outputs: Readonly<Record<string, string>>;
  /** What the finding says when the primary output has rows (or `when` holds), and when it has none. */
  readonly finding?: {
    readonly when?: string;
    readonly found: readonly Sentence[];
    readonly empty: readonly Sentence[];
  };
  readonly fail_when?: FailRule | readonly FailRule[];
  /** With the parameter `when`, the `text` of the record `output` replaces the file that the parameter `to` names. */
  readonly writes?: { readonly output: string; readonly to: string; readonly when: string };
  readonly work?: readonly WorkDeclaration[];
  /** The config's surfaces that it answers for: names or globs. */
  readonly owns?: readonly string[];
  readonly views?: Views;
}

/** Nodes that several workloads share. */
export interface WorkloadPart extends Pick<Workload, 'include' | 'parameters'> {
  readonly nodes?: Workload['nodes'];
  readonly outputs?: Workload['outputs'];
  readonly notes?: Views['notes'];
}

/** Every workload is a command, so it cannot take the name of one of adit's own, present or planned. */
export const RESERVED_COMMANDS = ['workloads', 'operations', 'runs', 'frontier', 'report', 'mcp', 'completion', 'help'];

/** Every parameter is a flag, so it cannot take the name of a global one. */
export const RESERVED_FLAGS = [
  ...['repo', 'format', 'select', 'out', 'store', 'cache', 'jobs', 'limit', 'strict'],
  ...['catalog', 'operations', 'unqualified', 'against', 'debug', 'help', 'version'],
];
