import { mapValues, own } from '../core/json.js';
import type { Views } from './views.schema.js';
import type { FailRule, Workload } from './workload.schema.js';

export type { ConditionalSentence, Note, Sentence, TableView, Template, Views } from './views.schema.js';
export type { WorkDeclaration, Workload, WorkloadMap, WorkloadNode, WorkloadParameter } from './workload.schema.js';

export const BASIC_FORMATS = ['table', 'json', 'csv', 'markdown'] as const;
export const BINARY_FORMATS = ['parquet', 'arrow', 'bytes'] as const;
export const FORMATS = [...BASIC_FORMATS, ...BINARY_FORMATS, 'sarif', 'github', 'gitlab', 'mermaid', 'dot'] as const;
/** One of those, or a workload's own. */
export type Format = (typeof FORMATS)[number] | (string & {});

/** The view of a format that a workload defines itself. */
export const linesView = (views: Views | undefined, format: Format) => own(views?.lines ?? {}, format);

/** The output whose rows another tool's format holds, if this is such a format. */
export const handedOff = (views: Views | undefined, format: Format) => own(views?.hand_offs ?? {}, format);

/** The format that a pipe gets in place of the table, if there is one. */
export const pipedFormat = (views: Views | undefined) =>
  Object.entries(views?.lines ?? {}).find(([, it]) => it.piped)?.[0];

/** The views of a run with these parameters, of which one may call for another table. */
export function viewsFor(views: Views | undefined, parameters: Readonly<Record<string, unknown>>): Views | undefined {
  const isGiven = (name: string) => [own(parameters, name) ?? []].flat().some((value) => value !== false);
  const [, show] = Object.entries(views?.show_with ?? {}).find(([name]) => isGiven(name)) ?? [];
  if (show === undefined) return views;
  return { ...views, show, tables: mapValues(views?.tables ?? {}, ({ title, ...table }) => table) };
}

/** The output that a format shows unless another is asked for. */
export function defaultOutput(views: Views | undefined, primary: string, format: Format): string {
  const shown = views?.show ?? primary;
  const lines = linesView(views, format);
  const named = lines?.output ?? handedOff(views, format);
  if (named) return named;
  if (format === 'mermaid' || format === 'dot') return views?.graph?.edges ?? shown;
  if (Object.values(views?.show_with ?? {}).includes(shown)) return shown;
  return ['csv', 'json', ...BINARY_FORMATS].includes(format) ? primary : shown;
}

/** The formats that fit. Those beyond the basic ones need their view, which is of one output only. */
export function formatsOf(views: Views | undefined, primary: string, selected: string | undefined): Format[] {
  const { annotations, graph, lines, hand_offs, formats = FORMATS } = views ?? {};
  const needs: Partial<Record<Format, unknown>> = {
    sarif: annotations,
    github: annotations,
    gitlab: annotations,
    mermaid: graph,
    dot: graph,
  };
  const isViewed = (format: Format) => selected === undefined || selected === defaultOutput(views, primary, format);
  const fitting = formats.filter((format) => !(format in needs) || (needs[format] && isViewed(format)));
  return [...fitting, ...Object.keys({ ...lines, ...hand_offs }).filter(isViewed)];
}

export const failRules = ({ fail_when = [] }: Workload): readonly FailRule[] => [fail_when].flat();

/** What it owns, with a plain name written out. */
export const surfacesOf = ({ owns = [] }: Workload) =>
  owns.map((it) => (typeof it === 'string' ? { surface: it } : it));

/** Whether it says what its runs rest on. If not, they rest on all that they read. */
export const statesGrounds = (workload: Workload) =>
  workload.depends_on !== undefined || surfacesOf(workload).some(({ paths, needs }) => paths ?? needs);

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
  'repo',
  'format',
  'select',
  'out',
  'store',
  'cache',
  'jobs',
  'limit',
  'strict',
  'catalog',
  'operations',
  'unqualified',
  'against',
  'debug',
  'help',
  'version',
];
