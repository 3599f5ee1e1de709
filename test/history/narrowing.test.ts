import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { adit, clone, folder, repository, writeFiles } from '../support/rig.js';

const version = (files, n) =>
  Object.fromEntries(
    files.map((it) => [
      `${it}.js`,
      `import 'lodash';\nexport function ${it.replace('/', '_')}() {\n  return use(${n});\n}\n`,
    ]),
  );
const together = (...files) => [1, 2, 3].map((n) => ({ write: version(files, `${files[0].at(-1)}${n}`) }));

let repo;
beforeAll(async () => {
  const commits = [
    { write: ['first'], label: 'old' },
    ...together('web/a', 'web/b'),
    ...together('api/c', 'api/d'),
    ...together('web/e', 'api/f'),
  ];
  repo = writeFiles(clone((await repository(commits)).path), {
    '.adit/config.yaml': 'rules: [{ id: lean, from: "**", not_to_packages: [lodash] }]\n',
  });
});

const NEEDED = {
  'coupling-diff': { old: 'old', new: 'HEAD' },
  patterns: { pattern: 'use($A)', language: 'js' },
  search: { text: 'use' },
};

test.each([
  ...['hotspots', 'functions', 'trend', 'ownership', 'changes', 'coupling', 'coupling-diff', 'hidden-coupling'],
  ...['imports', 'symbols', 'rules', 'roles', 'patterns', 'search'],
])('%s is narrowed to a folder, and refuses one that is not there', async (id) => {
  const outputs = async (paths) =>
    JSON.stringify((await runWorkload(id, { repo, parameters: { ...NEEDED[id], paths } })).run.outputs);
  expect(await outputs([])).toContain('api/');
  const narrowed = await outputs(['web']);
  expect([narrowed.includes('web/'), narrowed.includes('api/')]).toEqual([true, false]);
  await expect(outputs(['wbe'])).rejects.toThrow('there is no "wbe"');
});

test('a file, or a folder that is rolled up to one unit, is paired with its partners anywhere', async () => {
  const pairs = async (parameters) =>
    (await runWorkload('coupling', { repo, parameters })).run.outputs.pairs.map((it) => `${it.file_a} ${it.file_b}`);
  expect(await pairs({ paths: ['web/e.js'] })).toEqual(['api/f.js web/e.js']);
  expect(await pairs({ paths: ['web/e.js'], by: 'function' })).toEqual(['api/f.js::api_f web/e.js::web_e']);
  expect(await pairs({ paths: ['web'], by: '1' })).toEqual(['api web']);
});

test('check keeps what the changes in a folder call for', async () => {
  const commits = [
    {
      write: {
        'web/a.js': 'export function firstName() {}\n',
        'api/b.js': 'export function secondName() {}\n',
        'one.js': "import { firstName } from './web/a.js';\n",
        'two.js': "import { secondName } from './api/b.js';\n",
      },
    },
  ];
  const edited = writeFiles(clone((await repository(commits)).path), {
    'web/a.js': 'export const a = 1;\n',
    'api/b.js': 'export const b = 1;\n',
  });
  const warned = async (paths) =>
    (await runWorkload('check', { repo: edited, parameters: { paths } })).run.outputs.warnings
      .map(({ path }) => path)
      .sort();
  expect([await warned([]), await warned(['web'])]).toEqual([['one.js', 'two.js'], ['one.js']]);
});

test('a report takes paths where it takes runs', async () => {
  const file = join(folder(), 'report.html');
  expect(await adit(['report', 'web', '-o', file], { cwd: repo })).toMatchObject({ status: 0 });
  const page = readFileSync(file, 'utf8');
  expect([page.includes('web/a.js'), page.includes('api/c.js')]).toEqual([true, false]);
});
