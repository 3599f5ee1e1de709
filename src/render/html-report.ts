import { isAnswer } from '../contracts/completeness.js';
import type { RunComparison } from '../contracts/delta.js';
import type { Report, ReportNode, ReportRun } from '../contracts/report.js';
import type { RunNode, RunRecord } from '../contracts/run.js';
import { say } from '../contracts/sentences.js';
import type { Views } from '../contracts/workload.js';
import { checksum } from '../core/checksum.js';
import { canonicalJson, own } from '../core/json.js';
import { grouped, visible } from '../core/words.js';
import { deltaLines } from './delta-lines.js';
import { caveats } from './run-page.js';

/** Parts a sentence into its own words and its values. No path holds a NUL, and `visible` leaves none in words. */
const IN_PIECES = { words: visible, value: (text: string) => `\0${text.replaceAll('\0', '')}\0` };

function reportNode(node: RunNode, { run, manifests }: RunRecord, comparison: RunComparison | undefined): ReportNode {
  const { request, result } = own(manifests, node.id) ?? {};
  const outputs = run.output_ports.filter((port) => port.node === node.id).map(({ name }) => name);
  return {
    ...node,
    omissions: (result?.omissions ?? []).map((it) => `${it.kind}, ${grouped(it.omitted_count)}: ${it.reason}`),
    limits: request?.effective_limits ?? null,
    lineage: (result?.lineage ?? []).map(({ kind, identity }) => `${kind} ${identity.id} ${identity.semantic_digest}`),
    deltas: (comparison?.deltas ?? []).filter(({ subject }) => outputs.includes(subject)).flatMap(deltaLines),
  };
}

export function reportRun(
  record: RunRecord,
  views: Views | undefined,
  comparison: RunComparison | undefined,
  asked: string,
): ReportRun {
  const { run_id, workload, qualification, completeness, parameters, outputs, finding, nodes } = record.run;
  const scope = { ...outputs, parameters };
  const told = isAnswer(completeness) ? views : undefined;
  const own = told?.report?.findings;
  const findings = own ? [] : finding && isAnswer(completeness) ? [visible(finding.detail)] : [];
  return {
    ...{ run_id, workload: workload.id, qualification, completeness, parameters, asked },
    findings: [...findings, ...say(own ?? told?.headline, scope, IN_PIECES)].map((sentence) => sentence.split('\0')),
    caveats: caveats(record.run),
    notes: say(told?.notes, scope),
    compared_with: comparison?.source ?? null,
    nodes: nodes.map((node) => reportNode(node, record, comparison)),
  };
}

/** The policy lets only this one script run, and nothing be fetched. No text of the data can end its element. */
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
