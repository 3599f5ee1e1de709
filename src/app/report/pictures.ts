import type { OpenedRun } from '../../evidence/audit/verify.js';
import { givenOperation } from '../../execute/given.js';
import { plainSource } from '../../kernel/core/source.js';
import type { PictureView, Projection } from '../../kernel/documents/report.js';
import { splitPort } from '../../kernel/documents/run.js';
import type { Workload } from '../../kernel/documents/workload.js';
import { Frame } from '../../kernel/frames/frame.js';
import { checkWorkload, planRun } from '../../kernel/graph/plan.js';
import { literally } from '../../kernel/graph/references.js';
import { operationName } from '../../kernel/types/operation.js';
import type { Workspace } from '../workspace.js';

const VISUALIZE = 'visualize@1';

/** Runs `visualize` on one of a run's relations. Undefined if its node gave none. */
export async function project(workspace: Workspace, { run, manifests, artifacts }: OpenedRun, view: PictureView) {
  const [node, port] = splitPort(view.from);
  const source = run.nodes.find(({ id }) => id === node)?.outputs?.[port];
  const value = await artifacts.find(({ info }) => info.artifact_id === source)?.value();
  if (!(value instanceof Frame)) return undefined;

  const feeder = givenOperation(
    'report.source',
    { rows: { type: value.type, value } },
    manifests[node]!.result.omissions,
    {
      id: 'run',
      revision: run.run_id,
    },
  );
  const more = view.columns ?? (view.kind === 'table' ? Object.keys(value.type.columns) : []);
  const columns = [...new Set([...Object.values(view.roles ?? {}), ...more])];
  const { most, descending } = view;
  const workload: Workload = {
    schema: 'adit.workload.v1',
    id: 'picture',
    revision: 1,
    summary: 'One picture of a report.',
    nodes: {
      given: { operation: operationName(feeder.contract) },
      picture: {
        operation: VISUALIZE,
        inputs: { rows: 'given.rows' },
        with: { most, columns: literally(columns), source: source!, ...(descending && { descending }) },
      },
    },
    outputs: { projection: 'picture.projection' },
  };
  const operations = { [VISUALIZE]: workspace.catalog.operation(VISUALIZE), [operationName(feeder.contract)]: feeder };
  const plan = planRun(checkWorkload(plainSource('a picture', workload), operations), {}, {});
  const made = await workspace.execute(plan, { qualification: run.qualification, given: [], operations, keep: false });
  const { result_id, outputs } = made.run.nodes.find(({ id }) => id === 'picture')!;
  const rows = (await made.artifacts.find(({ info }) => info.artifact_id === outputs!.rows)!.value()) as Frame;
  return { rows, columns, projection: made.outputs.projection as Projection, result_id: result_id! };
}
