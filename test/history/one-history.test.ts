// All commands must agree on which file is which.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { branchingSteps, buildBranching, withoutReuse } from '../support/branching.js';
import { folder, git, ROOT, writeFiles } from '../support/rig.js';

const seeded = (property) => fc.assert(property, { seed: 7, numRuns: 6, endOnFailure: true });

/** `impact`, with its anchor at a chosen commit. A real one lies in the middle only of a long history. */
const ANCHORED = readFileSync(join(ROOT, 'workloads/impact.yaml'), 'utf8')
  .replace('id: impact', 'id: anchored')
  .replace('  top:\n', '  top:\n  at: { type: text, doc: The anchor. }\n')
  .replace(
    'nodes:\n',
    `nodes:
  at: { operation: git-resolve@1, with: { rev: $at } }
  anchor: { operation: history-anchor@1, inputs: { source: at.source }, with: { window: 1 } }\n`,
  );
const catalog = () => writeFiles(folder(), { 'workloads/anchored.yaml': ANCHORED });

function asker(repo, options = {}) {
  const store = folder();
  return async (workload, parameters) => {
    const { run } = await runWorkload(workload, { repo, store, parameters, ...options });
    expect(run.completeness).toBe('complete');
    return run.outputs;
  };
}

const byPath = (rows, column) => Object.fromEntries(rows.map((row) => [row.path, row[column]]));
const countsOf = (commits) =>
  Object.fromEntries(Object.entries(commits).flatMap(([path, { length }]) => (length > 0 ? [[path, length]] : [])));

test('hotspots, ownership and why give each file its own commits, also within a window', async () => {
  const property = fc.asyncProperty(branchingSteps, fc.integer({ min: 1, max: 15 }), async (steps, window) => {
    const { path, expected } = buildBranching(steps);
    const ask = asker(path);
    const all = { all_roles: true, top: 'all' };
    for (const newest of [undefined, window]) {
      const { files } = await ask('hotspots', { ...all, window: newest ?? 'all' });
      expect(byPath(files, 'revisions')).toEqual(countsOf(expected(newest)));
    }
    expect(byPath((await ask('ownership', all)).files, 'revisions')).toEqual(countsOf(expected()));

    const [first, ...others] = Object.keys(expected());
    for (const b of others.slice(0, 4)) {
      const { commits, set_aside } = await ask('why', { a: first, b, history: 'commits' });
      const subjectsOf = (side) =>
        [...commits, ...set_aside].filter(({ touched }) => touched !== side).map(({ subject }) => subject);
      expect([subjectsOf('b').sort(), subjectsOf('a').sort()]).toEqual([
        expected()[first].sort(),
        expected()[b].sort(),
      ]);
    }
  });
  await seeded(property);
});

test('coupling, why and impact give a pair the same counts, which its files can have had', async () => {
  let pairsSeen = 0;
  const property = fc.asyncProperty(
    branchingSteps,
    fc.constantFrom('first-parent', 'commits'),
    async (steps, history) => {
      const { path, expected } = buildBranching(steps);
      const ask = asker(path);
      const paths = Object.keys(expected());
      const changesOf = byPath((await ask('impact', { paths, history })).query, 'changes');
      const { pairs } = await ask('coupling', { history, min_support: 1, top: 3 });
      for (const { file_a: a, file_b: b, support, changes_a, changes_b } of pairs) {
        pairsSeen++;
        expect([changes_a, changes_b]).toEqual([changesOf[a], changesOf[b]]);
        expect(support).toBeLessThanOrEqual(Math.min(expected()[a].length, expected()[b].length));
        expect((await ask('why', { a, b, history })).receipt).toMatchObject({ both: support, changes_a, changes_b });
        const { suggestions } = await ask('impact', { paths: [a], history, top: 'all' });
        expect(byPath(suggestions, 'support')[b]).toBe(support);
      }
    },
  );
  await seeded(property);
  expect(pairsSeen).toBeGreaterThan(3);
});

test('advice is the same wherever its anchor lies, if no path names two files', async () => {
  const property = fc.asyncProperty(branchingSteps.map(withoutReuse), async (steps) => {
    const { path, expected } = buildBranching(steps);
    const ask = asker(path, { catalog: catalog(), unqualified: true });
    const mainLine = git(path, 'rev-list --first-parent HEAD').split('\n').filter(Boolean);
    const answerAt = async (at) => {
      const { query } = await ask('anchored', { at, paths: Object.keys(expected()) });
      const { suggestions } = await ask('anchored', { at, paths: Object.keys(expected()).slice(0, 1), top: 'all' });
      return { query, suggestions };
    };
    const whole = await answerAt(mainLine[0]);
    for (const share of [0.25, 0.5, 0.99])
      expect(await answerAt(mainLine[Math.floor(share * mainLine.length)])).toEqual(whole);
  });
  await seeded(property);
});
