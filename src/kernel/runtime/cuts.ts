import { type JsonObject, own } from '../core/json.js';
import type { Cut } from '../documents/cuts.js';
import type { RunDocument } from '../documents/run.js';
import type { Artifact } from '../frames/artifact.js';
import { referenceIn } from '../graph/references.js';
import type { PlannedNode } from '../graph/typing.js';
import type { PortRef } from '../graph/wiring.js';
import type { CutDeclaration, OperationContract, Parameters } from '../types/operation.js';

export interface AnsweredNode extends Pick<PlannedNode, 'id' | 'inputs' | 'with' | 'items'> {
  /** The node's own. Absent if they are not known. */
  readonly parameters?: JsonObject;
  readonly cuts: OperationContract['cuts'];
  readonly artifacts: Readonly<Record<string, Artifact>>;
}

const nameOf = ({ node, port }: PortRef) => `${node}.${port}`;

/** A map's port holds only what its items gave under that name. */
function sourcesOf({ inputs, items }: AnsweredNode, port: string): PortRef[] {
  return items ? items.flatMap(({ outputs }) => own(outputs, port) ?? []) : Object.values(inputs);
}

function downstreamOf(ports: readonly string[], nodes: readonly AnsweredNode[]): string[] {
  const reached = new Set(ports);
  for (const node of nodes) {
    for (const port of Object.keys(node.artifacts).sort()) {
      const isReached = sourcesOf(node, port).some((source) => reached.has(nameOf(source)));
      if (isReached) reached.add(nameOf({ node: node.id, port }));
    }
  }
  return [...reached];
}

async function measure({ artifacts }: AnsweredNode, { ports, receipt, before, left_out }: CutDeclaration) {
  const counts = (await artifacts[receipt]?.value()) as Readonly<Record<string, number>> | undefined;
  const rows_kept = artifacts[ports[0]!]?.info.rows;
  if (!counts || rows_kept === undefined) return undefined;
  return { rows_kept, rows_before: before ? counts[before]! : rows_kept + counts[left_out!]! };
}

/** Each cut that left rows out, and all that was made from the rest. `nodes` are in dependency order. */
export async function findCuts(
  nodes: readonly AnsweredNode[],
  parameters: Parameters,
  outputs: RunDocument['output_ports'],
): Promise<Cut[]> {
  const cuts: Cut[] = [];
  for (const node of nodes) {
    for (const declared of node.cuts ?? []) {
      const counts = await measure(node, declared);
      if (!counts || counts.rows_kept >= counts.rows_before) continue;
      const asked = node.parameters?.[declared.by];
      // Only max_rows can have taken these rows, and that is told as an omission.
      if (asked === 'all' || Number(asked) >= counts.rows_before) continue;
      const parameter = referenceIn(node.with[declared.by]);
      const takesAll = parameter !== undefined && own(parameters, parameter)?.type === 'count_or_all';
      const ports = declared.ports.map((port) => nameOf({ node: node.id, port }));
      const reaches = downstreamOf(ports, nodes);
      cuts.push({
        port: ports[0]!,
        ...counts,
        lifted_by: parameter === undefined ? null : { parameter, value: takesAll ? 'all' : counts.rows_before },
        reaches,
        outputs: outputs.filter((output) => reaches.includes(nameOf(output))).map(({ name }) => name),
      });
    }
  }
  return cuts;
}
