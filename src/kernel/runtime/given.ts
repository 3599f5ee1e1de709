import type { RunnableOperation } from '../../execute/executor.js';
import type { SourceRef } from '../../sdk/operation.js';
import { digestBytes } from '../core/digest.js';
import { mapValues } from '../core/json.js';
import type { Value } from '../frames/artifact.js';
import type { Omission } from '../rey/documents.js';
import type { DataType } from '../types/data-types.js';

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
    load: async () => () => reply as never,
  };
}
