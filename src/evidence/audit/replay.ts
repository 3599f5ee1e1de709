import { own, sameJson } from '../../kernel/core/json.js';
import type { RunDocument, RunNode, RunRecord } from '../../kernel/documents/run.js';
import { isEach } from '../../kernel/graph/each.js';
import type { Plan } from '../../kernel/graph/plan.js';
import { REVISION } from '../../kernel/graph/wiring.js';
import type { Problem } from './verify.js';

/** The plan with each revision pinned to what its probe found then: a branch may have moved since. */
export function pinned(plan: Plan, { manifests }: RunRecord): Plan {
  const nodes = plan.nodes.map((node) => {
    const commit = own(manifests, node.id)?.result.outputs[0]?.source_revision;
    const resolves = node.operation.contract.execution === 'probe' && Object.hasOwn(node.parameters, REVISION);
    return resolves && commit && !isEach(node.operation)
      ? { ...node, parameters: { ...node.parameters, [REVISION]: commit } }
      : node;
  });
  return { ...plan, nodes };
}

/** A probe that now sees something else, such as another config or work tree. No recount is possible then. */
export function movedProbe({ run, manifests }: RunRecord, recount: RunDocument): string | undefined {
  const sameOutputs = ({ id, outputs }: RunNode) =>
    sameJson(outputs, recount.nodes.find((node) => node.id === id)?.outputs);
  return run.nodes.find((node) => own(manifests, node.id)?.operation.execution_class === 'probe' && !sameOutputs(node))
    ?.id;
}

/** Compares content alone, so a run can be recounted with another version of git or adit. */
export function replayProblems(original: RunDocument, recount: RunDocument): Problem[] {
  const counts = ({ omissions }: RunDocument, id: string) =>
    omissions.filter(({ node }) => node === id).map(({ kind, omitted_count }) => [kind, omitted_count]);
  return original.nodes.flatMap(({ id, completeness, outputs = {} }) => {
    const again = recount.nodes.find((node) => node.id === id);
    const differing = Object.keys(outputs).filter((port) => outputs[port] !== own(again?.outputs, port));
    const problems = differing.map((port) => `gives another "${port}" when it is recounted`);
    if (again?.completeness !== completeness)
      problems.push(`is ${again?.completeness ?? 'skipped'} when it is recounted`);
    else if (!sameJson(counts(original, id), counts(recount, id)))
      problems.push('has other omissions when it is recounted');
    return problems.map((problem) => ({ file: `nodes/${id}`, problem }));
  });
}
