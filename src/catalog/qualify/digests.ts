// Digests of what can change a test's outcome. Comments, layout and summaries cannot.
import { type Digest, digestJson } from '../../kernel/core/digest.js';
import { mapValues } from '../../kernel/core/json.js';
import type { CheckedWorkload } from '../../kernel/graph/plan.js';
import type { Fixture } from '../../sdk/fixture.schema.js';
import type { Expectation, Scenario } from '../scenario.schema.js';

/** Keeps the order of the keys within each member, which canonical JSON would lose. It may be that of columns. */
function keepingOrder(members: object) {
  return mapValues({ ...members }, (member) => JSON.stringify(member));
}

export function fixtureDigest({ schema, summary, commits, repositories = {}, ...rest }: Fixture): Digest {
  return digestJson({
    ...keepingOrder(rest),
    commits: commits?.map(keepingOrder),
    repositories: Object.entries(repositories).map(([name, fixture]) => [name, fixtureDigest(fixture)]),
  });
}

export function scenarioDigest({ schema, summary, fixture, expect, ...rest }: Scenario): Digest {
  return digestJson({
    ...keepingOrder(rest),
    fixture: typeof fixture === 'object' ? fixtureDigest(fixture) : fixture,
    expect: keepingOrder(expect),
  });
}

const pinsPage = ({ text }: Expectation) => text !== undefined && text.format !== 'csv';
const pinsFinding = (expect: Expectation) => pinsPage(expect) || expect.finding?.detail !== undefined;
/** Of several nodes that fail, the first one gives the reason. */
const pinsOrder = (expect: Expectation) =>
  pinsPage(expect) || (expect.reason ?? expect.finding ?? expect.error) !== undefined;

/** The workload's identity, and whatever that leaves out but these expectations can see. */
export function workloadDigests(workload: CheckedWorkload, expectations: readonly Expectation[]): [string, Digest][] {
  const { finding, views: { headline, notes, tables = {} } = {} } = workload.source.value;
  const seen = [
    ["the wording of the workload's finding", pinsFinding, finding ?? null],
    ["the wording of the workload's views", pinsPage, { headline, notes, tables: Object.entries(tables) }],
    ["the order of the workload's nodes", pinsOrder, workload.nodes.map(({ id }) => id)],
  ] as const;
  return [
    ['the workload', workload.identity.semantic_digest],
    ...seen
      .filter(([, isPinned]) => expectations.some(isPinned))
      .map(([name, , value]): [string, Digest] => [name, digestJson(value)]),
  ];
}
