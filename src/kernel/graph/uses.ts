// Lets a workload read the outputs of others. Their nodes are written out in its own graph, each distinct one once.

import { ValueError } from '../core/errors.js';
import { canonicalJson, type Json, mapTexts, mapValues, own, sameJson } from '../core/json.js';
import { lookUp } from '../core/near-match.js';
import { located, type Source } from '../core/source.js';
import type { Workload, WorkloadNode } from '../documents/workload.js';
import type { CheckedWorkload } from './plan.js';
import { literally, referenceIn } from './references.js';
import type { Operations } from './wiring.js';

type Given = Readonly<Record<string, unknown>>;

/** A node's parameters, as the outer workload gives them. One that it does not give has its default. */
function bound(node: WorkloadNode, used: CheckedWorkload, given: Given, outer: Workload): Given {
  function valueFor(text: string): unknown {
    const name = referenceIn(text);
    if (name === undefined) return text;
    if (Object.hasOwn(given, name)) return given[name];
    if (Object.hasOwn(outer.parameters ?? {}, name)) return text;
    const stated = used.parameters[name]?.default;
    return stated === undefined ? undefined : literally(stated as Json);
  }
  return Object.fromEntries(
    Object.entries(mapTexts(node.with ?? {}, valueFor) as Given).filter(([, it]) => it !== undefined),
  );
}

/** Equal for two nodes that do the same, whether or not they spell out a default. */
function sameness({ operation, inputs = {}, with: given = {} }: WorkloadNode, operations: Operations): string {
  const declared = own(operations, operation)?.contract.parameters;
  const stated = Object.entries(given).filter(([name, value]) => !sameJson(value, own(declared, name)?.default));
  return canonicalJson([operation, inputs, Object.fromEntries(stated)]);
}

function expand(workload: Workload, builtIn: (id: string) => CheckedWorkload, operations: Operations): Workload {
  const nodes = { ...workload.nodes };
  const known = new Map(
    Object.entries(nodes).flatMap(([id, node]) => ('map' in node ? [] : [[sameness(node, operations), id]])),
  );
  const uses = new Map(
    Object.entries(workload.uses ?? {}).map(([id, given]) => {
      const [alias, used] = [id.replaceAll('-', '_'), builtIn(id)];
      if (Object.hasOwn(nodes, alias))
        throw new ValueError(['uses', id], `a node is named "${alias}" too`, 'Rename it.');
      for (const name of Object.keys(given ?? {})) lookUp(used.parameters, name, 'parameter', ['uses', id, name]);
      return [alias, { id, used, given: given ?? {}, placed: new Map<string, string>() }];
    }),
  );

  /** Adds the node of a used workload's port, and all that it needs. Gives the port's name here. */
  function place(alias: string, reference: string): string {
    const { id, used, given, placed } = uses.get(alias)!;
    const [name = '', port] = reference.split('.');
    const node = used.source.value.nodes[name]!;
    if ('map' in node) throw new ValueError(['uses', id], `${id} runs over many repositories, and cannot be used`);
    if (!placed.has(name)) {
      const inputs = mapValues(node.inputs ?? {}, (input) => place(alias, input));
      const copy = { ...node, inputs, with: bound(node, used, given, workload) } as WorkloadNode;
      let ownName = known.get(sameness(copy, operations));
      if (ownName === undefined) {
        ownName = Object.hasOwn(nodes, name) || uses.has(name) ? `${alias}_${name}` : name;
        nodes[ownName] = copy;
        known.set(sameness(copy, operations), ownName);
      }
      placed.set(name, ownName);
    }
    return `${placed.get(name)}.${port}`;
  }

  const wired = (at: readonly string[]) => (reference: string, name: string) => {
    const [alias = '', output = ''] = reference.toLowerCase().split('.');
    const use = uses.get(alias);
    return use ? place(alias, lookUp(use.used.source.value.outputs, output, 'output', [...at, name])) : reference;
  };
  const outputs = mapValues(workload.outputs, wired(['outputs']));
  for (const [id, node] of Object.entries(workload.nodes))
    if (!('map' in node) && node.inputs)
      nodes[id] = { ...node, inputs: mapValues(node.inputs, wired(['nodes', id, 'inputs'])) };
  const { uses: _, ...rest } = workload;
  return { ...rest, nodes, outputs };
}

export function withUses(
  source: Source<Workload>,
  builtIn: (id: string) => CheckedWorkload,
  operations: Operations,
): Source<Workload> {
  return source.value.uses
    ? { ...source, value: located(source, () => expand(source.value, builtIn, operations)) }
    : source;
}
