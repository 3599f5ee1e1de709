// What a workload's identity covers: all of it but its wording.
import { mapValues } from '../core/json.js';
import { conditional } from '../documents/sentences.js';
import { failRules, type Template, type Views, type Workload } from '../documents/workload.js';

/** Undefined for what holds nothing, so that a first sentence or title is only wording too. */
function unlessEmpty<T extends object>(members: T): T | undefined {
  return Object.values(members).some((member) => member !== undefined) ? members : undefined;
}

/** When sentences are said, without what they say. */
function conditionsOf(...templates: (Template | undefined)[]) {
  const conditions = templates
    .flatMap((template) => template ?? [])
    .map(conditional)
    .flatMap(({ when, unless, each, most }) => {
      return unlessEmpty({ when: when && [when].flat(), unless: unless && [unless].flat(), each, most }) ?? [];
    });
  return unlessEmpty(conditions);
}

function meaningOfViews({ headline, notes, tables = {}, annotations, graph, report = {}, ...rest }: Views) {
  return {
    ...rest,
    headline: conditionsOf(headline),
    notes: conditionsOf(notes),
    tables: unlessEmpty(
      mapValues(tables, ({ most, first, columns }) =>
        unlessEmpty({ most, first, cells: conditionsOf(...columns.map(({ cell }) => cell)) }),
      ),
    ),
    annotations: annotations && { ...annotations, message: undefined, help: undefined },
    graph: graph && {
      ...graph,
      label: conditionsOf(graph.label),
      nodes: graph.nodes && { ...graph.nodes, label: conditionsOf(graph.nodes.label) },
    },
    report: unlessEmpty({
      ...report,
      findings: conditionsOf(report.findings),
      left_out: conditionsOf(report.left_out),
      pictures: report.pictures?.map(({ title, headings, ...picture }) => picture),
    }),
  };
}

/** Of a workload whose parts are written out. A member that is not named here counts. */
export function meaningOf(workload: Workload): object {
  const { summary, group, examples, include, parameters = {}, finding, work, views = {}, ...rest } = workload;
  return {
    ...rest,
    primary: Object.keys(workload.outputs)[0],
    parameters: mapValues(parameters, (parameter) => ({ ...parameter, doc: undefined })),
    finding: finding && { ...finding, found: conditionsOf(finding.found), empty: conditionsOf(finding.empty) },
    fail_when: failRules(workload),
    work: work?.map(({ summary, actions, ...declared }) => declared),
    views: meaningOfViews(views),
  };
}
