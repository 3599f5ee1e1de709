import type { RunDocument, RunRecord } from '../contracts/run.js';
import { type JsonObject, own, sameJson } from '../core/json.js';
import { REVISION } from '../graph/wiring.js';
import type { Problem } from './verify.js';

/** The run's parameters, with the revision pinned to what the probe found then: a branch may have moved since. */
export function replayRequest({ run, manifests }: RunRecord): JsonObject {
  const followsRevision = Object.values(manifests).filter(
    ({ operation, request }) =>
      operation.execution_class === 'probe' && own(request.parameters, REVISION)?.value === run.parameters[REVISION],
  );
  const pinned = followsRevision.flatMap(({ result }) => result.outputs)[0]?.source_revision;
  return pinned !== undefined && Object.hasOwn(run.parameters, REVISION)
    ? { ...run.parameters, [REVISION]: pinned }
    : run.parameters;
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
