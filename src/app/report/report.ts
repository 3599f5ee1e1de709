import { compareRuns } from '../../evidence/audit/compare-runs.js';
import type { OpenedRun } from '../../evidence/audit/verify.js';
import { digestJson } from '../../kernel/core/digest.js';
import type { Report } from '../../kernel/documents/report.js';
import { stringsOf } from '../../kernel/frames/column.js';
import { Frame } from '../../kernel/frames/frame.js';
import { type Known, maskAddresses } from '../../present/html/mask-addresses.js';
import { reportHtml } from '../../present/html/report.js';
import { reportRun } from '../../present/html/report-run.js';
import type { Workspace } from '../workspace.js';
import { drawPictures } from './pictures.js';
import { repositoriesOf } from './repositories.js';
import { runsToShow, type Shown } from './shown.js';

/** How the run was judged, if it is a scenario's and the store has that test. */
async function scenarioOf(workspace: Workspace, { run, manifests }: OpenedRun) {
  const [subject] = Object.values(manifests)[0]?.request.context.scenario?.id.split('/') ?? [];
  if (subject === undefined) return undefined;
  const store = await workspace.openStore();
  const tests = (await store?.qualifications.of([subject])) ?? [];
  return tests.flatMap(({ scenarios }) => scenarios).find(({ run_id }) => run_id === run.run_id);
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
  explorer?: string,
): Promise<{ report: Report; html: string }> {
  const shown = await runsToShow(workspace, names, parameters);
  const [{ repositories, indexes }, drawn] = await Promise.all([
    repositoriesOf(workspace, shown),
    drawPictures(workspace, shown),
  ]);
  const runs = [];
  for (const [index, { opened, views, asked }] of shown.entries()) {
    const repository = indexes[index]!;
    const earlier = shown.findLast(
      (it, at) => at < index && indexes[at] === repository && it.opened.run.workload.id === opened.run.workload.id,
    );
    runs.push(
      reportRun(opened, views, {
        repository,
        asked,
        pictures: drawn.pictures.filter(({ run }) => run === index),
        comparison: earlier && compareRuns(earlier.opened, opened, views),
        scenario: await scenarioOf(workspace, opened),
      }),
    );
  }
  // The runs and the pictures' own ids cover all the rows.
  const report_id = digestJson([runs.map(({ run_id }) => run_id), drawn.pictures.map(({ result_id }) => result_id)]);
  const content = maskAddresses({ repositories, runs, ...drawn }, await knownTo(shown));
  const report = { schema: 'adit.report.v1', report_id, ...(explorer && { explorer }), ...content } as const;
  return { report, html: reportHtml(report) };
}
