import { serve } from '../../execute/serve.js';
import { Workspace } from '../workspace.js';
import type { WorkerPlaces } from './options.js';

/** Makes this process a worker, which opens for each run the workspace that its parent has. */
export function startWorker(): void {
  serve<WorkerPlaces>(async ({ workspace: options, run }, { notice, progress }) => {
    const workspace = await Workspace.open({ ...options, onNotice: notice, onProgress: progress });
    return { operations: workspace.catalog.operations, machine: workspace.machine(run) };
  });
}
