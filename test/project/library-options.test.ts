import { expect, test } from 'vitest';
import { AditError, frontier, reportHtml, runWorkload, testWorkloads, verifyRun } from '../../lib/index.js';
import { folder } from '../support/rig.js';

const cochange = (options) => runWorkload('cochange', { store: false, ...options });

test.each([
  [() => cochange({ parameters: { cap: 0 } }), /^cap: expected a whole number/],
  [() => cochange({ limits: { max_rows: 0 } }), /max_rows: expected a whole number/],
  [() => cochange({ jobs: 0 }), /^jobs: expected a whole number/],
  [() => frontier({ max_units: -1 }, { store: folder() }), /^max_units: /],
  [() => cochange({ store: true }), /^store is not a string or false/],
  [() => cochange({ operations: 'mine.ts' }), /^operations is not a list/],
  [() => reportHtml([], { since: '2024' }), /^unknown option "since"/],
  [() => verifyRun('last', { replai: true }), /^unknown option "replai"/],
  [() => testWorkloads('atlas', { allow_exec: true }), /^unknown option "allow_exec"/],
])('a mistake in the options is named: %#', async (call, message) => {
  const error = await call().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(AditError);
  expect(error.message).toMatch(message);
});
