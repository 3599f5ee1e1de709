import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareRuns } from '../../evidence/audit/compare-runs.js';
import type { OpenedRun } from '../../evidence/audit/verify.js';
import { withId } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { sameJson } from '../../kernel/core/json.js';
import { sortedUnique } from '../../kernel/core/order.js';
import type { Picture, PictureView, Report } from '../../kernel/documents/report.js';
import type { Views } from '../../kernel/documents/workload.js';
import { stringsOf } from '../../kernel/frames/column.js';
import { documentCell } from '../../kernel/frames/document-rows.js';
import { Frame } from '../../kernel/frames/frame.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import { packageRoot } from '../../platform/package-root.js';
import { type Known, maskAddresses } from '../../present/addresses.js';
import { reportHtml, reportRun } from '../../present/html-report.js';
import { commandWords } from '../command-line.js';
import { withCuts } from '../cuts.js';
import { runIn } from '../run-workload.js';
import { openRun, viewsOf } from '../runs.js';
import type { Workspace } from '../workspace.js';
import { project } from './pictures.js';

const MOST_RUNS = 32;
const ROWS_BY_DEFAULT = 2_000;

type Shown = { readonly opened: OpenedRun; readonly views: Views | undefined };

/** Those that a report runs when it is given none, by their place in it. */
export function usualWorkloads({ catalog }: Workspace) {
  const usual = catalog.builtInWorkloads().filter(({ views }) => views?.report?.usual !== undefined);
  usual.sort((a, b) => a.views!.report!.usual! - b.views!.report!.usual!);
  return Promise.all(usual.map(({ id }) => catalog.workload(id)));
}

function picturesOf({ opened: { run }, views }: Shown): readonly PictureView[] {
  const { node, port } = run.output_ports.find(({ name }) => name === views?.show) ?? run.output_ports[0]!;
  const table = { kind: 'table', title: run.workload.id, from: `${node}.${port}`, most: ROWS_BY_DEFAULT } as const;
  return views?.report?.pictures ?? [table];
}

/** How the run was judged, if it is a scenario's and the store has that test. */
async function scenarioOf(workspace: Workspace, { run, manifests }: OpenedRun) {
  const [subject] = Object.values(manifests)[0]?.request.context.scenario?.id.split('/') ?? [];
  if (subject === undefined) return undefined;
  const store = await workspace.openStore();
  const tests = (await store?.qualifications.of([subject])) ?? [];
  return tests.flatMap(({ scenarios }) => scenarios).find(({ run_id }) => run_id === run.run_id);
}

async function drawAll(workspace: Workspace, shown: readonly Shown[]) {
  const strings = new Map<string, number>();
  const intern = (text: string) => strings.get(text) ?? strings.set(text, strings.size).size - 1;
  const pictures: Picture[] = [];
  for (const [run, it] of shown.entries()) {
    for (const view of picturesOf(it)) {
      const projected = await project(workspace, it.opened, view);
      if (!projected) continue;
      const { rows, projection, result_id } = projected;
      const columns = projected.columns.map((name) => ({
        name,
        type: rows.type.columns[name]!.type,
        unit: rows.type.columns[name]!.unit,
        cells: Array.from({ length: rows.length }, (_, row) => documentCell(rows, name, row)).map((cell) =>
          typeof cell === 'string' && !rows.columns[name]!.float ? intern(cell) : cell,
        ),
      }));
      const { kind, title, from, highlight, undirected, roles = {} } = view;
      const rows_before = it.opened.run.cuts?.find(({ port }) => port === from)?.rows_before ?? projection.rows;
      pictures.push({
        run,
        kind,
        title,
        from,
        highlight,
        undirected,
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

/** The email addresses and the paths that the runs read, whether or not the report shows them. */
async function knownTo(shown: readonly Shown[]): Promise<Known> {
  const artifacts = new Map(shown.flatMap(({ opened }) => opened.artifacts).map((it) => [it.info.artifact_id, it]));
  const addresses: (readonly string[])[] = [];
  const paths: (readonly string[])[] = [];
  for (const artifact of artifacts.values()) {
    const value = await artifact.value();
    if (!(value instanceof Frame)) continue;
    for (const [name, column] of Object.entries(value.columns)) {
      const strings = stringsOf(column) ?? [];
      if (name.includes('email')) addresses.push(strings);
      else if (value.type.columns[name]!.type === 'path') paths.push(strings);
    }
  }
  const withAnAt = (texts: readonly string[]) => texts.filter((text) => text.includes('@'));
  return { addresses: addresses.flatMap(withAnAt), paths: paths.flatMap(withAnAt) };
}

/** One HTML page of the named runs. With none, the usual workloads are run with `parameters`. */
export async function makeReport(
  workspace: Workspace,
  names: readonly string[],
  parameters: Readonly<Record<string, unknown>> = {},
): Promise<{ report: Report; html: string }> {
  if (names.length > MOST_RUNS) throw new AditError(`a report takes at most ${MOST_RUNS} runs`, 'Name fewer.');
  if (names.length > 0 && Object.keys(parameters).length > 0)
    throw new AditError(
      `"${Object.keys(parameters)[0]}" cannot change a run that has been made`,
      'Give it to the workload, or name no run.',
    );
  const shown: Shown[] = [];
  for (const name of names) {
    const opened = await withCuts(workspace.catalog, await openRun(workspace, name));
    if (shown.every((it) => it.opened.run.run_id !== opened.run.run_id))
      shown.push({ opened, views: await viewsOf(workspace, opened) });
  }
  for (const { identity, source } of names.length === 0 ? await usualWorkloads(workspace) : [])
    shown.push({ opened: await runIn(workspace, identity.id, { parameters }), views: source.value.views });

  const drawn = await drawAll(workspace, shown);
  const runs = [];
  for (const [index, { opened, views }] of shown.entries()) {
    const { workload, parameters: values } = opened.run;
    const earlier = shown.slice(0, index).findLast((it) => it.opened.run.workload.id === workload.id);
    const known = views && (await workspace.catalog.workload(workload.id).catch(() => undefined))?.parameters;
    const unusual = Object.keys(values).filter((name) => !sameJson(values[name], known?.[name]?.default));
    runs.push(
      reportRun(
        opened,
        views,
        {
          comparison: earlier && compareRuns(earlier.opened, opened, views),
          scenario: await scenarioOf(workspace, opened),
        },
        commandWords(values, unusual.sort()).join(' '),
        drawn.pictures.filter(({ run }) => run === index),
      ),
    );
  }
  const pinned = shown
    .filter(({ opened }) => isAnswer(opened.run.completeness))
    .flatMap(({ opened }) => Object.values(opened.manifests).flatMap(({ result }) => result.outputs))
    .map(({ source_revision }) => source_revision);
  const revisions = sortedUnique(pinned.filter((revision) => /^[0-9a-f]+$/.test(revision)));
  const content = maskAddresses({ revisions, runs, ...drawn }, await knownTo(shown));
  const report = withId('report_id', { schema: 'adit.report.v1', ...content });
  const asset = (name: string) => readFileSync(join(packageRoot(), 'dist/page', name), 'utf8');
  return { report, html: reportHtml(report, asset('main.js'), asset('style.css')) };
}
