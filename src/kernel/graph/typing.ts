import { type Pointer, ValueError, within } from '../core/errors.js';
import { type JsonObject, mapValues, own } from '../core/json.js';
import { type DataType, documentFields, isOpen, type RelationType, typeIdentity } from '../types/data-types.js';
import { inputsOf, operationName, type PortType } from '../types/operation.js';
import { describeType } from '../types/values.js';
import { collectedType, indexOperation, MAP_INDEX } from './map.js';
import { fillParameters } from './parameters.js';
import { substitute } from './references.js';
import type { PortRef, WiredNode } from './wiring.js';

/** A node with a value for each parameter, and an exact type for each port. */
export interface PlannedNode extends WiredNode {
  readonly parameters: JsonObject;
  readonly inputTypes: Readonly<Record<string, DataType>>;
  readonly outputTypes: Readonly<Record<string, DataType>>;
  /** For a map's index and its collector: where each item's outputs come from. */
  readonly items?: readonly { readonly key: string; readonly outputs: Readonly<Record<string, PortRef>> }[];
}

function accepts(port: PortType, given: DataType): boolean {
  if (port.kind === 'any_relation') return given.kind === 'relation';
  return typeIdentity(port).semantic_digest === typeIdentity(given).semantic_digest;
}

function describePort(type: PortType): string {
  if (type.kind === 'any_relation') return 'any relation';
  const members = type.kind === 'bytes' ? [type.media_type] : Object.keys(documentFields(type));
  return `${type.kind} ${operationName(type)} (${members.join(', ')})`;
}

function readableType({ id, outputTypes }: PlannedNode, port: string, at: Pointer): DataType {
  if (!isOpen(outputTypes[port]!)) return outputTypes[port]!;
  throw new ValueError(
    at,
    `the columns of ${id}.${port} are known only once it has run, so no node can read it`,
    `State them in the "with" of ${id}, as "columns".`,
  );
}

function typeInputs(node: WiredNode, earlier: ReadonlyMap<string, PlannedNode>): Record<string, DataType> {
  const ports = inputsOf(node.operation.contract, Object.keys(node.inputs));
  return mapValues(node.inputs, (from, name) => {
    const port = ports[name]!;
    const given = readableType(earlier.get(from.node)!, from.port, [...node.at, 'inputs', name]);
    if (accepts(port, given)) return given;
    const fitting = [...earlier.values()].flatMap(({ id, outputTypes }) =>
      Object.keys(outputTypes).flatMap((output) => (accepts(port, outputTypes[output]!) ? [`${id}.${output}`] : [])),
    );
    throw new ValueError(
      [...node.at, 'inputs', name],
      `input "${name}" takes ${describePort(port)}, but ${from.node}.${from.port} is ${describePort(given)}`,
      fitting.length > 0 ? `Did you mean "${fitting.at(-1)}"?` : 'See `adit operations list` for one that gives it.',
    );
  });
}

function typeNode(node: WiredNode, values: JsonObject, earlier: ReadonlyMap<string, PlannedNode>): PlannedNode {
  const { contract } = node.operation;
  const at: Pointer = [...node.at, 'with'];
  const inputTypes = typeInputs(node, earlier);
  return within(at, () => {
    const given = substitute(node.with, (name) => own(values, name)) as Record<string, unknown>;
    const parameters = fillParameters(contract.parameters, given, (name, type) => {
      throw new ValueError(
        [],
        `${contract.id} needs the parameter "${name}"`,
        `Add it under "with": ${describeType(type)}.`,
      );
    });
    const operation = own(node.engines, String(parameters.engine)) ?? node.operation;
    const inferred: Record<string, RelationType | undefined> =
      operation.contract.infer?.({ parameters, inputs: inputTypes }) ?? {};
    const outputTypes = mapValues(contract.outputs, (type, port) => {
      const exact = type.kind === 'any_relation' ? inferred[port] : type;
      if (!exact) throw new ValueError([], `${contract.id} infers no type for its output "${port}"`);
      return exact;
    });
    return { ...node, operation, parameters, inputTypes, outputTypes };
  });
}

/** Each item's nodes, then the index of their results, then the collector, which has the map's own id. */
function expandMap(
  node: WiredNode,
  { over, key: column, nodes, outputs }: NonNullable<WiredNode['map']>,
  values: JsonObject,
): PlannedNode[] {
  const inner = typeNodes(nodes, values);
  const keys = values[over] as string[];
  const moved = (refs: WiredNode['inputs'], key: string) =>
    mapValues(refs, (from) => ({ ...from, node: `${node.id}/${key}/${from.node}` }));
  const common = { ...node, parameters: {}, items: keys.map((key) => ({ key, outputs: moved(outputs, key) })) };
  const index = `${node.id}/index`;
  const outputTypes = mapValues(outputs, (from, name) => {
    const at = [...node.at, 'map', 'outputs', name];
    return collectedType(column, readableType(inner.find(({ id }) => id === from.node)!, from.port, at), at);
  });
  return [
    ...keys.flatMap((key) =>
      inner.map((it) => ({ ...it, id: `${node.id}/${key}/${it.id}`, inputs: moved(it.inputs, key) })),
    ),
    { ...common, id: index, operation: indexOperation(), inputTypes: {}, outputTypes: { index: MAP_INDEX } },
    { ...common, inputs: { index: { node: index, port: 'index' } }, inputTypes: { index: MAP_INDEX }, outputTypes },
  ];
}

/** Types nodes that are in dependency order, for these values of the workload's parameters. */
export function typeNodes(nodes: readonly WiredNode[], values: JsonObject): PlannedNode[] {
  const typed = new Map<string, PlannedNode>();
  for (const node of nodes) {
    for (const planned of node.map ? expandMap(node, node.map, values) : [typeNode(node, values, typed)])
      typed.set(planned.id, planned);
  }
  return [...typed.values()];
}
