import { own } from '../../kernel/core/json.js';
import { grouped, visible } from '../../kernel/core/words.js';
import { cutsBehind } from '../../kernel/documents/cuts.js';
import type { Delta, RunComparison } from '../../kernel/documents/delta.js';
import { withNumbers } from '../../kernel/documents/floats.js';
import type { Finding, Picture, ReportNode, ReportRun } from '../../kernel/documents/report.js';
import { pinnedRevisions, type RunDocument, type RunNode, type RunRecord } from '../../kernel/documents/run.js';
import type { ScenarioResult } from '../../kernel/documents/scenario.js';
import { say } from '../../kernel/documents/sentences.js';
import type { ReportFinding } from '../../kernel/documents/views.schema.js';
import type { Views } from '../../kernel/documents/workload.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import { caveats } from '../answer/caveats.js';
import { leftOutParts, notesFor, sentencesFor } from '../answer/readers.js';
import { comparisonCuts } from '../deltas/comparison-lines.js';
import { deltaLines } from '../deltas/delta-lines.js';

/** Marks the values in a sentence off from its fixed words. No path holds a NUL, and `visible` leaves none in words. */
const IN_PIECES = { words: visible, value: (text: string) => `\0${text.replaceAll('\0', '')}\0` };

const FOR_A_TERMINAL = /--[a-z]|`adit /;

/** The node that gives a delta's output. A delta about the whole run goes to the last node. */
function nodeOf({ subject }: Delta, { output_ports, nodes }: RunDocument): string {
  const [output] = subject.split(/[. ]/);
  return output_ports.find(({ name }) => name === output)?.node ?? nodes.at(-1)!.id;
}

function reportNode(node: RunNode, { run, manifests }: RunRecord, deltas: readonly Delta[]): ReportNode {
  const { request, result } = own(manifests, node.id) ?? {};
  const here = deltas.filter((delta) => nodeOf(delta, run) === node.id);
  return {
    ...node,
    omissions: (result?.omissions ?? []).map((it) => `${it.kind}, ${grouped(it.omitted_count)}: ${it.reason}`),
    limits: request?.effective_limits ?? null,
    lineage: (result?.lineage ?? []).map(({ kind, identity }) => `${kind} ${identity.id} ${identity.semantic_digest}`),
    deltas: here.flatMap(deltaLines),
    is_amiss: here.some(({ verdict }) => verdict !== 'EQUAL'),
  };
}

function findingsOf(sentences: readonly ReportFinding[], scope: object): Finding[] {
  return sentences.flatMap((sentence) => {
    const { rows, only } = typeof sentence === 'string' ? { rows: undefined, only: undefined } : sentence;
    return say([sentence], scope, IN_PIECES).map((text) => ({ pieces: text.split('\0'), rows, only }));
  });
}

/** The rows that a picture lacks, because its node cut them or because they are past its own bound. */
function cutsOf(run: RunDocument, { title, from, projection, rows_before }: Picture): string[] {
  const earlier = cutsBehind(run, from).filter(({ port }) => port !== from);
  const lacking = rows_before - projection.rows_shown;
  return [
    ...earlier.map(
      (cut) => `all but ${grouped(cut.rows_kept)} of the ${grouped(cut.rows_before)} rows behind "${title}"`,
    ),
    ...(lacking > 0 ? [`${grouped(lacking)} of the ${grouped(rows_before)} rows of "${title}"`] : []),
  ];
}

interface RunSetting extends Pick<ReportRun, 'repository' | 'asked'> {
  readonly pictures: readonly Picture[];
  readonly comparison?: RunComparison;
  readonly scenario?: ScenarioResult;
}

export function reportRun(record: RunRecord, views: Views | undefined, setting: RunSetting): ReportRun {
  const { repository, asked, pictures, comparison, scenario } = setting;
  const run = withNumbers(record.run);
  const { run_id, qualification, completeness, parameters, finding } = run;
  const scope = { ...run.outputs, parameters };
  const told = isAnswer(completeness) ? views : undefined;
  const own = told?.report?.findings;
  const opening = [
    ...(scenario ? [`Scenario ${scenario.name} is ${scenario.verdict}: ${scenario.summary}`] : []),
    ...(!own && finding && isAnswer(completeness) ? [finding.detail] : []),
  ];
  const deltas = [...(scenario?.deltas ?? []), ...(comparison?.deltas ?? [])];
  const leftOut = say([...leftOutParts(told?.notes), ...(told?.report?.left_out ?? [])], scope);
  return {
    run_id,
    workload: run.workload.id,
    qualification,
    completeness,
    parameters,
    asked,
    repository,
    revisions: pinnedRevisions(record),
    findings: [
      ...opening.map((text) => ({ pieces: [visible(text)] })),
      ...findingsOf(own ?? sentencesFor('agent', told?.headline), scope),
    ],
    caveats: caveats(record.run),
    left_out: [...new Set(leftOut)],
    cuts: pictures.flatMap((picture) => cutsOf(record.run, picture)),
    notes: [
      ...say(notesFor('hurried', told?.notes), scope).filter((note) => !FOR_A_TERMINAL.test(note)),
      ...(comparison ? comparisonCuts(comparison).map((line) => line.replace(/; [^;]*$/, '.')) : []),
    ],
    compared_with: comparison?.source ?? null,
    nodes: run.nodes.map((node) => reportNode(node, record, deltas)),
  };
}
