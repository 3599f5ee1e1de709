import type { OpenedRun } from '../../evidence/audit/verify.js';
import { givenOperation } from '../../execute/given.js';
import { plainSource } from '../../kernel/core/source.js';
import { columnsShown, type Picture, type PictureView, type Projection } from '../../kernel/documents/report.js';
import { splitPort } from '../../kernel/documents/run.js';
import type { Workload } from '../../kernel/documents/workload.js';
import { documentCell } from '../../kernel/frames/document-rows.js';
import { Frame } from '../../kernel/frames/frame.js';
import { checkWorkload, planRun } from '../../kernel/graph/plan.js';
import { literally } from '../../kernel/graph/references.js';
import { operationName } from '../../kernel/types/operation.js';
import { artifactAt } from '../runs/artifact-at.js';
import type { Workspace } from '../workspace.js';
import type { Shown } from './shown.js';

const VISUALIZE = 'visualize@1';
const ROWS_BY_DEFAULT = 2_000;

/** Runs `visualize` on one of a run's relations. Undefined if its node gave none. */
async function project(workspace: Workspace, opened: OpenedRun, view: PictureView) {
  const { run, manifests } = opened;
  const [node, port] = splitPort(view.from);
  const source = artifactAt(opened, node, port);
  const value = await source?.value();
  if (!source || !(value instanceof Frame)) return undefined;

  const feeder = givenOperation(
    'report.source',
    { rows: { type: value.type, value } },
    manifests[node]!.result.omissions,
    {
      id: 'run',
      revision: run.run_id,
    },
  );
  const columns = columnsShown(view, Object.keys(value.type.columns));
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
        with: { most, columns: literally(columns), source: source.info.artifact_id, ...(descending && { descending }) },
      },
    },
    outputs: { projection: 'picture.projection' },
  };
  const operations = { [VISUALIZE]: workspace.catalog.operation(VISUALIZE), [operationName(feeder.contract)]: feeder };
  const plan = planRun(checkWorkload(plainSource('a picture', workload), operations), {}, {});
  const made = await workspace.execute(plan, {
    qualification: run.qualification,
    given: [],
    operations,
    keep: false,
  });
  const { result_id } = made.run.nodes.find(({ id }) => id === 'picture')!;
  const rows = (await artifactAt(made, 'picture', 'rows')!.value()) as Frame;
  return { rows, columns, projection: made.outputs.projection as Projection, result_id: result_id! };
}

function picturesOf({ opened: { run }, views }: Shown): readonly PictureView[] {
  const { node, port } = run.output_ports.find(({ name }) => name === views?.show) ?? run.output_ports[0]!;
  const table = { kind: 'table', title: run.workload.id, from: `${node}.${port}`, most: ROWS_BY_DEFAULT } as const;
  return views?.report?.pictures ?? [table];
}

/** What the picture says of a column, or else its name and its contract. */
function headingOf(name: string, unit: string | undefined, view: PictureView, { workload }: Shown) {
  const [node, port] = splitPort(view.from);
  const type = workload?.nodes.find(({ id }) => id === node)?.outputTypes[port];
  const words = name.replace(/_permille$/, '').replaceAll('_', ' ');
  const doc = type?.kind === 'relation' ? type.columns[name]?.doc : undefined;
  const about = [doc, unit && !name.includes(unit) && `In ${unit}.`].filter(Boolean).join(' ');
  return { label: words[0]!.toUpperCase() + words.slice(1), about: about || undefined, ...view.headings?.[name] };
}

/** Every picture of the runs. Each text is kept once, in `strings`. */
export async function drawPictures(workspace: Workspace, shown: readonly Shown[]) {
  const strings = new Map<string, number>();
  const intern = (text: string) => strings.get(text) ?? strings.set(text, strings.size).size - 1;
  const pictures: Picture[] = [];
  for (const [run, it] of shown.entries()) {
    for (const view of picturesOf(it)) {
      const projected = await project(workspace, it.opened, view);
      if (!projected) continue;
      const { rows, projection, result_id } = projected;
      const columns = projected.columns.map((name) => {
        const { type, unit } = rows.type.columns[name]!;
        const cells = Array.from({ length: rows.length }, (_, row) => {
          const cell = documentCell(rows, name, row);
          return typeof cell === 'string' && type !== 'float' ? intern(cell) : cell;
        });
        return { name, type, ...headingOf(name, unit, view, it), cells };
      });
      const { kind, title, from, highlight, undirected, roles = {} } = view;
      const rows_before = it.opened.run.cuts?.find(({ port }) => port === from)?.rows_before ?? projection.rows;
      pictures.push({
        kind,
        title,
        highlight,
        undirected,
        run,
        from,
        roles,
        columns,
        projection,
        rows_before,
        result_id,
      });
    }
  }
  return { pictures, strings: [...strings.keys()] };
}
