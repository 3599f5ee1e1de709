import type { PlannedNode } from './typing.js';
import type { PortRef } from './wiring.js';

function feedersOf({ inputs, items = [] }: PlannedNode): string[] {
  return [inputs, ...items.map(({ outputs }) => outputs)].flatMap((ports) =>
    Object.values(ports).map(({ node }) => node),
  );
}

/** The node with only the inputs that its operation reads. */
function narrowed(node: PlannedNode): PlannedNode {
  const read = node.operation.contract.reads?.({ parameters: node.parameters, names: Object.keys(node.inputs) });
  if (!read) return node;
  const only = <T>(ports: Readonly<Record<string, T>>) => Object.fromEntries(read.map((name) => [name, ports[name]!]));
  return { ...node, inputs: only(node.inputs), inputTypes: only(node.inputTypes) };
}

/** Drops the inputs that operations will not read, and the nodes that served only those. `nodes` are in dependency order. */
export function withoutUnread(nodes: readonly PlannedNode[], outputs: readonly PortRef[]): PlannedNode[] {
  const feeders = new Set(nodes.flatMap(feedersOf));
  const needed = new Set(outputs.map(({ node }) => node));
  const kept: PlannedNode[] = [];
  for (const node of nodes.toReversed()) {
    if (feeders.has(node.id) && !needed.has(node.id)) continue;
    kept.push(narrowed(node));
    for (const id of feedersOf(kept.at(-1)!)) needed.add(id);
  }
  return kept.reverse();
}
