import { own } from '../core/json.js';
import { lookUp } from '../core/near-match.js';
import { located, type Source } from '../core/source.js';
import type { Workload, WorkloadPart } from '../documents/workload.js';
import { substitute } from './references.js';

type Parts = Readonly<Record<string, WorkloadPart>>;

/** `first`'s members lead and win. */
const merged = <T>(first: Readonly<Record<string, T>> = {}, rest: Readonly<Record<string, T>> = {}) => ({
  ...first,
  ...rest,
  ...first,
});

/** A node with the name and operation of an included one need state only the inputs and parameters that differ. */
function mergedNodes(first: Workload['nodes'] = {}, rest: Workload['nodes'] = {}): Workload['nodes'] {
  const nodes = merged(first, rest);
  for (const [id, node] of Object.entries(first)) {
    const base = own(rest, id);
    if (!base || 'map' in base || 'map' in node || node.operation !== base.operation) continue;
    nodes[id] = { ...base, inputs: merged(node.inputs, base.inputs), with: merged(node.with, base.with) };
  }
  return nodes;
}

function expand(part: WorkloadPart, parts: Parts): WorkloadPart {
  return (part.include ?? []).reduce((all, name, index) => {
    const included = expand(lookUp(parts, name.toLowerCase(), 'part', ['include', index]), parts);
    return {
      parameters: merged(all.parameters, included.parameters),
      nodes: mergedNodes(all.nodes, included.nodes),
      outputs: merged(all.outputs, included.outputs),
      // Two parts may include the same one.
      notes: [...new Set([...(all.notes ?? []), ...(included.notes ?? [])])],
    };
  }, part);
}

/** The workload with the parts that it includes written out. A part's parameter comes only if a node still uses it. */
export function withParts(source: Source<Workload>, parts: Parts): Source<Workload> {
  const workload = source.value;
  if (!workload.include) return source;
  const all = located(source, () => expand({ ...workload, notes: workload.views?.notes }, parts));
  const used = new Set(Object.keys(workload.parameters ?? {}));
  substitute(all.nodes, (name) => void used.add(name));
  const parameters = Object.fromEntries(Object.entries(all.parameters ?? {}).filter(([name]) => used.has(name)));
  const views = all.notes?.length ? { views: { ...workload.views, notes: all.notes } } : {};
  return { ...source, value: { ...workload, parameters, nodes: all.nodes!, outputs: all.outputs!, ...views } };
}
