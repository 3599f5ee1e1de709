import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { aditJson } from './support/rig.js';

const { ADIT_CORPUS_DATA: data, ADIT_CORPUS_REPOS: repos } = process.env;
if (!data || !repos) console.warn('Skipping the corpus tests: set ADIT_CORPUS_DATA and ADIT_CORPUS_REPOS to run them.');

const cases = ['dotenv', 'express', 'vite', 'git'].flatMap((name) => [
  [name, 'window_500', []],
  [name, 'whole_history', ['--window', 'all']],
]);

test.skipIf(!data || !repos).each(cases)('%s, %s, equals the expected file', async (name, window, flags) => {
  const expected = JSON.parse(readFileSync(join(data, `${name}.expected.json`), 'utf8'))[window];
  const { pairs, basis, receipt, excluded } = (await aditJson(['cochange', '--repo', join(repos, name), ...flags])).json
    .outputs;
  expect({
    extracted_transitions: basis.extracted_transitions,
    excluded_events: excluded.length,
    pairs_before_cap: receipt.pairs_before_cap,
    pairs,
  }).toEqual(expected);
});
