import type { RunRequest, RunResult, Verification, WorkspaceOptions } from '../src/app/api.js';
import type { FrontierOptions } from '../src/app/frontier/options.js';
import { runIn } from '../src/app/running/run-workload.js';
import { Workspace } from '../src/app/workspace.js';
import { needsApproved } from '../src/catalog/catalog.js';
import { loadHasher } from '../src/kernel/core/digest.js';
import { AditError } from '../src/kernel/core/errors.js';
import type { Delta, RunComparison } from '../src/kernel/documents/delta.js';
import type { FrontierAnswer } from '../src/kernel/documents/frontier.js';
import type { TestOutcome } from '../src/kernel/documents/scenario.js';
import { withBytes } from '../src/kernel/frames/artifact.js';
import { withChecked } from './options.js';

export { exportRun } from '../src/evidence/audit/export.js';
export { compareUtf8 } from '../src/kernel/core/order.js';
export { normalizePath, pathToBytes } from '../src/kernel/core/paths.js';
export type { RunDocument, RunLog } from '../src/kernel/documents/run.js';
export { Frame } from '../src/kernel/frames/frame.js';
export type { Completeness, Manifests, Omission } from '../src/kernel/rey/documents.js';
export { type ManifestVerdict, verifyManifests } from '../src/kernel/rey/verify.js';
export type { Finding, FindingState } from '../src/kernel/types/finding.js';
export { mine, score, select } from './cochange.js';
export type * from './cochange-types.js';
export type {
  Delta,
  FrontierAnswer,
  FrontierOptions,
  RunComparison,
  RunResult,
  TestOutcome,
  Verification,
  WorkspaceOptions,
};
export { AditError };

await loadHasher();

const openApproved = async (options: WorkspaceOptions) => (await Workspace.open(options)).approved();

export interface RunOptions extends WorkspaceOptions, RunRequest {}

/**
 * Runs a workload, as `adit ID` does. A repository that cannot be mined is a result, with its reason; only bad
 * arguments and files throw, as an `AditError`.
 */
export function runWorkload(id: string, options: RunOptions = {}): Promise<RunResult> {
  return withChecked(options, async () => {
    const isFixed = options.working || !needsApproved(id);
    return withBytes(await runIn(await (isFixed ? Workspace.open(options) : openApproved(options)), id, options));
  });
}

/** Runs the scenarios of one workload or operation, or of all, as `adit workloads test` does. */
export function testWorkloads(
  id?: string,
  options: WorkspaceOptions & { readonly allowExec?: boolean } = {},
): Promise<TestOutcome[]> {
  return withChecked(options, async () => {
    const { testCatalog } = await import('../src/app/workloads/test-catalog.js');
    return testCatalog(await Workspace.open(options), id, options.allowExec);
  });
}

/** Checks a retained run or an exported folder, as `adit runs verify` does. */
export function verifyRun(
  run: string,
  options: WorkspaceOptions & { readonly replay?: boolean } = {},
): Promise<Verification> {
  return withChecked(options, async () => {
    const { verifyRunIn } = await import('../src/app/runs/verify.js');
    return verifyRunIn(await openApproved(options), run, options);
  });
}

/** Compares two retained runs or exported folders, as `adit runs diff` does. */
export function diffRuns(source: string, target: string, options: WorkspaceOptions = {}): Promise<RunComparison> {
  return withChecked(options, async () => {
    const { diffRuns: diffRunsIn } = await import('../src/app/runs/diff.js');
    return diffRunsIn(await openApproved(options), source, target);
  });
}

/** One HTML page of these runs, or with none of the usual workloads, as `adit report` writes it. */
export function reportHtml(
  runs: readonly string[] = [],
  options: WorkspaceOptions & Pick<RunRequest, 'parameters'> = {},
): Promise<string> {
  return withChecked(options, async () => {
    const { makeReport } = await import('../src/app/report/report.js');
    return (await makeReport(await openApproved(options), runs, options.parameters)).html;
  });
}

/** The open work, as `adit frontier` gives it. With `next`, also a decision and a reasoning surface. */
export function frontier(request: FrontierOptions = {}, options: WorkspaceOptions = {}): Promise<FrontierAnswer> {
  return withChecked(options, async () => {
    const { frontierIn } = await import('../src/app/frontier/frontier.js');
    return frontierIn(await openApproved(options), request);
  });
}
