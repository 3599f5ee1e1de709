import { visible } from '../../kernel/core/words.js';
import type { ScenarioResult, TestOutcome } from '../../kernel/documents/scenario.js';
import { deltaLines } from '../deltas/delta-lines.js';

type Result = 'failure' | 'error' | 'skipped' | undefined;

interface TestCase {
  readonly name: string;
  readonly result: Result;
  readonly message: string;
  readonly lines: readonly string[];
}

const xml = (text: string) =>
  visible(text)
    .replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`)
    .replace(/[\ufffe\uffff]/g, '\ufffd');

/** An optional scenario cannot fail a build, so one that is not equal counts as skipped. */
function toCase({ name, summary, required, verdict, deltas }: ScenarioResult): TestCase {
  const result =
    verdict === 'EQUAL' ? undefined : !required ? 'skipped' : verdict === 'DIFFERENT' ? 'failure' : 'error';
  const lines = deltas.filter((delta) => delta.verdict !== 'EQUAL').flatMap(deltaLines);
  return { name, result, message: `${verdict}: ${summary}`, lines };
}

function casesOf({ scenarios }: TestOutcome): TestCase[] {
  const unpinned: TestCase = { name: '(none)', result: 'error', message: 'There is no required scenario.', lines: [] };
  return [...scenarios.map(toCase), ...(scenarios.some(({ required }) => required) ? [] : [unpinned])];
}

function tally(cases: readonly TestCase[]): string {
  const count = (result: Result) => cases.filter((it) => it.result === result).length;
  return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}"`;
}

export function junit(outcomes: readonly TestOutcome[]): string {
  const suites = outcomes.flatMap((outcome) => [
    `  <testsuite name="${xml(outcome.subject)}" ${tally(casesOf(outcome))}>`,
    ...casesOf(outcome).map(({ name, result, message, lines }) => {
      const inner = result ? `<${result} message="${xml(message)}">${lines.map(xml).join('\n')}</${result}>` : '';
      return `    <testcase classname="${xml(outcome.subject)}" name="${xml(name)}">${inner}</testcase>`;
    }),
    '  </testsuite>',
  ]);
  const root = `<testsuites name="adit" ${tally(outcomes.flatMap(casesOf))}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', root, ...suites, '</testsuites>', ''].join('\n');
}
