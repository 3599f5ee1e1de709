import { explainNodes, staleEdges } from '../../evidence/audit/explain.js';
import type { OpenedRun } from '../../evidence/audit/verify.js';
import { shortId } from '../../kernel/core/digest.js';
import type { Listing } from '../../kernel/documents/listing.js';
import type { RunLog } from '../../kernel/documents/run.js';
import { REVISION } from '../../kernel/graph/wiring.js';
import type { Workspace } from '../workspace.js';
import { openRun } from './open.js';
import { tryPlan, workloadOf, workspaceOf } from './workload-of-run.js';

/** The edges along which a run is stale, or why that cannot be told. */
export async function stalenessOf(workspace: Workspace, opened: OpenedRun & { log?: RunLog }) {
  const { run, log } = opened;
  const workload = await workloadOf(workspace, opened);
  if (typeof workload === 'string') return workload;
  // What the caller gave is held as it was; the rest follows today's config and defaults.
  const given = Object.fromEntries(
    Object.entries(run.parameters).filter(([parameter]) => log?.given.includes(parameter) ?? true),
  );
  // A run that was woken at HEAD named that commit by its id, and is held against today's HEAD.
  const followsHead = log?.woken === 'at_head' && Object.hasOwn(workload.parameters, REVISION);
  if (followsHead) given[REVISION] = 'HEAD';
  const plan = tryPlan(workload, { ...(await workspace.defaultsFor(workload)), ...given }, run.limits);
  if (typeof plan === 'string') return plan;
  const environment = workspace.environment(plan, { keep: false, locations: log?.locations });
  const edges = await staleEdges(opened, plan, environment, followsHead ? [REVISION] : []);
  return log?.grounds ? (await import('../frontier/grounds.js')).narrowed(workspace, plan, log.grounds, edges) : edges;
}

async function executionBefore(workspace: Workspace, log: RunLog): Promise<RunLog | undefined> {
  const store = await workspace.requireStore();
  return (await store.runIndex()).before(log);
}

export async function explainRun(caller: Workspace, name: string): Promise<Listing> {
  const opened = await openRun(caller, name, true);
  const { run, log } = opened;
  const workspace = workspaceOf(caller, log);
  const edges = await stalenessOf(workspace, opened);
  const known = typeof edges !== 'string';
  const state = !known ? 'cannot be compared with today' : edges.length > 0 ? 'is stale' : 'is current';
  const why = !known
    ? edges
    : edges.length > 0
      ? [...new Set(edges.map(({ detail }) => detail))].join('; ')
      : 'nothing that it rests on has changed';
  return {
    schema: 'adit.explanation.v1',
    headline: [`Run ${shortId(run.run_id)} of ${run.workload.id} ${state}: ${why.replace(/\.$/, '')}.`],
    facts: { run_id: run.run_id, stale: known ? edges.length > 0 : null },
    tables: {
      edges: known ? edges : [],
      nodes: explainNodes(run, log, log && (await executionBefore(workspace, log))),
    },
  };
}
