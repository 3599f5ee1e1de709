import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { runShapeProblem } from '../catalog/yaml/run-shape.js';
import { compareRuns } from '../evidence/audit/compare-runs.js';
import { type Evidence, exportedEvidence, retainedEvidence } from '../evidence/audit/evidence.js';
import { explainNodes, staleEdges } from '../evidence/audit/explain.js';
import { movedProbe, pinned, replayProblems } from '../evidence/audit/replay.js';
import { type OpenedRun, type Problem, verifyEvidence } from '../evidence/audit/verify.js';
import { StoreArchive } from '../evidence/frontier/archive.js';
import { shortId } from '../kernel/core/digest.js';
import { AditError, ValueError } from '../kernel/core/errors.js';
import { sameJson } from '../kernel/core/json.js';
import { counted, grouped } from '../kernel/core/words.js';
import type { Listing } from '../kernel/documents/listing.js';
import { isOfMany, itemOf, OF_MANY, type RunLog } from '../kernel/documents/run.js';
import type { Views } from '../kernel/documents/workload.js';
import { consentIn } from '../kernel/graph/consent.js';
import { type CheckedWorkload, planRun } from '../kernel/graph/plan.js';
import { REVISION } from '../kernel/graph/wiring.js';
import { isAnswer } from '../kernel/types/completeness.js';
import { attempt } from '../platform/attempt.js';
import { inside, realPath } from '../platform/paths.js';
import type { Verification } from './api.js';
import { withCuts } from './cuts.js';
import { typedFile } from './places.js';
import type { Workspace } from './workspace.js';

/** RUN is an exported folder, or an id, a unique prefix or `last`. */
async function find(workspace: Workspace, name: string): Promise<{ evidence: Evidence; log?: RunLog }> {
  if (name !== 'last' && attempt(() => statSync(name).isDirectory())) return { evidence: exportedEvidence(name) };
  const store = await workspace.requireStore();
  const index = await store.runIndex();
  const id = await index.resolve(name);
  return { evidence: await retainedEvidence(store, id), log: await index.logOf(id) };
}

/** Tells a run from a path in the repository, where either may be typed. */
export function namesARun({ root }: Workspace, name: string): boolean {
  if (name === 'last' || existsSync(join(name, 'run.json'))) return true;
  const file = typedFile(root, name);
  return existsSync(file) ? inside(root, realPath(file)) === undefined : /^(blake3:)?[0-9a-f]+$/i.test(name);
}

/** A run that verifies. With `lenient`, one whose documents are sound, though an artifact's file is not. */
export async function openRun(
  workspace: Workspace,
  name: string,
  lenient = false,
): Promise<OpenedRun & { log?: RunLog }> {
  const { evidence, log } = await find(workspace, name);
  const { opened, problems } = await verifyEvidence(evidence, runShapeProblem);
  const [first] = problems;
  if (opened && (!first || (lenient && problems.every(({ file }) => file.startsWith('artifacts/'))))) {
    if (first) workspace.notice(`Some of this run's artifacts are damaged; \`adit runs verify ${name}\` lists them.`);
    return { ...opened, log };
  }
  throw new AditError(
    `the run ${name} does not verify: ${first?.file} ${first?.problem}`,
    'Run its workload again to mend it.',
  );
}

/** Without --repo, a retained run is looked at again where it was made. */
function workspaceOf(workspace: Workspace, log: RunLog | undefined): Workspace {
  if (workspace.options.repo !== undefined || !log || log.scenario !== null) return workspace;
  return workspace.with({ repo: log.repository });
}

/** Today's workload of that id, or why there is none to run. */
function workloadOf({ catalog }: Workspace, { run }: OpenedRun): Promise<CheckedWorkload | string> {
  if (run.qualification === 'under_test')
    return Promise.resolve("it is a scenario's run, which `adit workloads test` repeats");
  const outputs = run.output_ports.map(({ name }) => name);
  const ofMany = async () =>
    (await import('./many/choose.js')).overManyAgain(
      await catalog.workload(run.workload.id.slice(0, -OF_MANY.length)),
      outputs,
    );
  return (isOfMany(run) ? ofMany() : catalog.workload(run.workload.id)).catch((error) => {
    if (error instanceof AditError) return error.message;
    throw error;
  });
}

function hasSameGraph(workload: CheckedWorkload, { manifests }: OpenedRun): boolean {
  return workload.graph.semantic_digest === Object.values(manifests)[0]?.request.context.graph.semantic_digest;
}

/** None if the workload's revision, nodes or outputs have changed: its sentences could then misdescribe the run. */
export async function viewsOf(workspace: Workspace, opened: OpenedRun & { log?: RunLog }): Promise<Views | undefined> {
  const workload = await workloadOf(workspaceOf(workspace, opened.log), opened);
  if (typeof workload === 'string' || !hasSameGraph(workload, opened)) return undefined;
  const ports = Object.entries(workload.outputs).map(([name, from]) => ({ name, ...from }));
  return sameJson(ports, opened.run.output_ports) ? workload.source.value.views : undefined;
}

function tryPlan(...args: Parameters<typeof planRun>) {
  try {
    return planRun(...args);
  } catch (error) {
    if (error instanceof ValueError) return `its parameters no longer fit the workload: ${error.message}`;
    throw error;
  }
}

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
      : await (await import('./kept/verify.js')).verifyKept(workspace, name, options, verifyRunIn);
  if (ofJournal) return ofJournal;
  const store = await workspace.openStore();
  const archive = store && new StoreArchive(store);
  const document = name === 'last' ? undefined : await archive?.find(name);
  if (document) return (await import('./frontier/verify-documents.js')).verifyDocument(store!, archive!, document);
  const { evidence, log } = await find(workspace, name);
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

export async function listRuns(
  workspace: Workspace,
  { all, most }: { all?: boolean; most?: number },
): Promise<Listing> {
  const store = await workspace.requireStore();
  const entries = await (await store.runIndex()).entries();
  const shown = all ? entries : entries.filter(({ scenario, is_part }) => scenario === null && !is_part).slice(0, most);
  const runs = shown.map((entry) => ({
    run: shortId(entry.run_id),
    ...entry,
    workload: entry.scenario ?? entry.workload,
  }));
  return {
    schema: 'adit.runs.v1',
    headline: [`${counted(entries.length, 'run')} retained in ${store.location}.`],
    facts: { runs_left_out: entries.length - runs.length },
    tables: { runs },
    columns: ['run', 'workload', 'completeness', 'finished_at', 'repository'],
    caveats:
      runs.length < entries.length
        ? [
            `Showing ${grouped(runs.length)} of ${counted(entries.length, 'run')}; --all adds those that are older, of scenarios, or parts of another.`,
          ]
        : [],
  };
}

export async function diffRuns(workspace: Workspace, source: string, target: string) {
  const [before, after] = [await openRun(workspace, source), await openRun(workspace, target)];
  return compareRuns(
    await withCuts(workspace.catalog, before),
    await withCuts(workspace.catalog, after),
    sameJson(before.run.workload, after.run.workload) ? await viewsOf(workspace, after) : {},
  );
}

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
  return log?.grounds ? (await import('./frontier/grounds.js')).narrowed(workspace, plan, log.grounds, edges) : edges;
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
