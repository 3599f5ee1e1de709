import { claimDelta } from '../../evidence/deltas/claim.js';
import { digestJson, shortId, withId } from '../../kernel/core/digest.js';
import { AditError, ValueError } from '../../kernel/core/errors.js';
import { mapTexts, mapValues, own } from '../../kernel/core/json.js';
import { located, type Source } from '../../kernel/core/source.js';
import { type Delta, overallVerdict } from '../../kernel/documents/delta.js';
import type { ScenarioResult, TestOutcome } from '../../kernel/documents/scenario.js';
import type { Views } from '../../kernel/documents/workload.js';
import { Frame } from '../../kernel/frames/frame.js';
import { consentIn } from '../../kernel/graph/consent.js';
import { checkWorkload, outputTypes, type Plan, planRun } from '../../kernel/graph/plan.js';
import type { Identity } from '../../kernel/rey/documents.js';
import { identityOf } from '../../kernel/rey/framing.js';
import type { Execution } from '../../kernel/runtime/run.js';
import { Refusal } from '../../kernel/types/refusal.js';
import type { Fixture } from '../../sdk/fixture.schema.js';
import type { RunnableOperation } from '../../sdk/operation.js';
import type { Scenario } from '../scenario.schema.js';
import { scenarioDigest } from './digests.js';
import { judge, type Observation, SCENARIO_LABELS } from './judge.js';
import { operationHarness } from './operation-harness.js';
import { bindingOf, type Case, isRequired, kindOf, type Suite } from './suite.js';

/** What running a scenario needs from outside. */
export interface Bench {
  /** Whether a scenario that is not the release's own may run commands. */
  readonly allowExec: boolean;
  /** Lends a repository built from the fixture, or an empty folder, with the commit id of each label. */
  withFixture<T>(
    fixture: Source<Fixture> | undefined,
    use: (folder: string, labels: Record<string, string>) => Promise<T>,
  ): Promise<T>;
  /** Runs with the cache bypassed, and retains the run. */
  execute(
    plan: Plan,
    on: { repository: string; scenario: Identity; operations?: Record<string, RunnableOperation> },
  ): Promise<Execution>;
  render(execution: Execution, views: Views | undefined, ...what: Parameters<Observation['render']>): string;
}

type Findings = Pick<ScenarioResult, 'run_id' | 'deltas'>;

/** `@label` is that commit's id, and `@label:short` its first digits. */
function withCommitIds(source: Source<Scenario>, labels: Record<string, string>): Source<Scenario> {
  const resolve = (text: string) =>
    text.replace(/@([\w-]+)(:short)?/g, (whole, label, short) => {
      const id = own(labels, label);
      return id === undefined ? whole : short ? shortId(id) : id;
    });
  return { ...source, value: mapTexts(source.value, resolve) as Scenario };
}

function planCase({ subject }: Suite, source: Source<Scenario>) {
  const { parameters = {}, limits = {}, inputs, input_omissions } = source.value;
  if ('workload' in subject) {
    if (inputs ?? input_omissions) {
      throw new ValueError([inputs ? 'inputs' : 'input_omissions'], 'a workload has no inputs', 'Give it a "fixture".');
    }
    return { plan: planRun(subject.workload, parameters, limits), operations: undefined };
  }
  const { workload, operations } = operationHarness(subject.operation, source);
  // The limits are the subject's alone, and must not cut its inputs.
  const own = Object.fromEntries(Object.entries(limits).map(([name, limit]) => [`subject.${name}`, limit]));
  return { plan: planRun(checkWorkload(workload, operations), {}, own), operations };
}

function errorDelta(expected: string | undefined, message: string, incomplete: string[] = []): Delta {
  const predicate = expected === undefined ? { equals: null } : { contains: expected };
  return claimDelta('value', predicate, [message], { subject: 'error', labels: SCENARIO_LABELS, incomplete });
}

async function observe(
  suite: Suite,
  { name, isReleased }: Case,
  source: Source<Scenario>,
  repository: string,
  bench: Bench,
): Promise<Findings> {
  const { expect } = source.value;
  let planned: ReturnType<typeof planCase> | undefined;
  let execution: Execution;
  try {
    planned = located(source, () => planCase(suite, source));
    const runsCommands = planned.plan.nodes.some(({ operation, parameters }) =>
      consentIn(operation.contract.parameters, parameters),
    );
    if (runsCommands && !(isReleased || bench.allowExec))
      return {
        run_id: null,
        deltas: [errorDelta(undefined, 'not run', ['it runs commands, which needs --allow-exec'])],
      };
    const scenario = identityOf(`${suite.id}/${name}`, 1, scenarioDigest(source.value));
    execution = await bench.execute(planned.plan, { repository, scenario, operations: planned.operations });
  } catch (error) {
    // A scenario that cannot even be planned is a mistake in its file, unless that is what it expects.
    if (!(error instanceof AditError) || (!planned && expect.error === undefined)) throw error;
    return { run_id: null, deltas: [errorDelta(expect.error, error.message.replace(/^.*?:\d+:\d+: /, ''))] };
  }
  const { workload, nodes } = planned.plan;
  const render: Observation['render'] = (...what) => bench.render(execution, workload.source.value.views, ...what);
  // Only the run tells the columns of an open output.
  const types = mapValues(outputTypes(workload.outputs, nodes), (type, name) => {
    const value = execution.outputs[name];
    return value instanceof Frame ? value.type : type;
  });
  const deltas = located(source, () => judge(expect, { ...execution, types, render }));
  return { run_id: execution.run.run_id, deltas };
}

async function runCase(suite: Suite, testCase: Case, bench: Bench): Promise<ScenarioResult> {
  const { name, scenario, fixture } = testCase;
  const findings = await bench
    .withFixture(fixture, (folder, labels) => observe(suite, testCase, withCommitIds(scenario, labels), folder, bench))
    .catch((error): Findings => {
      if (!(error instanceof Refusal)) throw error;
      return { run_id: null, deltas: [errorDelta(undefined, error.message, ['the fixture could not be built'])] };
    });
  const verdict = overallVerdict(findings.deltas.map((delta) => delta.verdict));
  return { name, summary: scenario.value.summary, required: isRequired(testCase), verdict, ...findings };
}

export async function runSuite(suite: Suite, bench: Bench): Promise<TestOutcome> {
  const scenarios: ScenarioResult[] = [];
  for (const testCase of suite.cases) scenarios.push(await runCase(suite, testCase, bench));
  const deciding = scenarios.filter(({ required }) => required).map(({ verdict }) => verdict);
  const binding = bindingOf(suite);
  return withId('qualification_id', {
    schema: 'adit.qualification.v1',
    subject: suite.id,
    kind: kindOf(suite),
    binding,
    binding_id: digestJson(binding),
    verdict: deciding.length > 0 ? overallVerdict(deciding) : 'INCONCLUSIVE',
    scenarios,
  });
}
