import { appendFileSync, cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WORKLOADS } from '../generated/catalog.js';
import { readYaml } from '../src/catalog/yaml/read.js';
import { adit, folder, ROOT, repository, SMALL, start, writeFiles } from './support/rig.js';

function copyOfSources() {
  const copy = folder();
  for (const name of ['src', 'lib', 'operations', 'scripts', 'schemas', 'workloads', 'package.json', 'tsconfig.json']) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  return copy;
}

function digestsIn(root) {
  const text = readFileSync(join(root, 'generated/catalog.ts'), 'utf8');
  return Object.fromEntries(
    [...text.matchAll(/'(blake3:\w+)'.*operations\/([\w-]+)\//g)].map(([, digest, id]) => [id, digest]),
  );
}

test('each built-in workload fits the schema, and is in the build as it is in its file', () => {
  const files = readdirSync(join(ROOT, 'workloads'))
    .filter((name) => name.endsWith('.yaml'))
    .sort();
  expect(files.map((file) => readYaml(join(ROOT, 'workloads', file), 'workload').value)).toEqual(WORKLOADS);
});

test("an implementation digest moves with the operation's code, and not with the checkout's place", async () => {
  const cwd = copyOfSources();
  appendFileSync(join(cwd, 'operations/cochange/cochange-score/weights.ts'), 'export const more = 1;\n');
  await start(process.execPath, ['-e', "import('./scripts/generate.mjs').then((it) => it.generate())"], { cwd });
  const [here, there] = [digestsIn(ROOT), digestsIn(cwd)];
  expect(Object.keys(here).filter((id) => here[id] !== there[id])).toEqual(['cochange-score']);
});

test('the import check catches each kind of wrong import', async () => {
  const cwd = writeFiles(copyOfSources(), {
    'src/core/wrong.ts': "import type {\n  Store,\n} from '../store/store.js';\n",
    'src/runtime/wrong.ts': "await import('apache-arrow');\n",
    'operations/git-resolve/wrong.ts': "export * from '../../src/core/json.js';\n",
  });
  const { status, stderr } = await start(process.execPath, ['scripts/check-imports.mjs'], { cwd });
  expect(status).toBe(1);
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => line.split(' ')[0]),
  ).toEqual(['operations/git-resolve/wrong.ts', 'src/core/wrong.ts', 'src/runtime/wrong.ts']);
});

test('a command loads only what it needs', async () => {
  const loadedBy = async (args) => {
    // V8's coverage files name every script that was loaded.
    const coverage = folder();
    expect((await adit(args, { env: { NODE_V8_COVERAGE: coverage } })).status).toBe(0);
    const urls = readdirSync(coverage).flatMap((file) =>
      JSON.parse(readFileSync(join(coverage, file), 'utf8')).result.map(({ url }) => url),
    );
    return ['cli/arrow', 'nodejs-polars', 'cli/yaml'].filter((part) => urls.some((url) => url.includes(part)));
  };
  const cochange = ['cochange', '--repo', (await repository(SMALL)).path];
  expect(await loadedBy(['--help'])).toEqual([]);
  expect(await loadedBy(cochange)).toEqual(['cli/arrow', 'nodejs-polars']);
  expect(await loadedBy(cochange)).toEqual([]);
});
