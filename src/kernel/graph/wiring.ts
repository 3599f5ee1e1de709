import { type Pointer, ValueError } from '../core/errors.js';
import { type Json, mapValues, own } from '../core/json.js';
import { foldName, lookUp, suggest } from '../core/near-match.js';
import { compareUtf8 } from '../core/order.js';
import type { Workload, WorkloadMap, WorkloadNode } from '../documents/workload.js';
import { type DeclaredOperation, inputsOf, operationName } from '../types/operation.js';
import { collectOperation } from './map.js';
import { referenceIn } from './references.js';

/** By `id@revision`. */
export type Operations = Readonly<Record<string, DeclaredOperation>>;

export interface PortRef {
  readonly node: string;
  readonly port: string;
}

export interface WiredNode {
  readonly id: string;
  readonly operation: DeclaredOperation;
  /** What runs in its place, by the value of its parameter `engine`. */
  readonly engines?: Operations;
  readonly inputs: Readonly<Record<string, PortRef>>;
  readonly with: Readonly<Record<string, Json>>;
  /** Where it stands in the workload's file. */
  readonly at: Pointer;
  readonly map?: WiredGraph & Pick<WorkloadMap, 'over' | 'key'>;
}

export interface WiredGraph {
  /** In dependency order. */
  readonly nodes: readonly WiredNode[];
  readonly outputs: Readonly<Record<string, PortRef>>;
}

/** A parameter of this name that a node leaves unset follows `--rev`, which every workload shares. */
export const REVISION = 'rev';

function findOperation(operations: Operations, name: string, at: Pointer): DeclaredOperation {
  const found = own(operations, name.toLowerCase());
  if (found) return found;
  const sameId = Object.values(operations).find(({ contract }) => contract.id === name.split('@')[0]);
  const hint = sameId
    ? `Did you mean "${operationName(sameId.contract)}"?`
    : `${suggest(name, Object.keys(operations))} An operation of your own loads only with --operations FILE.`;
  throw new ValueError(at, `unknown operation "${name}"`, hint);
}

function findPort(nodes: Readonly<Record<string, DeclaredOperation>>, text: string, at: Pointer): PortRef {
  const [node, port] = text.toLowerCase().split('.') as [string, string];
  lookUp(lookUp(nodes, node, 'node', at).contract.outputs, port, `output of ${node}:`, at);
  return { node, port };
}

/** The members under the names that `known` has for them. */
function respelled<T>(given: Readonly<Record<string, T>>, known: object, what: string, at: Pointer): Record<string, T> {
  const members: Record<string, T> = {};
  for (const [written, value] of Object.entries(given)) {
    const name = Object.hasOwn(known, foldName(written)) ? foldName(written) : written;
    lookUp(known as Record<string, unknown>, name, what, [...at, written]);
    if (Object.hasOwn(members, name)) throw new ValueError([...at, written], `"${name}" is given twice`);
    members[name] = value;
  }
  return members;
}

function wireNode(
  id: string,
  node: WorkloadNode,
  all: Readonly<Record<string, DeclaredOperation>>,
  at: Pointer,
): WiredNode {
  const operation = all[id]!;
  const { contract } = operation;
  const ports = inputsOf(contract, Object.keys(node.inputs ?? {}).map(foldName));
  const inputs = respelled(node.inputs ?? {}, ports, `input of ${contract.id}:`, [...at, 'inputs']);
  const missing = Object.keys(contract.inputs).find((port) => !Object.hasOwn(inputs, port));
  if (missing !== undefined) {
    throw new ValueError(
      at,
      `node "${id}" has nothing for its input "${missing}"`,
      `Add "${missing}: NODE.PORT" to inputs.`,
    );
  }
  return {
    id,
    at,
    operation,
    inputs: mapValues(inputs, (text, port) => findPort(all, text, [...at, 'inputs', port])),
    with: {
      ...(Object.hasOwn(contract.parameters, REVISION) && { [REVISION]: `$${REVISION}` }),
      ...respelled(node.with ?? {}, contract.parameters, `parameter of ${contract.id}:`, [...at, 'with']),
    },
  };
}

/** Each node after those that it reads. Ties go by name, so the order in the file does not matter. */
function inDependencyOrder(nodes: Readonly<Record<string, WiredNode>>): WiredNode[] {
  const ordered = new Set<WiredNode>();
  const visit = (node: WiredNode, trail: readonly string[]) => {
    if (ordered.has(node)) return;
    for (const port of Object.keys(node.inputs).sort(compareUtf8)) {
      const from = node.inputs[port]!.node;
      const route = [...trail, node.id];
      if (route.includes(from)) {
        const cycle = [...route.slice(route.indexOf(from)), from].join(' reads ');
        throw new ValueError([...node.at, 'inputs', port], `the nodes form a cycle: ${cycle}`, 'Rewire one input.');
      }
      visit(nodes[from]!, route);
    }
    ordered.add(node);
  };
  for (const id of Object.keys(nodes).sort(compareUtf8)) visit(nodes[id]!, []);
  return [...ordered];
}

function wireMap(map: WorkloadMap, operations: Operations, at: Pointer): WiredNode['map'] {
  const over = referenceIn(map.over);
  if (over === undefined) throw new ValueError([...at, 'over'], 'expected a parameter', 'Write $NAME.');
  return { ...wire(map, operations, at), over, key: map.key };
}

/** Resolves every name of an operation, a node or a port. */
export function wire(
  graph: Pick<Workload, 'nodes' | 'outputs'>,
  operations: Operations,
  root: Pointer = [],
): WiredGraph {
  const placeOf = (id: string) => [...root, 'nodes', id];
  const all = mapValues(graph.nodes, (node, id) =>
    'map' in node
      ? collectOperation(node.map.outputs)
      : findOperation(operations, node.operation, [...placeOf(id), 'operation']),
  );
  const nodes = mapValues(graph.nodes, (node, id): WiredNode => {
    const at = placeOf(id);
    const engines = mapValues(all[id]!.contract.engines ?? {}, (name) => findOperation(operations, name, at));
    if (!('map' in node)) return { ...wireNode(id, node, all, at), engines };
    return { id, at, operation: all[id]!, inputs: {}, with: {}, map: wireMap(node.map, operations, [...at, 'map']) };
  });
  return {
    nodes: inDependencyOrder(nodes),
    outputs: mapValues(graph.outputs, (text, name) => findPort(all, text, [...root, 'outputs', name])),
  };
}
