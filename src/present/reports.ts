import { shortId } from '../kernel/core/digest.js';
import { counted, visible } from '../kernel/core/words.js';
import { type Delta, MAX_LISTED, overallVerdict, type RunComparison } from '../kernel/documents/delta.js';
import type { ScenarioResult, TestOutcome } from '../kernel/documents/scenario.js';
import { spellCut } from './caveats.js';
import { deltaLines } from './delta-lines.js';

const WHERE_THE_REST_IS = `A delta lists ${MAX_LISTED} changes at most. \`adit runs show RUN --format csv\` gives a run's rows.`;

const indented = (lines: readonly string[]) => lines.map((line) => `  ${line}`);
const notEqual = ({ verdict }: { verdict: string }) => verdict !== 'EQUAL';

/** Deltas keep their layout in Markdown too: an indented block, which no text in it can close. */
export function printLines(lines: readonly string[], asMarkdown: boolean): string {
  return lines.map((line) => `${asMarkdown ? '    ' : ''}${visible(line)}\n`).join('');
}

function scenarioLines(
  { name, summary, required, verdict, run_id, deltas }: ScenarioResult,
  everyDelta: boolean,
): string[] {
  return [
    `${verdict} ${name}${required ? '' : ' (optional)'}: ${summary}${run_id ? ` [run ${shortId(run_id)}]` : ''}`,
    ...indented(deltas.filter((delta) => everyDelta || notEqual(delta)).flatMap(deltaLines)),
  ];
}

function subjectLine({ subject, kind, verdict, scenarios }: TestOutcome): string {
  const required = scenarios.filter((scenario) => scenario.required);
  const passed = required.length - required.filter(notEqual).length;
  const tally =
    required.length === 0
      ? 'it has no required scenario'
      : `${passed} of ${counted(required.length, 'required scenario')} equal`;
  return `${subject} (${kind}): ${verdict === 'EQUAL' ? 'qualified' : 'NOT QUALIFIED'}, ${tally}`;
}

/** At verbosity 0, what is not equal; at 1, every scenario; at 2, every delta. */
export function testLines(outcomes: readonly TestOutcome[], verbosity: number): string[] {
  const scenarios = outcomes.flatMap((outcome) => outcome.scenarios);
  const count = (verdict: string) => scenarios.filter((scenario) => scenario.verdict === verdict).length;
  const lines = outcomes.flatMap((outcome) => [
    subjectLine(outcome),
    ...indented(
      outcome.scenarios.filter((it) => verbosity > 0 || notEqual(it)).flatMap((it) => scenarioLines(it, verbosity > 1)),
    ),
  ]);
  const tally = `${count('EQUAL')} equal, ${count('DIFFERENT')} different, ${count('INCONCLUSIVE')} inconclusive`;
  return [
    ...lines,
    '',
    `${overallVerdict(outcomes.map(({ verdict }) => verdict))}: ${counted(scenarios.length, 'scenario')}, ${tally}.`,
  ];
}

/** Where a run kept only its top rows, one that fell out of them looks deleted, and changes below them are missed. */
export function comparisonCuts({ cuts }: RunComparison): string[] {
  return cuts.map(
    (cut) => `${cut.outputs.join(', ')}: the ${cut.side} run was compared on only ${spellCut(cut, cut.rows_kept)}.`,
  );
}

export function comparisonLines(comparison: RunComparison): string[] {
  const { source, target, verdict, deltas, context } = comparison;
  const section = (shown: readonly Delta[]) => shown.flatMap((delta) => ['', ...deltaLines(delta)]);
  const names = (which: string) => deltas.filter((delta) => delta.verdict === which).map(({ subject }) => subject);
  const tally = ['DIFFERENT', 'INCONCLUSIVE', 'EQUAL'].flatMap((which) =>
    names(which).length > 0 ? [`${which.toLowerCase()}: ${names(which).join(', ')}`] : [],
  );
  return [
    `${verdict}, from run ${shortId(source)} to run ${shortId(target)} (${tally.join('; ')}).`,
    ...comparisonCuts(comparison),
    ...section(deltas.filter(notEqual)),
    ...(deltas.some(({ unlisted }) => unlisted > 0) ? ['', WHERE_THE_REST_IS] : []),
    ...(context.some(notEqual)
      ? ['', 'The runs were also asked different questions:', ...section(context.filter(notEqual))]
      : []),
  ];
}
