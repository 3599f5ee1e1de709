// Carries out the node `each`: here, or on a cluster.
import { join } from 'node:path';
import pLimit from 'p-limit';
import { type JsonObject, own } from '../../kernel/core/json.js';
import { counted, grouped } from '../../kernel/core/words.js';
import type { EachOperation } from '../../kernel/graph/each.js';
import { planRun } from '../../kernel/graph/plan.js';
import type { ExecutionOptions } from '../running/options.js';
import type { Workspace } from '../workspace.js';
import { gatherParts } from './gather.js';
import { minePart, type Part, type Question } from './part.js';

const MOST_NOTICES = 10;

function mineHere(
  workspace: Workspace,
  question: Question,
  names: readonly string[],
  options: Partial<ExecutionOptions>,
) {
  const { jobs } = workspace;
  const { locations, repository = workspace.root, keep, cache = workspace.options.cache } = options;
  let [started, done] = [0, 0];
  return pLimit(jobs).map(names, async (name) => {
    workspace.options.signal?.throwIfAborted();
    const open = () =>
      workspace.with({
        repo: own(locations, name) ?? join(repository, name),
        // The last few have cores to spare.
        jobs: Math.ceil(jobs / Math.min(jobs, names.length - started++)),
        cache,
        catalog: undefined,
        onProgress: undefined,
        temporal: undefined,
        ...(keep === false && { store: false }),
      });
    const part = await minePart(open, question);
    workspace.options.onProgress?.({ doing: 'Mining repositories', done: ++done, total: names.length });
    return part;
  });
}

function tellOf(workspace: Workspace, names: readonly string[], parts: readonly Part[]): void {
  const notices = parts.flatMap(({ notice }, at) => (notice === undefined ? [] : `${names[at]}: ${notice}`));
  for (const notice of notices.slice(0, MOST_NOTICES)) workspace.notice(notice);
  const unmoved = parts.filter(({ was_mined, revision }) => !was_mined && revision !== null).length;
  const mined = parts.filter(({ was_mined }) => was_mined).length;
  if (unmoved > 0)
    workspace.notice(
      `Mined ${counted(mined, 'repository', 'repositories')}, and reused the work on ${grouped(unmoved)}.`,
    );
}

export async function runEach(
  workspace: Workspace,
  operation: EachOperation,
  { each, ...parameters }: JsonObject,
  options: Partial<ExecutionOptions>,
) {
  const { inner: workload, gathered: outputs } = operation;
  const { qualification = 'qualified', itemLimits: limits = {} } = options;
  const names = each as string[];
  // A mistake in what was asked is told once, and not by every repository.
  const plan = planRun(workload, parameters, limits);
  const question = { workload, parameters, limits, qualification, outputs };
  const mined =
    workspace.options.temporal === undefined || options.keep === false
      ? new Map<string, Part>()
      : await (await import('../cluster/parts.js')).mineOnCluster(workspace, question, plan, names, options);
  const rest = names.filter((name) => !mined.has(name));
  for (const [at, part] of (await mineHere(workspace, question, rest, options)).entries()) mined.set(rest[at]!, part);
  const parts = names.map((name) => mined.get(name)!);
  tellOf(workspace, names, parts);
  return gatherParts(
    operation,
    parts.map((part, at) => ({ ...part, name: names[at]! })),
  );
}
