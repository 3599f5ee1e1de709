import { supportingCode } from '../../execute/machine.js';
import type { Digest } from '../../kernel/core/digest.js';
import { digestJson } from '../../kernel/core/digest.js';
import { sortedUnique } from '../../kernel/core/order.js';
import type { Source } from '../../kernel/core/source.js';
import type { CheckedWorkload } from '../../kernel/graph/plan.js';
import { operationName } from '../../kernel/types/operation.js';
import type { Fixture } from '../../sdk/fixture.schema.js';
import type { RunnableOperation } from '../../sdk/operation.js';
import { REGISTRY } from '../registry.js';
import type { Scenario } from '../scenario.schema.js';
import { fixtureDigest, scenarioDigest, workloadDigests } from './digests.js';

export interface Case {
  readonly name: string;
  readonly isReleased: boolean;
  readonly scenario: Source<Scenario>;
  readonly fixture: Source<Fixture> | undefined;
}

/** A workload or an operation, with all that tests it. */
export interface Suite {
  readonly id: string;
  readonly subject: { readonly workload: CheckedWorkload } | { readonly operation: RunnableOperation };
  readonly cases: readonly Case[];
}

export const kindOf = ({ subject }: Suite) => ('workload' in subject ? 'workload' : 'operation');
export const isRequired = ({ scenario }: Case) => scenario.value.required ?? true;

export function operationsOf({ subject }: Pick<Suite, 'subject'>) {
  return 'workload' in subject ? subject.workload.nodes.map(({ operation }) => operation) : [subject.operation];
}

/** All that a test's outcome rests on, by name. */
export function bindingOf(suite: Suite): Record<string, Digest> {
  const { subject, cases } = suite;
  const expectations = cases.map(({ scenario }) => scenario.value.expect);
  return Object.fromEntries([
    [
      'adit itself',
      digestJson(sortedUnique(operationsOf(suite).flatMap(({ contract }) => supportingCode(REGISTRY, contract)))),
    ],
    // No code digest covers how a run is laid out as text.
    ...(expectations.some(({ text }) => text) ? [["adit's version", digestJson(REGISTRY.version)]] : []),
    ...('workload' in subject ? workloadDigests(subject.workload, expectations) : []),
    ...operationsOf(suite).map(({ contract, implementation }) => [
      `operation ${operationName(contract)}`,
      implementation,
    ]),
    ...cases.flatMap(({ name, scenario, fixture }) => [
      [`scenario ${name}`, scenarioDigest(scenario.value)],
      ...(fixture && typeof scenario.value.fixture === 'string'
        ? [[`fixture ${scenario.value.fixture} of ${name}`, fixtureDigest(fixture.value)]]
        : []),
    ]),
  ]);
}
