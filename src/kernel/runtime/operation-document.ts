import { canonicalJson, type Json, type JsonObject, mapValues } from '../core/json.js';
import { operationLimits } from '../graph/plan.js';
import type { PlannedNode } from '../graph/typing.js';
import { INVALIDATIONS, type OperationDocument, type ParameterValue } from '../rey/documents.js';
import { identityOf } from '../rey/framing.js';
import { sealOperation } from '../rey/seal.js';
import { type DataType, encodingOf, typeIdentity } from '../types/data-types.js';
import { isRequired, type OperationContract } from '../types/operation.js';
import type { ValueType } from '../types/values.js';

const isText = ({ type }: ValueType) => ['text', 'path', 'choice', 'decimal'].includes(type);

function reyType(type: ValueType): ParameterValue['type'] {
  if (type.nullable) return 'utf8';
  if (type.type === 'int') return (type.min ?? -1) < 0 ? 'i64' : 'u64';
  if (type.type === 'list' && isText(type.of)) return 'utf8_list';
  return type.type === 'bool' ? 'bool' : 'utf8';
}

/** What Rey has no type for goes as canonical JSON in a `utf8`. */
function reyValue(type: ValueType, value: Json): ParameterValue {
  const asJson = reyType(type) === 'utf8' && (type.nullable || !isText(type));
  return { type: reyType(type), value: asJson ? canonicalJson(value) : value } as ParameterValue;
}

export function reyParameters(contract: OperationContract, values: JsonObject): Record<string, ParameterValue> {
  return mapValues(values, (value, name) => reyValue(contract.parameters[name]!, value));
}

function ports(types: Readonly<Record<string, DataType>>) {
  return Object.entries(types).map(([port_id, type]) => ({
    port_id,
    ...encodingOf(type),
    schema: typeIdentity(type),
    required: true,
  }));
}

/** A generic operation's document is specialised for the node, with the types that were inferred there. */
export function operationDocument({ operation, inputTypes, outputTypes }: PlannedNode): OperationDocument {
  const { contract, implementation } = operation;
  return sealOperation(contract, {
    implementation: identityOf(`${contract.id}.implementation`, contract.revision, implementation),
    family: contract.family,
    kind: contract.kind,
    execution_class: contract.execution,
    determinism: contract.execution === 'probe' ? 'provider_observed' : 'frozen_deterministic',
    inputs: ports(inputTypes),
    outputs: ports(outputTypes),
    parameters: Object.entries(contract.parameters).map(([name, type]) => ({
      name,
      value_type: reyType(type),
      required: isRequired(type),
      default: type.default === undefined ? null : reyValue(type, type.default),
    })),
    required_capabilities: (contract.tools ?? []).map((tool) => identityOf(`adit.capability.${tool}`, 1, tool)),
    invalidation: INVALIDATIONS,
    limits: operationLimits(contract),
  });
}
