import type { RunDocument } from './run.js';

/** Rows that a node dropped because it was asked to keep only so many. Unlike an omission, it leaves a run complete. */
export interface Cut {
  /** `node.port` */
  readonly port: string;
  readonly rows_kept: number;
  readonly rows_before: number;
  /** The workload's parameter, and the value of it that keeps every row. Null if the workload fixes the number. */
  readonly lifted_by: { readonly parameter: string; readonly value: number | 'all' } | null;
  /** That port, and each `node.port` that was made from it. */
  readonly reaches: readonly string[];
  /** The workload's outputs among those. */
  readonly outputs: readonly string[];
}

/** The `node.port` that gives an output. */
export function portOf({ output_ports }: RunDocument, output: string): string {
  const { node, port } = output_ports.find(({ name }) => name === output)!;
  return `${node}.${port}`;
}

/** Those that shaped the rows of a `node.port`. */
export function cutsBehind({ cuts = [] }: RunDocument, port: string): Cut[] {
  return cuts.filter(({ reaches }) => reaches.includes(port));
}

/** How many rows an output has, with those that its own node cut. */
export function rowsBeforeCut(run: RunDocument, output: string): number {
  const rows = run.outputs[output];
  if (!Array.isArray(rows)) return 0;
  return run.cuts?.find(({ port }) => port === portOf(run, output))?.rows_before ?? rows.length;
}
