import { isShipped } from '../../catalog/catalog.js';
import { AditError } from '../../kernel/core/errors.js';
import type { JsonObject } from '../../kernel/core/json.js';
import { isOfMany, type RunDocument } from '../../kernel/documents/run.js';
import type { Standing } from '../../kernel/documents/scenario.js';
import { holds } from '../../kernel/documents/sentences.js';
import { failRules, statesGrounds } from '../../kernel/documents/workload.js';
import type { Artifact } from '../../kernel/frames/artifact.js';
import { isEach } from '../../kernel/graph/each.js';
import { type CheckedWorkload, planRun } from '../../kernel/graph/plan.js';
import { inside, realPath } from '../../platform/paths.js';
import type { RunRequest, RunResult } from '../api.js';
import { nameRepositories } from '../many/names.js';
import { applyWrites, nameFiles } from '../places/user-files.js';
import type { Workspace } from '../workspace.js';
import type { ExecutionOptions } from './options.js';

/** A built-in is qualified by the release, so its scenarios are read only if a local test has failed. */
async function standingFor(workspace: Workspace, workload: CheckedWorkload): Promise<Standing> {
  const { id } = workload.identity;
  const subjects = [id, ...workload.nodes.map(({ operation }) => operation.contract.id)];
  const store = await workspace.openStore();
  const tests = (await store?.qualifications.of(subjects)) ?? [];
  if (isShipped(workload) && tests.every(({ verdict }) => verdict !== 'DIFFERENT'))
    return { state: 'qualified', why: 'by the release' };
  return (await import('../workloads/standing.js')).standingOf(workspace, id);
}

export async function isAdmitted(workspace: Workspace, workload: CheckedWorkload): Promise<boolean> {
  return (await standingFor(workspace, workload)).state === 'qualified';
}

async function admit(workspace: Workspace, asked: CheckedWorkload, anyway: boolean) {
  // What --each makes of a workload is as well tested as that one.
  const each = isOfMany({ workload: asked.identity }) ? asked.nodes[0]!.operation : undefined;
  const workload = each && isEach(each) ? each.inner : asked;
  const { id } = workload.identity;
  if (!isShipped(workload) && workspace.catalog.isApproved(id))
    await (await import('../admission/approved.js')).prepareApproved(workspace, id);
  const { state, why } = await standingFor(workspace, workload);
  if (state === 'qualified') return 'qualified';
  if (anyway) return 'unqualified';
  throw new AditError(
    `${id} is not qualified (${state}): ${why}`,
    `Run \`adit workloads test ${id}\`${workspace.options.store ? ' with the same store' : ''}, or pass --unqualified to run it as it is.`,
  );
}

/** The config is always the repository's. A workload's file is too, unless it lies in a catalog elsewhere. */
function suppliedDefaults({ root, catalog }: Workspace, workload: CheckedWorkload, configured: object, given: object) {
  const isInRepository = inside(root, realPath(catalog.folder)) !== undefined;
  const names = Object.keys(isInRepository ? workload.parameters : configured);
  return { root, names: names.filter((name) => !Object.hasOwn(given, name)) };
}

type Request = Pick<RunRequest, 'parameters' | 'limits'> & {
  /** Parameters that do not come from the caller, and so are trusted no more than the config's. */
  readonly supplied?: JsonObject;
};
type Result = Omit<RunResult, 'artifacts'> & { readonly artifacts: readonly Artifact[]; readonly isKept: boolean };

/** Fills in the config's defaults, and separates the names of files and repositories from their locations. */
export async function planIn(workspace: Workspace, workload: CheckedWorkload, request: Request) {
  const given = Object.fromEntries(Object.entries(request.parameters ?? {}).filter(([, value]) => value !== undefined));
  // Each repository reads its own config and files, and has the limits for itself.
  const isForParts = isOfMany({ workload: workload.identity });
  const files = isForParts
    ? { parameters: given, locations: {} }
    : nameFiles(workload, given, workspace.root, workspace.options.roots);
  const configured = isForParts ? {} : { ...(await workspace.defaultsFor(workload)), ...request.supplied };
  const { parameters, locations, urls } = await nameRepositories(
    workload,
    { ...configured, ...files.parameters },
    workspace.options,
    suppliedDefaults(workspace, workload, configured, given),
  );
  return {
    plan: planRun(workload, parameters, isForParts ? {} : (request.limits ?? {})),
    itemLimits: isForParts ? request.limits : undefined,
    locations: { ...locations, ...files.locations },
    urls,
    given: Object.keys(given),
  };
}

export async function runPlanned(
  workspace: Workspace,
  { plan, ...places }: Awaited<ReturnType<typeof planIn>>,
  options: Pick<ExecutionOptions, 'qualification' | 'lazyBlobs' | 'isPart' | 'woken'>,
): Promise<Result> {
  const { workload } = plan;
  // Pinned first, so that an edit during the run leaves it stale.
  const isGrounded = statesGrounds(workload.source.value) && !options.isPart;
  const grounds = isGrounded ? await (await import('../frontier/grounds.js')).pinGrounds(workspace, plan) : undefined;
  // The node `each` sends its own work.
  const isSent = workspace.options.temporal !== undefined && !workload.source.value.each;
  const known = isSent ? await (await import('../cluster/nodes.js')).runOnCluster(workspace, plan, places) : undefined;
  const { run, outputs, manifests, artifacts, log, isKept } = await workspace.execute(plan, {
    ...places,
    ...options,
    grounds,
    known,
  });
  const written = applyWrites(workload, run, workspace.root, places.locations);
  if (written) workspace.notice(`Updated ${written}.`);
  const { writes } = workload.source.value;
  if (writes?.scratch && run.parameters[writes.when])
    workspace.notice(
      (await import('./save-to-scratch.js')).saveToScratch(run, writes.output, writes.scratch, workspace.root),
    );
  const failed = isOfMany(run)
    ? holds(run.outputs, 'tally.failed')
    : failRules(workload.source.value).some(
        ({ output, when }) => holds(run.outputs, output) && (!when || holds(run.parameters, when)),
      );
  return { run, outputs, manifests, artifacts, log, failed, isKept };
}

/** For a workload whose standing someone else has looked at. */
export async function runAdmitted(
  workspace: Workspace,
  workload: CheckedWorkload,
  { qualification, ...request }: Request & Pick<RunDocument, 'qualification'>,
  options: Pick<ExecutionOptions, 'lazyBlobs' | 'isPart'>,
): Promise<Result> {
  return runPlanned(workspace, await planIn(workspace, workload, request), { qualification, ...options });
}

/** The workload that answers a request, which with `each` is another, and the request to give that. */
export async function resolveRequest(
  workspace: Workspace,
  named: string | CheckedWorkload,
  { each, ...request }: RunRequest,
) {
  const workload = typeof named === 'string' ? await workspace.catalog.workload(named) : named;
  if (each === undefined) return { workload, request };
  const many = (await import('../many/choose.js')).forMany(workspace.catalog, workload, { ...request, each });
  return { workload: many.workload, request: { ...request, parameters: many.parameters } };
}

/** With `lazyBlobs`, the caller promises not to read the bytes of `artifacts`. A part is not listed among the user's runs. */
export async function runIn(
  workspace: Workspace,
  named: string | CheckedWorkload,
  asked: RunRequest,
  options: Pick<ExecutionOptions, 'lazyBlobs' | 'isPart'> = {},
): Promise<Result> {
  const { workload, request } = await resolveRequest(workspace, named, asked);
  const planned = await planIn(workspace, workload, request);
  const qualification = await admit(workspace, workload, request.unqualified ?? false);
  return runPlanned(workspace, planned, { qualification, ...options });
}
