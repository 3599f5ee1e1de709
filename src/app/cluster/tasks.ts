// A worker's side of one task, once it has the repository in a folder.

import { digestJson, shortId } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { mapValues } from '../../kernel/core/json.js';
import { plainSource } from '../../kernel/core/source.js';
import { itemOf } from '../../kernel/documents/run.js';
import { type CheckedWorkload, checkWorkload, type Plan, planRun } from '../../kernel/graph/plan.js';
import { isFinished } from '../../kernel/runtime/node-state.js';
import { realPath } from '../../platform/paths.js';
import { StorageError } from '../../store/backend.js';
import { minePart } from '../many/part.js';
import type { ExecutionOptions } from '../running/options.js';
import type { Workspace } from '../workspace.js';
import type { Job, Task, TaskResult } from './job.js';
import { whyOnlyHere } from './portable.js';
import { knownFrom, notKept, packSteps } from './steps.js';

interface Assignment {
  /** The worker's own, with the task's signal and share of the cores. */
  readonly base: Workspace;
  readonly job: Job;
  readonly task: Task;
  readonly folder: string;
}

const checked = new WeakMap<Job, CheckedWorkload>();

/** Against the built-in operations alone, whatever the client has. */
function workloadOf({ base, job }: Assignment): CheckedWorkload {
  if (!checked.has(job)) checked.set(job, checkWorkload(plainSource('the job', job.workload), base.catalog.operations));
  return checked.get(job)!;
}

/** A worker does not take the client's word for what it may run. */
function allowed({ base }: Assignment, plan: Plan): Plan {
  const why = plan.nodes.map((node) => whyOnlyHere(base.catalog, node)).find(Boolean);
  if (why) throw new AditError(`A worker may not run this, since ${why}`);
  return plan;
}

/** A repository goes by its name and URL, and not by where it lies, so that all workers share what is cached of it. */
function workspaceIn({ base, job, task, folder }: Assignment): Workspace {
  return base.with({
    repo: folder,
    cache: job.cache,
    roots: [realPath(folder)],
    repositoryId: digestJson(['cluster', task]),
  });
}

async function wholeRun(assignment: Assignment, work: Extract<Job['work'], { kind: 'runs' }>): Promise<TaskResult> {
  const { parameters, limits } = assignment.job;
  const workload = workloadOf(assignment);
  allowed(assignment, planRun(workload, parameters, limits));
  if (workload.source.value.writes && parameters[workload.source.value.writes.when])
    throw new AditError('A worker writes to no repository');
  const { outputs, qualification } = work;
  const { isKept, ...part } = await minePart(() => workspaceIn(assignment), {
    workload,
    parameters,
    limits,
    outputs,
    qualification,
  });
  if (!isKept) throw notKept(await assignment.base.requireStore());
  return {
    part: {
      ...part,
      outputs: mapValues(part.outputs, ({ artifact, ...rest }) => ({ ...rest, artifact: artifact.info })),
    },
  };
}

async function itemNodes(assignment: Assignment, over: string): Promise<TaskResult> {
  const { job, task, folder } = assignment;
  const limits = Object.entries(job.limits).filter(([name]) => (itemOf(name) ?? task.name) === task.name);
  const plan = planRun(workloadOf(assignment), { ...job.parameters, [over]: [task.name] }, Object.fromEntries(limits));
  const maps = plan.workload.wired.filter(({ map }) => map?.over === over).map(({ id }) => `${id}/${task.name}/`);
  const nodes = plan.nodes.filter(({ id }) => maps.some((start) => id.startsWith(start)));
  return stepsOf(workspaceIn(assignment), allowed(assignment, { ...plan, nodes }), {
    locations: { [task.name]: folder },
  });
}

async function someNodes(assignment: Assignment, work: Extract<Job['work'], { kind: 'nodes' }>): Promise<TaskResult> {
  const workspace = workspaceIn(assignment);
  const plan = planRun(workloadOf(assignment), assignment.job.parameters, assignment.job.limits);
  const ids = new Set([...work.nodes, ...work.known.map(({ id }) => id)]);
  const nodes = plan.nodes.filter(({ id }) => ids.has(id));
  for (const { id, source } of work.known) {
    const { contract } = nodes.find((node) => node.id === id)!.operation;
    const lacks =
      source &&
      (await workspace
        .machine({})
        .lacks(contract, null, source, workspace.signal)
        .catch(() => true));
    if (lacks)
      return {
        problem: `No worker has a repository of that name with the commit ${shortId(source.revision)} under its --repos.`,
      };
  }
  const known = knownFrom(await workspace.requireStore(), work.known);
  return stepsOf(workspace, allowed(assignment, { ...plan, nodes }), { known }, work.nodes);
}

async function stepsOf(workspace: Workspace, plan: Plan, options: Partial<ExecutionOptions>, only?: readonly string[]) {
  const states = (await workspace.runNodes(plan, options)).filter(
    (state) => isFinished(state) && (only?.includes(state.node.id) ?? true),
  );
  return { steps: await packSteps(await workspace.requireStore(), states) };
}

/** What cannot be done is a result. Any other error is worth another attempt. */
export async function performTask(assignment: Assignment): Promise<TaskResult> {
  const { work } = assignment.job;
  try {
    if (work.kind === 'runs') return await wholeRun(assignment, work);
    return await (work.kind === 'items' ? itemNodes(assignment, work.over) : someNodes(assignment, work));
  } catch (error) {
    if (!(error instanceof AditError) || error instanceof StorageError) throw error;
    return { problem: `${error.message}.` };
  }
}
