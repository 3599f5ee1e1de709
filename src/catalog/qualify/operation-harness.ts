import { OPERATIONS } from '../../../generated/catalog.js';
import { givenOperation } from '../../execute/given.js';
import { ValueError } from '../../kernel/core/errors.js';
import { type JsonObject, mapValues, own } from '../../kernel/core/json.js';
import { lookUp } from '../../kernel/core/near-match.js';
import type { Source } from '../../kernel/core/source.js';
import type { Workload } from '../../kernel/documents/workload.js';
import type { Value } from '../../kernel/frames/artifact.js';
import { literally } from '../../kernel/graph/references.js';
import { omission } from '../../kernel/types/completeness.js';
import type { DataType } from '../../kernel/types/data-types.js';
import { inputsOf, type OperationContract, operationName } from '../../kernel/types/operation.js';
import { checkValue } from '../../kernel/types/values.js';
import type { RunnableOperation } from '../../sdk/operation.js';
import type { Scenario } from '../scenario.schema.js';
import { scenarioDigest } from './digests.js';
import { inlineBytes } from './inline-bytes.js';
import { inputFrame } from './inline-table.js';

function inputsAsOperation(contract: OperationContract, source: Source<Scenario>): RunnableOperation {
  const { inputs = {}, input_omissions = [] } = source.value;
  const ports = inputsOf(contract, Object.keys(inputs));
  for (const port of Object.keys(inputs)) lookUp(ports, port, `input of ${contract.id}:`, ['inputs', port]);
  const given = mapValues(ports, (type, port): { type: DataType; value: Value } => {
    const written = own(inputs, port);
    const at = ['inputs', port];
    if (written === undefined)
      throw new ValueError(['inputs'], `the input "${port}" is missing`, 'Add it under "inputs".');
    if (type.kind === 'bytes') return { type, value: inlineBytes(written, at) };
    if (type.kind === 'record')
      return { type, value: checkValue({ type: 'record', fields: type.fields }, written, at) as JsonObject };
    const value = inputFrame(written, type.kind === 'relation' ? type : undefined, at);
    return { type: value.type, value };
  });
  const omissions = input_omissions.map(({ kind, omitted_count = 1, subject_id }) =>
    omission(kind, 'Stated by the scenario', { count: omitted_count, subject: subject_id }),
  );
  return givenOperation('scenario.inputs', given, omissions, {
    id: 'scenario',
    revision: scenarioDigest(source.value),
  });
}

/** The workload that runs one operation alone on a scenario's inputs, and the operations that it needs. */
export function operationHarness(operation: RunnableOperation, source: Source<Scenario>) {
  const { contract } = operation;
  const feeder = inputsAsOperation(contract, source);
  const subject = {
    operation: operationName(contract),
    inputs: mapValues(feeder.contract.outputs, (_, port) => `given.${port}`),
    with: literally(source.value.parameters ?? {}) as JsonObject,
  };
  const fed = Object.keys(subject.inputs).length > 0;
  const value: Workload = {
    schema: 'adit.workload.v1',
    id: contract.id,
    revision: contract.revision,
    summary: contract.summary,
    nodes: { subject, ...(fed && { given: { operation: operationName(feeder.contract) } }) },
    outputs: mapValues(contract.outputs, (_, port) => `subject.${port}`),
  };
  // The only mistakes that the harness can hold are the scenario's parameters, at nodes.subject.with.
  const workload: Source<Workload> = {
    ...source,
    value,
    locate: (pointer) => source.locate(['parameters', ...pointer.slice(3)]),
  };
  const engines = OPERATIONS.filter((it) => Object.values(contract.engines ?? {}).includes(operationName(it.contract)));
  return {
    workload,
    operations: Object.fromEntries([operation, feeder, ...engines].map((it) => [operationName(it.contract), it])),
  };
}
