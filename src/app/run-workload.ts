import { AditError } from '../kernel/core/errors.js';
import type { Standing } from '../kernel/documents/scenario.js';
import { holds } from '../kernel/documents/sentences.js';
import { failRules } from '../kernel/documents/workload.js';
import type { Artifact } from '../kernel/frames/artifact.js';
import { type CheckedWorkload, planRun } from '../kernel/graph/plan.js';
import { inside, realPath } from '../platform/paths.js';
import type { RunRequest, RunResult } from './api.js';
import { nameRepositories } from './repositories.js';
import { applyWrites, nameFiles } from './user-files.js';
import type { Workspace } from './workspace.js';

/** A built-in is qualified by the release, so its scenarios are read only if a local test has failed. */
async function standingFor(workspace: Workspace, workload: CheckedWorkload): Promise<Standing> {
  const { id } = workload.identity;
  const subjects = [id, ...workload.nodes.map(({ operation }) => operation.contract.id)];
  const store = await workspace.openStore();
  const tests = (await store?.qualifications.of(subjects)) ?? [];
  if (workspace.catalog.isBuiltIn(id) && tests.every(({ verdict }) => verdict !== 'DIFFERENT'))
    return { state: 'qualified', why: 'by the release' };
  return (await import('./standing.js')).standingOf(workspace, id);
}

export async function isAdmitted(workspace: Workspace, workload: CheckedWorkload): Promise<boolean> {
  return (await standingFor(workspace, workload)).state === 'qualified';
}

async function admit(workspace: Workspace, workload: CheckedWorkload, anyway: boolean) {
  const { id } = workload.identity;
  const { state, why } = await standingFor(workspace, workload);
  if (state === 'qualified') return 'qualified';
  if (anyway) return 'unqualified';
  throw new AditError(
    `${id} is not qualified (${state}): ${why}`,
    `Run \`adit workloads test ${id}\`, or pass --unqualified to run it as it is.`,
  );
}

/** The config is always the repository's. A workload's file is too, unless it lies in a catalog elsewhere. */
function suppliedDefaults({ root, catalog }: Workspace, workload: CheckedWorkload, configured: object, given: object) {
  const isInRepository = inside(root, realPath(catalog.folder)) !== undefined;
  const names = Object.keys(isInRepository ? workload.parameters : configured);
  return { root, names: names.filter((name) => !Object.hasOwn(given, name)) };
}

/** With `lazyBlobs`, the caller promises not to read the bytes of `artifacts`. */
export async function runIn(
  workspace: Workspace,
  id: string,
  request: RunRequest,
  lazyBlobs = false,
): Promise<Omit<RunResult, 'artifacts'> & { readonly artifacts: readonly Artifact[] }> {
  const workload = await workspace.catalog.workload(id);
  const given = Object.fromEntries(Object.entries(request.parameters ?? {}).filter(([, value]) => value !== undefined));
  const files = nameFiles(workload, given, workspace.root, workspace.options.roots);
  const configured = await workspace.defaultsFor(workload);
  const { parameters, ...repositories } = await nameRepositories(
    workload,
    { ...configured, ...files.parameters },
    workspace.options.roots,
    suppliedDefaults(workspace, workload, configured, given),
  );
  const locations = { ...repositories.locations, ...files.locations };
  const plan = planRun(workload, parameters, request.limits ?? {});
  const qualification = await admit(workspace, workload, request.unqualified ?? false);
  const { run, outputs, manifests, artifacts, log } = await workspace.execute(plan, {
    qualification,
    lazyBlobs,
    locations,
    given: Object.keys(given),
  });

  const written = applyWrites(workload, run, workspace.root, locations);
  if (written) workspace.notice(`Updated ${written}.`);
  const failed = failRules(workload.source.value).some(
    ({ output, when }) => holds(run.outputs, output) && (!when || holds(run.parameters, when)),
  );
  return { run, outputs, manifests, artifacts, log, failed };
}
