import type { Cut, RunDocument } from './run.schema.js';

export type { Cut };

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
