import type { RunRequest, RunResult, WorkspaceOptions } from '../src/app/api.js';
import { runIn } from '../src/app/run-workload.js';
import { Workspace } from '../src/app/workspace.js';

export { exportRun } from '../src/audit/export.js';
export type { Finding, FindingState } from '../src/contracts/finding.js';
export type { Completeness, Manifests, Omission } from '../src/contracts/rey/documents.js';
export { type ManifestVerdict, verifyManifests } from '../src/contracts/rey/verify.js';
export type { RunDocument, RunLog } from '../src/contracts/run.js';
export { AditError } from '../src/core/errors.js';
export { compareUtf8 } from '../src/core/order.js';
export { normalizePath, pathToBytes } from '../src/core/paths.js';
export { Frame } from '../src/frames/frame.js';
export { mine, score, select } from './cochange.js';
export type * from './cochange-types.js';
export type { RunResult };

export interface RunOptions extends WorkspaceOptions, RunRequest {}

/**
 * Runs a workload, as `adit ID` does. A repository that cannot be mined is a result, with its reason; only bad
 * arguments and files throw, as an `AditError`.
 */
export async function runWorkload(id: string, options: RunOptions = {}): Promise<RunResult> {
  return runIn(new Workspace(options), id, options);
}
