import { digestBytes } from '../kernel/core/digest.js';
import { mapValues } from '../kernel/core/json.js';
import type { Value } from '../kernel/frames/artifact.js';
import type { Omission } from '../kernel/rey/documents.js';
import type { SourceRef } from '../kernel/runtime/actions/action.js';
import type { DataType } from '../kernel/types/data-types.js';
import type { RunnableOperation } from '../sdk/operation.js';

/** A probe whose outputs are values at hand, so that the runtime needs no way of its own to take them. */
export function givenOperation(
  id: string,
  given: Readonly<Record<string, { type: DataType; value: Value }>>,
  omissions: readonly Omission[],
  source: SourceRef,
): RunnableOperation {
  const reply = { outputs: mapValues(given, ({ value }) => value), omissions, source };
  return {
    contract: {
      id,
      revision: 1,
      summary: 'Values that were at hand.',
      family: 'relational',
      kind: 'retrieve',
      execution: 'probe',
      inputs: {},
      outputs: mapValues(given, ({ type }) => type),
      parameters: {},
    },
    implementation: digestBytes(id),
    origin: 'at-hand',
    load: async () => ({ run: () => reply as never }),
  };
}
