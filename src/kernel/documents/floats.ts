import { type JsonObject, mapValues } from '../core/json.js';
import type { RunDocument } from './run.js';

type Outputs = Pick<RunDocument, 'outputs' | 'float_columns'>;

/** A run with its floats as numbers, for showing. It is no longer a document, and must not be hashed or stored. */
export function withNumbers<Run extends Outputs>(run: Run): Run {
  if (!run.float_columns) return run;
  const converted = mapValues(run.float_columns, (floats, output) =>
    (run.outputs[output] as readonly JsonObject[]).map((row) =>
      mapValues(row, (cell, name) => (cell !== null && floats.includes(name) ? Number(cell) : cell)),
    ),
  );
  return { ...run, outputs: { ...run.outputs, ...converted } };
}
