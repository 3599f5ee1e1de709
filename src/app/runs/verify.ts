import { runShapeProblem } from '../../catalog/yaml/run-shape.js';
import { movedProbe, pinned, replayProblems } from '../../evidence/audit/replay.js';
import { type OpenedRun, type Problem, verifyEvidence } from '../../evidence/audit/verify.js';
import { StoreArchive } from '../../evidence/frontier/archive.js';
import { itemOf, type RunLog } from '../../kernel/documents/run.js';
import { consentIn } from '../../kernel/graph/consent.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import type { Verification } from '../api.js';
import type { Workspace } from '../workspace.js';
import { findEvidence } from './open.js';
import { hasSameGraph, tryPlan, workloadOf, workspaceOf } from './workload-of-run.js';

/** What a recount finds different, or why there can be none. */
async function replay(workspace: Workspace, opened: OpenedRun, log: RunLog | undefined): Promise<Problem[] | string> {
  const workload = await workloadOf(workspace, opened);
  if (typeof workload === 'string') return workload;
  if (!hasSameGraph(workload, opened)) {
    return `the workload ${workload.identity.id} has changed since`;
  }
  const plan = tryPlan(workload, opened.run.parameters, opened.run.limits);
  if (typeof plan === 'string') return plan;
  if (plan.nodes.some(({ operation, parameters }) => consentIn(operation.contract.parameters, parameters)))
    return 'it ran commands, which only a new run with consent can repeat';
  const { run } = await workspace.execute(pinned(plan, opened), {
    qualification: opened.run.qualification,
    given: [],
    locations: log?.locations,
    keep: false,
  });
  const refusal = run.nodes.find((node) => node.refusal && !itemOf(node.id))?.refusal;
  if (refusal && isAnswer(opened.run.completeness)) return `${refusal.reason}: ${refusal.detail}`;
  const probe = movedProbe(opened, run);
  return probe ? `what the probe "${probe}" reads has changed since` : replayProblems(opened.run, run);
}

export async function verifyRunIn(
  workspace: Workspace,
  name: string,
  options: { replay?: boolean },
): Promise<Verification> {
  const ofJournal =
    name === 'last'
      ? undefined
      : await (await import('../kept/verify.js')).verifyKept(workspace, name, options, verifyRunIn);
  if (ofJournal) return ofJournal;
  const store = await workspace.openStore();
  const archive = store && new StoreArchive(store);
  const document = name === 'last' ? undefined : await archive?.find(name);
  if (document) return (await import('../frontier/verify-documents.js')).verifyDocument(store!, archive!, document);
  const { evidence, log } = await findEvidence(workspace, name);
  const { opened, problems, files } = await verifyEvidence(evidence, runShapeProblem);
  const report = { schema: 'adit.verification.v1', run_id: opened?.run.run_id ?? null, files } as const;
  const recount =
    opened && options.replay && problems.length === 0
      ? await replay(workspaceOf(workspace, log), opened, log)
      : undefined;
  if (typeof recount === 'string') {
    return {
      ...report,
      verdict: 'inconclusive',
      replayed: false,
      problems: [{ file: 'replay', problem: `is not possible: ${recount}` }],
    };
  }
  const all = [...problems, ...(recount ?? [])];
  return { ...report, verdict: all.length > 0 ? 'failed' : 'verified', replayed: recount !== undefined, problems: all };
}
