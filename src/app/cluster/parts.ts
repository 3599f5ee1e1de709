// `--each` on a cluster: each repository's whole run is one task.

import pLimit from 'p-limit';
import type { Digest } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { mapValues, own } from '../../kernel/core/json.js';
import { storedArtifact } from '../../kernel/frames/artifact.js';
import { outputTypes, type Plan } from '../../kernel/graph/plan.js';
import { StorageError } from '../../store/backend.js';
import { lostPart, type Part, type Question } from '../many/part.js';
import type { ExecutionOptions } from '../running/options.js';
import { planIn } from '../running/run-workload.js';
import type { Workspace } from '../workspace.js';
import { probesIn, whyOnlyHere } from './portable.js';
import { digestOfProbed, isHere, outputsOf, tellOfDiffering } from './probed.js';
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

/** Null if its config does not fit. */
async function probedIn(workspace: Workspace, folder: string, question: Question): Promise<Digest | null> {
  try {
    const there = workspace.with({ repo: folder, catalog: undefined, onProgress: undefined, onNotice: undefined });
    const { plan, locations } = await planIn(there, question.workload, question);
    const states = await there.runNodes({ ...plan, nodes: probesIn(plan.nodes) }, { locations });
    return digestOfProbed(plan.parameters, question.workload.nodes, outputsOf(states));
  } catch (error) {
    if (error instanceof AditError && !(error instanceof StorageError)) return null;
    throw error;
  }
}

/**
 * Gives the parts by name, but for those that must be mined here. `plan` is what the question comes to in a repository
 * with no config.
 */
export async function mineOnCluster(
  workspace: Workspace,
  question: Question,
  plan: Plan,
  names: readonly string[],
  places: Partial<ExecutionOptions>,
): Promise<Map<string, Part>> {
  const { workload, parameters, limits, qualification, outputs } = question;
  checkPortable(workspace, plan, parameters);
  const resultOf = await sendJob(workspace, {
    workload: workload.source.value,
    parameters,
    limits,
    work: { kind: 'runs', outputs, qualification },
    tasks: names.map((name) => ({ name, url: own(places.urls, name) })),
  });
  const store = await workspace.requireStore();
  const types = outputTypes(workload.outputs, plan.nodes);
  const probeInTurn = pLimit(workspace.jobs);
  const parts = await pLimit(READS_AT_ONCE).map(names, async (name, task): Promise<Part | undefined> => {
    const result = await resultOf(task);
    if ('problem' in result) return lostPart('WORKER_FAILED', result.problem, result.notice);
    const { part } = result as Extract<typeof result, { part: object }>;
    const probeHere = () => probedIn(workspace, places.locations![name]!, question);
    if (isHere(name, places) && (await probeInTurn(probeHere)) !== part.probed) return undefined;
    const given = mapValues(part.outputs, ({ artifact, rows_before }, name) => {
      return { artifact: storedArtifact(types[name]!, blobIn(store, artifact)), rows_before };
    });
    await Promise.all(Object.values(given).map(({ artifact }) => artifact.value()));
    return { ...part, outputs: given };
  });
  tellOfDiffering(
    workspace,
    names.filter((_, at) => !parts[at]),
  );
  return new Map(parts.flatMap((part, at) => (part ? [[names[at]!, part]] : [])));
}
