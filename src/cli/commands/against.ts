import { withCuts } from '../../app/runs/missing-cuts.js';
import { openRun } from '../../app/runs/open.js';
import type { Workspace } from '../../app/workspace.js';
import { compareRuns } from '../../evidence/audit/compare-runs.js';
import type { OpenedRun } from '../../evidence/audit/verify.js';
import { AditError } from '../../kernel/core/errors.js';
import { BASIC_FORMATS, type Views } from '../../kernel/documents/workload.js';
import type { Session } from '../session.js';
import { showComparison } from '../show-deltas.js';
import { checkFormat } from '../show-run.js';

/** Rows that only one run had cut would look deleted, so a report's run must not stand in for one with `--top`. */
async function lastRunOf(workspace: Workspace, workload: string, hasTop: boolean) {
  const index = await (await workspace.requireStore()).runIndex();
  const logs = (await index.logsIn(workspace.root)).filter((log) => log.workload === workload);
  return (logs.find(({ given }) => given.includes('top') === hasTop) ?? logs[0])?.run_id;
}

/** Opens the earlier run before the new one is made, which would become `last`. Returns what shows the difference. */
export async function against(session: Session, workload: string, name: string, parameters: object) {
  const { workspace, globals } = session;
  checkFormat(globals.format, '--against', BASIC_FORMATS);
  const id = name === 'last' ? await lastRunOf(workspace, workload, 'top' in parameters) : name;
  if (id === undefined)
    throw new AditError(`${workload} has not been run here before`, 'Run it once without --against.');
  const earlier = await withCuts(workspace.catalog, await openRun(workspace, id));
  if (earlier.run.workload.id !== workload)
    throw new AditError(`--against: ${name} is a run of ${earlier.run.workload.id}`, `Name a run of ${workload}.`);
  return (run: OpenedRun, views: Views | undefined) => showComparison(session, compareRuns(earlier, run, views));
}
