// `--each` on a cluster: each repository's whole run is one task.
import pLimit from 'p-limit';
import { AditError } from '../../kernel/core/errors.js';
import { mapValues, own } from '../../kernel/core/json.js';
import { storedArtifact } from '../../kernel/frames/artifact.js';
import { outputTypes, type Plan } from '../../kernel/graph/plan.js';
import { lostPart, type Part, type Question } from '../many/part.js';
import type { Workspace } from '../workspace.js';
import { whyOnlyHere } from './portable.js';
import { sendJob } from './send.js';
import { blobIn } from './steps.js';

const READS_AT_ONCE = 16;

function checkPortable(workspace: Workspace, { workload, nodes }: Plan, given: object): void {
  const file = Object.keys(given).find((name) => workload.parameters[name]!.anywhere);
  const why =
    nodes.map((node) => whyOnlyHere(workspace.catalog, node)).find(Boolean) ??
    (file && `"${file}" names a file on this machine`);
  if (why) throw new AditError(`workers cannot run this, since ${why}`, 'Leave --temporal out.');
}

/** `plan` is what the question comes to in a repository with no config. */
export async function mineOnCluster(
  workspace: Workspace,
  { workload, parameters, limits, qualification, outputs }: Question,
  plan: Plan,
  names: readonly string[],
  urls: Readonly<Record<string, string>> | undefined,
): Promise<Part[]> {
  checkPortable(workspace, plan, parameters);
  const resultOf = await sendJob(workspace, {
    ...{ workload: workload.source.value, parameters, limits },
    work: { kind: 'runs', outputs, qualification },
    tasks: names.map((name) => ({ name, url: own(urls, name) })),
  });
  const store = await workspace.requireStore();
  const types = outputTypes(workload.outputs, plan.nodes);
  return pLimit(READS_AT_ONCE).map(names, async (_, task): Promise<Part> => {
    const result = await resultOf(task);
    if ('problem' in result) return lostPart('WORKER_FAILED', result.problem, result.notice);
    const { part } = result as Extract<typeof result, { part: object }>;
    const given = mapValues(part.outputs, ({ artifact, rows_before }, name) => {
      return { artifact: storedArtifact(types[name]!, blobIn(store, artifact)), rows_before };
    });
    await Promise.all(Object.values(given).map(({ artifact }) => artifact.value()));
    return { ...part, outputs: given };
  });
}
