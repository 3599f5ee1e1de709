// One run on a cluster. Workers run what they can of it, and the client then puts the run together as it always does.
import { basename } from 'node:path';
import { AditError } from '../../kernel/core/errors.js';
import { own } from '../../kernel/core/json.js';
import { itemOf } from '../../kernel/documents/run.js';
import type { Plan } from '../../kernel/graph/plan.js';
import type { PlannedNode } from '../../kernel/graph/typing.js';
import { hasNoAnswer } from '../../kernel/runtime/node-state.js';
import type { Step } from '../../kernel/runtime/visit.js';
import { Refusal } from '../../kernel/types/refusal.js';
import type { ExecutionOptions, Workspace } from '../workspace.js';
import type { Task, Work } from './job.js';
import { divide, whyOnlyHere } from './portable.js';
import { sendJob } from './send.js';
import { knownFrom, type PackedStep, packSteps } from './steps.js';

function send(workspace: Workspace, { workload, parameters, limits }: Plan, work: Work, tasks: readonly Task[]) {
  return sendJob(workspace, { workload: workload.source.value, parameters, limits, work, tasks });
}

/** The probes run here, so the answer is of the commit and the config that the user has. */
async function ownSteps(workspace: Workspace, plan: Plan, options: Partial<ExecutionOptions>): Promise<PackedStep[]> {
  const { first, sent } = divide(workspace.catalog, plan.nodes);
  if (sent.length === 0) return [];
  const states = await workspace.runNodes({ ...plan, nodes: first }, options);
  if (states.some(hasNoAnswer)) return [];
  const known = await packSteps(await workspace.requireStore(), states);
  const name = basename(workspace.root);
  const result = await (
    await send(workspace, plan, { kind: 'nodes', nodes: sent.map(({ id }) => id), known }, [{ name }])
  )(0);
  if ('steps' in result) return [...known, ...result.steps];
  throw new AditError(
    `the cluster gave no answer for ${name}. ${'problem' in result && result.problem}`,
    'Mend that, or leave --temporal out.',
  );
}

/** Each item of a map is a task, with its probes, since the client need not have its repository. */
async function itemSteps(workspace: Workspace, plan: Plan, { urls }: Partial<ExecutionOptions>) {
  const [steps, lost] = [[] as PackedStep[], new Map<string, Refusal>()];
  const isPortable = plan.nodes.every((node) => itemOf(node.id) === undefined || !whyOnlyHere(workspace.catalog, node));
  for (const over of isPortable ? new Set(plan.workload.wired.flatMap(({ map }) => map?.over ?? [])) : []) {
    const tasks = (plan.parameters[over] as string[]).map((name) => ({ name, url: own(urls, name) }));
    const resultOf = await send(workspace, plan, { kind: 'items', over }, tasks);
    for (const [task, { name }] of tasks.entries()) {
      const result = await resultOf(task);
      if ('steps' in result) steps.push(...result.steps);
      if (!('problem' in result)) continue;
      lost.set(name, new Refusal('WORKER_FAILED', result.problem));
      if (result.notice) workspace.notice(`${name}: ${result.notice}`);
    }
  }
  return { steps, lost };
}

/** Gives what the nodes gave that need not run here. */
export async function runOnCluster(workspace: Workspace, plan: Plan, options: Partial<ExecutionOptions>) {
  const own = await ownSteps(workspace, plan, options);
  const { steps, lost } = await itemSteps(workspace, plan, options);
  if (own.length + steps.length + lost.size === 0)
    workspace.notice('Nothing of this run can go to a worker, so it runs here.');
  const known = knownFrom(await workspace.requireStore(), [...own, ...steps]);
  return (node: PlannedNode): Step | Refusal | undefined => known(node) ?? lost.get(itemOf(node.id) ?? '');
}
