import { shortId } from '../../kernel/core/digest.js';
import { counted } from '../../kernel/core/words.js';
import { overallVerdict } from '../../kernel/documents/delta.js';
import type { ScenarioResult, TestOutcome } from '../../kernel/documents/scenario.js';
import { deltaLines, notEqual } from './delta-lines.js';

const indented = (lines: readonly string[]) => lines.map((line) => `  ${line}`);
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
