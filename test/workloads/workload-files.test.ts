import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runWorkload, testWorkloads } from '../../lib/index.js';
import { RESERVED_FLAGS } from '../../src/kernel/documents/workload.js';
import { adit, folder, ROOT, repository, SMALL, writeFiles } from '../support/rig.js';

const template = (kind) => readFileSync(join(ROOT, `templates/${kind}.yaml`), 'utf8').replaceAll('NEW_ID', 'mine');
const PATHS = { workload: 'workloads/mine.yaml', fixture: 'fixtures/mine.yaml', scenario: 'scenarios/mine/basic.yaml' };

function catalogWith(changed) {
  return writeFiles(
    folder(),
    Object.fromEntries(Object.entries(PATHS).map(([kind, path]) => [path, changed[kind] ?? template(kind)])),
  );
}

async function errorFrom(changed) {
  const error = await testWorkloads('mine', { catalog: catalogWith(changed), store: false }).then(
    () => 'no error',
    (it) => it,
  );
  return `${error.name}: ${error.message}\n${error.hint}`;
}

// A § in the replacement marks where the error must point.
test.each([
  ['workload', 'summary:', '§sumary:', /unknown key "sumary"\nDid you mean "summary"/],
  ['workload', 'revision: 1', 'revision: §one', /expected a whole number, but got "one"/],
  ['workload', 'id: mine', 'id: §other', /not the file's name/],
  ['workload', 'order@1', '§ordr@1', /unknown operation "ordr@1"\nDid you mean "order@1"/],
  ['workload', 'order@1', '§order@2', /Did you mean "order@1"/],
  ['workload', 'extract.changes', '§extract.change', /Did you mean "changes"/],
  ['workload', 'extract.changes', '§extrct.changes', /unknown node "extrct"\nDid you mean "extract"/],
  ['workload', 'extract.changes', '§extract.basis', /takes any relation, but extract.basis is record/],
  ['workload', 'rows: count.rows', 'rows: §rank.rows', /cycle: rank reads rank/],
  ['workload', 'by: [path]', 'by: [§pth]', /unknown column "pth"\nDid you mean "path"/],
  ['workload', 'op: count', 'op: §cont', /Did you mean "count"/],
  ['workload', 'count: $top', 'count: §$tp', /unknown parameter "tp"\nDid you mean "top"/],
  ['workload', 'default: 10', 'default: §-1', /expected a positive whole number/],
  ['workload', 'default: 10', 'default: §1.5', /expected a positive whole number/],
  ['workload', 'default: 10', 'default: §.inf', /not a whole number within 2\^53, or a finite decimal/],
  ['workload', '  window:\n', '  window:\n  §spare:\n', /no node uses the parameter "spare"/],
  ['workload', '  window:\n', '  window:\n  §window:\n', /"window" is given twice/],
  ['workload', '"The top {receipt.rows_kept}', '§"The top {receipt.rows_kpt}', /Did you mean "receipt.rows_kept"/],
  ['workload', '  window:\n', '§\twindow:\n', /not valid YAML: Tabs/],
  ['workload', 'revision: 1', 'revision:§\u00a01', /no-break space/],
  ['scenario', 'fixture: mine', 'fixture: §mien', /unknown fixture "mien"\nDid you mean "mine"/],
  ['scenario', 'top: 2', 'top: §many', /expected a positive/],
  ['scenario', 'rows_left_out: 1', 'rows_left: §1', /Did you mean "receipt.rows_/],
  ['fixture', 'repeat: 2', 'delete: [§src/ap.js]', /no file "src\/ap.js" yet\nDid you mean "src\/app.js"/],
  ['fixture', 'README.md', '§.git/config', /cannot be a path/],
  ['fixture', 'README.md', '§"f{1..999999999}"', /at most 100,000/],
])('a mistake in a %s is placed: %j as %j', async (kind, from, to, message) => {
  const marked = template(kind).replace(from, () => to);
  const before = marked.slice(0, marked.indexOf('§')).split('\n');
  const error = await errorFrom({ [kind]: marked.replace('§', '') });
  expect(error).toMatch(/^AditError/);
  expect(error).toContain(`${PATHS[kind]}:${before.length}:${before.at(-1).length + 1}: `);
  expect(error).toMatch(message);
});

const laughs = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
const nodes = Array.from({ length: 257 }, (_, n) => `  n${n}: { operation: git-resolve@1 }\n`);

test.each([
  ['size', '#'.repeat(300_000), /larger than the limit of 256 KiB/],
  ['nesting', `a: ${'['.repeat(100_000)}`, /deeper than the limit of 32/],
  ['alias expansion', ['a0: &a0 x', ...laughs].join('\n'), /limit of 100,000 values/],
  ['aliases', `a: &a x\nb: [${Array(101).fill('*a')}]`, /limit of 100 aliases/],
  ['an alias in itself', 'a: &a [*a]', /deeper than the limit/],
  ['nodes', template('workload').replace('nodes:\n', `nodes:\n${nodes.join('')}`), /limit of 256 entries/],
  ['encoding', Buffer.from('id: mine\nsummary: caf\xe9\n', 'latin1'), /mine\.yaml:2:1: this line is not UTF-8/],
])('a file past the limit on %s is refused', async (_, workload, message) => {
  expect(await errorFrom({ workload })).toMatch(message);
});

test('a longer cycle is spelled out', async () => {
  const workload = template('workload').replace('extract.changes', 'top.rows');
  expect(await errorFrom({ workload })).toContain('count reads top reads rank reads count');
});

test('no parameter can take the name of a flag that every workload has', async () => {
  const { stdout } = await adit(['cochange', '--help']);
  const listed = stdout.slice(stdout.indexOf('  --select'), stdout.indexOf('Examples:'));
  const shared = Array.from(listed.matchAll(/ --(?:no-)?([\w-]+)/g), ([, flag]) => flag);
  // These two came after the first release, so a user's parameter may already have their names.
  expect(shared.sort()).toEqual([...RESERVED_FLAGS, 'each', 'temporal'].sort());
  const workload = template('workload')
    .replace('  top: {', '  out: {')
    .replace('$top', () => '$out');
  expect(await errorFrom({ workload })).toContain('reserved');
});

test('arguments, typed paths and fail_when come from the YAML alone', async () => {
  const workload = `
schema: adit.workload.v1
id: mine
revision: 1
summary: Changes to some paths.
parameters: { paths: { type: paths }, fail: { type: bool, default: false } }
arguments: [paths]
nodes:
  resolve: { operation: git-resolve@1 }
  extract: { operation: git-first-parent-extract@1, inputs: { source: resolve.source } }
  some: { operation: filter@1, inputs: { rows: extract.changes }, with: { where: [{ column: path, is: in, values: $paths }] } }
outputs: { changes: some.rows }
fail_when: { output: changes, when: fail }
views: { formats: [csv] }`;
  const catalog = catalogWith({ workload });
  const { path: repo } = await repository([...SMALL, { write: ['sub/d'] }]);
  const cwd = join(writeFiles(repo, { 'sub/d': '' }), 'sub');
  const mine = (...args) => adit(['mine', '--unqualified', '--catalog', catalog, '--format', 'csv', ...args], { cwd });
  expect(await mine('d')).toMatchObject({ status: 0, stdout: 'position,path,status\n5,sub/d,A\n' });
  expect((await mine('../c', './d', '--fail')).status).toBe(2);
  expect((await mine('c', '--fail')).status).toBe(0);
  expect((await mine('../../c')).stderr).toContain('outside the repository');
  expect((await mine('d', '--format', 'json')).stderr).toContain('no json form');
  await expect(runWorkload('mine', { repo, catalog, unqualified: true })).rejects.toThrow('mine needs "paths"');
});
