// What a workload says that its runs rest on: the files and tools of the areas that it owns, and git's head or index.

import type { StaleEdge } from '../../evidence/audit/explain.js';
import { shortId } from '../../kernel/core/digest.js';
import { own } from '../../kernel/core/json.js';
import { sortedUnique } from '../../kernel/core/order.js';
import { plainSource } from '../../kernel/core/source.js';
import type { RunGrounds } from '../../kernel/documents/run.js';
import { surfacesOf, type Workload } from '../../kernel/documents/workload.js';
import { checkWorkload, type Plan, planRun } from '../../kernel/graph/plan.js';
import { REVISION } from '../../kernel/graph/wiring.js';
import { Refusal } from '../../kernel/types/refusal.js';
import { acknowledgedCursor } from '../activation/cursor.js';
import { observerOf } from '../activation/transitions.js';
import type { Workspace } from '../workspace.js';
import { toolVersions } from './tools.js';

const PIN: Workload = {
  schema: 'adit.workload.v1',
  id: 'surfaces',
  revision: 1,
  summary: 'Pin the areas that a workload owns.',
  parameters: { globs: null, in_commit: null, in_work_tree: null },
  nodes: {
    pin: {
      operation: 'surface-pin@1',
      with: { globs: '$globs', in_commit: '$in_commit', in_work_tree: '$in_work_tree' },
    },
  },
  outputs: { surfaces: 'pin.surfaces' },
};

/** The files are looked at where the plan reads them: in a commit, in the work tree, or in both. */
async function pinSurfaces(workspace: Workspace, { workload, parameters, nodes }: Plan) {
  const owned = surfacesOf(workload.source.value).filter(({ paths }) => paths);
  if (owned.length === 0) return {};
  const seesWorkTree = ({ operation, parameters }: Plan['nodes'][number]) =>
    operation.contract.seesWorkTree?.(parameters as never) ?? false;
  const in_commit = nodes.some((it) => Object.hasOwn(it.operation.contract.parameters, REVISION) && !seesWorkTree(it));
  const asked = {
    globs: owned.map(({ paths }) => paths),
    in_commit,
    in_work_tree: !in_commit || nodes.some(seesWorkTree),
    [REVISION]: parameters[REVISION],
  };
  const pin = checkWorkload(plainSource("the workload's areas", PIN), workspace.catalog.operations);
  const { run } = await workspace.execute(planRun(pin, asked, {}), {
    qualification: 'qualified',
    given: [],
    keep: false,
  });
  const rows = (run.outputs.surfaces ?? []) as readonly { digest: string }[];
  const digestOf = (name: string) => owned.flatMap(({ surface }, at) => (surface === name && rows[at]?.digest) || []);
  return Object.fromEntries(owned.map(({ surface }) => [surface, digestOf(surface).join(' ') || null]));
}

async function pinState(workspace: Workspace, { depends_on }: Workload): Promise<RunGrounds['state']> {
  if (!depends_on) return {};
  const now = await observerOf(workspace)
    .then((observer) => observer.state([]))
    .catch((error) => {
      // The run itself says why there is no repository to read.
      if (error instanceof Refusal) return undefined;
      throw error;
    });
  const cursor = await acknowledgedCursor(workspace);
  return Object.fromEntries(depends_on.map((it) => [it, { seen: now?.[it] ?? null, acknowledged: cursor?.[it] }]));
}

export async function pinGrounds(workspace: Workspace, plan: Plan): Promise<RunGrounds> {
  const workload = plan.workload.source.value;
  return {
    surfaces: await pinSurfaces(workspace, plan),
    tools: await toolVersions(workspace, sortedUnique(surfacesOf(workload).flatMap(({ needs = [] }) => needs))),
    state: await pinState(workspace, workload),
  };
}

type State = RunGrounds['state'][string];

/** With a cursor, a move counts once it is acknowledged. A run that was ahead of the cursor has seen it already. */
function hasMoved(then: State, now: State): boolean {
  if (now.seen === then.seen) return false;
  return now.acknowledged === undefined || ![then.seen, then.acknowledged].includes(now.acknowledged);
}

function changesBetween(then: RunGrounds, now: RunGrounds): StaleEdge[] {
  const edge = (kind: string, detail: string) => ({ node: '-', edge: kind, detail });
  const spell = (id: string | null) => (id === null ? 'none' : shortId(id));
  const changed = (part: 'surfaces' | 'tools') =>
    Object.keys(now[part]).filter((name) => own(then[part], name) !== now[part][name]);
  return [
    ...changed('surfaces').map((name) => edge('source_revision', `the files of its area ${name} have changed`)),
    ...changed('tools').map((name) =>
      edge(
        'capability_snapshot',
        `tool ${name} changed from ${then.tools[name] ?? 'none'} to ${now.tools[name] ?? 'none'}`,
      ),
    ),
    ...Object.entries(now.state).flatMap(([name, state]) => {
      const was = then.state[name];
      if (!was || !hasMoved(was, state)) return [];
      return edge('source_revision', `the ${name} moved from ${spell(was.seen)} to ${spell(state.seen)}`);
    }),
  ];
}

/** Puts what the workload declares in place of all that it read of the repository. The config still counts. */
export async function narrowed(workspace: Workspace, plan: Plan, then: RunGrounds, edges: readonly StaleEdge[]) {
  const now = await pinGrounds(workspace, plan);
  const pinned = [...Object.values(now.surfaces), ...Object.values(now.state).map(({ seen }) => seen)];
  const isNarrowed = pinned.length > 0 && !pinned.includes(null);
  const readsRepository = (id: string) => plan.nodes.find((it) => it.id === id)?.operation.contract.tools?.length;
  return [
    ...changesBetween(then, now),
    ...edges.filter(({ node, edge }) => !(isNarrowed && edge === 'source_revision' && readsRepository(node))),
  ];
}
