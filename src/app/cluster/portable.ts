// Which nodes a worker may run.
import type { Catalog } from '../../catalog/catalog.js';
import { itemOf } from '../../kernel/documents/run.js';
import { consentIn } from '../../kernel/graph/consent.js';
import type { PlannedNode } from '../../kernel/graph/typing.js';
import { operationName } from '../../kernel/types/operation.js';

/** Why no worker runs a node, if none does. */
export function whyOnlyHere(
  { operations }: Catalog,
  { operation: { contract }, parameters }: PlannedNode,
): string | undefined {
  if (operations[operationName(contract)]?.origin !== 'built-in') return `${contract.id} is no built-in operation`;
  const consent = consentIn(contract.parameters, parameters);
  return consent && `"${consent}" needs consent`;
}

const sourcesOf = ({ inputs }: PlannedNode) => Object.values(inputs).map(({ node }) => node);

export const isProbe = ({ operation }: Pick<PlannedNode, 'operation'>) => operation.contract.execution === 'probe';

/** The probes among these nodes, with all that they need. */
export function probesIn(nodes: readonly PlannedNode[]): PlannedNode[] {
  const needed = new Set<string>();
  for (const node of nodes.toReversed()) {
    if (isProbe(node)) needed.add(node.id);
    if (needed.has(node.id)) for (const id of sourcesOf(node)) needed.add(id);
  }
  return nodes.filter(({ id }) => needed.has(id));
}

/**
 * Of the nodes that are about the run's own repository: the probes that the client runs first, with all that they need,
 * and the nodes that a worker can run after those. The rest run at the client afterwards.
 */
export function divide(catalog: Catalog, all: readonly PlannedNode[]) {
  const portable = new Map<string, PlannedNode>();
  for (const node of all) {
    const isPinnedHere = node.operation.contract.seesWorkTree?.(node.parameters as never);
    const isOfMap = node.items !== undefined || itemOf(node.id) !== undefined;
    if (!isPinnedHere && !isOfMap && !whyOnlyHere(catalog, node) && sourcesOf(node).every((id) => portable.has(id)))
      portable.set(node.id, node);
  }
  const nodes = [...portable.values()];
  const first = probesIn(nodes);
  return { first, sent: nodes.filter((node) => !first.includes(node)) };
}
