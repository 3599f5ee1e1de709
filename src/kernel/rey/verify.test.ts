import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sealOperation, sealRequest, sealResult } from './seal.js';
import { verifyManifests } from './verify.js';

const vectors = (kind) =>
  readFileSync(new URL(`../../../fixtures/rey/rey-mining-v1.${kind}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const valid = vectors('valid');
const invalid = vectors('invalid');

const REASONS = {
  'complete with an omission': ['completeness_omissions', 'result.omissions'],
  'truncated without a limit omission': ['completeness_reason', 'result.omissions', /truncated/],
  'failed with outputs': ['completeness_outputs', 'result.outputs'],
  'unavailable for the wrong reason': ['completeness_reason', 'result.omissions', /unavailable/],
  'omitted count of zero': ['zero_value', 'result.omissions[0].omitted_count'],
  'control character in a reason': ['invalid_text', 'result.omissions[0].reason'],
  'omission kinds in alphabetical order': ['out_of_order', 'result.omissions'],
  'outputs out of order': ['out_of_order', 'result.outputs'],
  'required output missing': ['missing_port', 'result.outputs'],
  'required edge missing': ['missing_edge', 'result.dependencies'],
  'no implementation lineage': ['missing_lineage', 'result.lineage'],
  'consumption over the limit': ['over_limit', 'result.consumption'],
  'effective limits above requested': ['effective_limits_exceed', 'request.effective_limits'],
  'zero limit': ['zero_value', expect.stringMatching(/limits\.max_/)],
  'neither scenario nor campaign': ['no_scenario_or_campaign', 'request.context'],
  'frontier rationale citing nothing': ['empty_frontier_rationale', 'request.context'],
  'parameter of the wrong type': ['parameter_mismatch', 'request.parameters'],
  'invalidation input missing': ['missing_invalidation', 'operation.invalidation'],
  'result edited after sealing': ['digest_mismatch', 'result.result_id'],
  'request edited after sealing': ['digest_mismatch', 'request.request_id'],
};

test('every vector is there, and each invalid one has a reason', () => {
  expect(valid).toHaveLength(7);
  expect(invalid.map(({ name }) => name)).toEqual(Object.keys(REASONS));
});

test.each(valid)('accepts: $name', (vector) => {
  expect(verifyManifests(vector)).toEqual({ valid: true });
});

test.each(invalid)('rejects: $name', (vector) => {
  const [rule, at, message = /./] = REASONS[vector.name];
  expect(verifyManifests(vector)).toEqual({ valid: false, rule, at, message: expect.stringMatching(message) });
});

test.each(valid)('seals shuffled parts into the same documents: $name', (vector) => {
  const shuffled = (document, ...dropped) =>
    Object.fromEntries(
      Object.entries(document)
        .filter(([name]) => !dropped.includes(name))
        .map(([name, value]) => [name, Array.isArray(value) ? value.toReversed() : value]),
    );
  const operation = sealOperation(vector.operation.operation, shuffled(vector.operation, 'operation'));
  const request = sealRequest(operation, shuffled(vector.request, 'request_id'));
  const result = sealResult(operation, request, shuffled(vector.result, 'result_id'));
  expect({ name: vector.name, operation, request, result }).toEqual(vector);
});

test.each([null, 7, [], {}, { ...valid[0].result, extra: 1 }, { ...valid[0].result, outputs: [null] }])(
  'calls something else malformed, and does not throw (%#)',
  (result) => {
    expect(verifyManifests({ ...valid[0], result })).toMatchObject({ valid: false, rule: 'malformed' });
  },
);
