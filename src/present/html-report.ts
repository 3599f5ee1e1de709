import { checksum } from '../kernel/core/checksum.js';
import { canonicalJson, own } from '../kernel/core/json.js';
import { grouped, visible } from '../kernel/core/words.js';
import type { Delta, RunComparison } from '../kernel/documents/delta.js';
import { withNumbers } from '../kernel/documents/floats.js';
import type { Picture, Report, ReportNode, ReportRun } from '../kernel/documents/report.js';
import type { RunDocument, RunNode, RunRecord } from '../kernel/documents/run.js';
import type { ScenarioResult } from '../kernel/documents/scenario.js';
import { say } from '../kernel/documents/sentences.js';
import type { Views } from '../kernel/documents/workload.js';
import { isAnswer } from '../kernel/types/completeness.js';
import { caveats, cutsAt } from './caveats.js';
import { deltaLines } from './delta-lines.js';
import { comparisonCuts } from './reports.js';

/** Marks the values in a sentence off from its fixed words. No path holds a NUL, and `visible` leaves none in words. */
const IN_PIECES = { words: visible, value: (text: string) => `\0${text.replaceAll('\0', '')}\0` };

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

export function reportRun(
  record: RunRecord,
  views: Views | undefined,
  { comparison, scenario }: { comparison?: RunComparison; scenario?: ScenarioResult },
  asked: string,
  pictures: readonly Picture[],
): ReportRun {
  const { run_id, workload, qualification, completeness, parameters, outputs, finding, nodes } = withNumbers(
    record.run,
  );
  const scope = { ...outputs, parameters };
  const told = isAnswer(completeness) ? views : undefined;
  const own = told?.report?.findings;
  const findings = own ? [] : finding && isAnswer(completeness) ? [visible(finding.detail)] : [];
  if (scenario) findings.unshift(visible(`Scenario ${scenario.name} is ${scenario.verdict}: ${scenario.summary}`));
  const deltas = [...(scenario?.deltas ?? []), ...(comparison?.deltas ?? [])];
  const cuts = pictures.flatMap(({ title, from, projection }) =>
    cutsAt(record.run, from, projection.rows_shown).map((note) => `${title}: ${note}`),
  );
  return {
    ...{ run_id, workload: workload.id, qualification, completeness, parameters, asked },
    findings: [...findings, ...say(own ?? told?.headline, scope, IN_PIECES)].map((sentence) => sentence.split('\0')),
    caveats: [...new Set([...caveats(record.run), ...cuts])],
    notes: [...say(told?.notes, scope), ...(comparison ? comparisonCuts(comparison) : [])],
    compared_with: comparison?.source ?? null,
    nodes: nodes.map((node) => reportNode(node, record, deltas)),
  };
}

/** The policy lets only this one script run, and nothing be fetched. The data is escaped so that it cannot close its element. */
export function reportHtml(report: Report, script: string, style: string): string {
  const hash = Buffer.from(checksum(Buffer.from(script)), 'hex').toString('base64');
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${hash}'">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">',
    `<title>adit report</title><style>${style}</style></head>`,
    '<body><noscript>This report draws itself with JavaScript. It fetches nothing.</noscript>',
    `<script type="application/json" id="report">${canonicalJson(report).replaceAll('<', '\\u003c')}</script>`,
    `<script>${script}</script></body></html>\n`,
  ].join('\n');
}
