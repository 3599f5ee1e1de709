// One run on a cluster. Workers run what they can of it, and the client then puts the run together as it always does.

import { basename } from 'node:path';
import { AditError } from '../../kernel/core/errors.js';
import { mapValues, own } from '../../kernel/core/json.js';
import { itemOf } from '../../kernel/documents/run.js';
import type { Plan } from '../../kernel/graph/plan.js';
import type { PlannedNode } from '../../kernel/graph/typing.js';
import type { Step } from '../../kernel/runtime/environment.js';
import { hasNoAnswer } from '../../kernel/runtime/node-state.js';
import { Refusal } from '../../kernel/types/refusal.js';
import type { ExecutionOptions } from '../running/options.js';
import type { Workspace } from '../workspace.js';
import type { Task, Work } from './job.js';
import { divide, probesIn, whyOnlyHere } from './portable.js';
import { digestOfProbed, isHere, outputsOf, tellOfDiffering } from './probed.js';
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

/** Whether the item's probes see here what they saw on the worker. */
async function isSameHere(
  workspace: Workspace,
  plan: Plan,
  name: string,
  steps: readonly PackedStep[],
  options: Partial<ExecutionOptions>,
): Promise<boolean> {
  const ids = new Set(steps.map(({ id }) => id));
  const nodes = probesIn(plan.nodes.filter(({ id }) => itemOf(id) === name && ids.has(id)));
  const here = outputsOf(await workspace.runNodes({ ...plan, nodes }, options));
  const there = steps.map(({ id, outputs }) => [id, mapValues(outputs, ({ artifact_id }) => artifact_id)]);
  return digestOfProbed({}, nodes, here) === digestOfProbed({}, nodes, Object.fromEntries(there));
}

/** Each item of a map is a task, with its probes, since the client need not have its repository. */
async function itemSteps(workspace: Workspace, plan: Plan, options: Partial<ExecutionOptions>) {
  const differing: string[] = [];
  const [steps, lost] = [[] as PackedStep[], new Map<string, Refusal>()];
  const isPortable = plan.nodes.every((node) => itemOf(node.id) === undefined || !whyOnlyHere(workspace.catalog, node));
  for (const over of isPortable ? new Set(plan.workload.wired.flatMap(({ map }) => map?.over ?? [])) : []) {
    const tasks = (plan.parameters[over] as string[]).map((name) => ({ name, url: own(options.urls, name) }));
    const resultOf = await send(workspace, plan, { kind: 'items', over }, tasks);
    for (const [task, { name }] of tasks.entries()) {
      const result = await resultOf(task);
      if ('steps' in result) {
        const holds = !isHere(name, options) || (await isSameHere(workspace, plan, name, result.steps, options));
        if (holds) steps.push(...result.steps);
        else differing.push(name);
      }
      if (!('problem' in result)) continue;
      lost.set(name, new Refusal('WORKER_FAILED', result.problem));
      if (result.notice) workspace.notice(`${name}: ${result.notice}`);
    }
  }
  tellOfDiffering(workspace, differing);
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
