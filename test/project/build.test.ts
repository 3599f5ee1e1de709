import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { WORKLOADS } from '../../generated/catalog.js';
import { readYaml } from '../../src/catalog/yaml/read.js';
import { adit, aditJson, edit, folder, ROOT, repository, SMALL, start, writeFiles } from '../support/rig.js';
import { copyOfSources } from '../support/sources.js';

/** The digest of each operation's code, and of each tool, each provider and the runtime. */
function digestsIn(root) {
  const [catalog, registry] = ['catalog', 'registry'].map((name) =>
    readFileSync(join(root, `generated/${name}.ts`), 'utf8'),
  );
  const fileOf = (name) => new RegExp(`import ${name} from '../operations/(.*)\\.js'`).exec(registry)[1];
  return Object.fromEntries([
    ...Array.from(catalog.matchAll(/'(blake3:\w+)'.*operations\/\w+\/([\w-]+)\//g), ([, digest, id]) => [id, digest]),
    ...Array.from(registry.matchAll(/(\w+\d), code: '(.*?)'/g), ([, name, digest]) => [fileOf(name), digest]),
    ['runtime', /runtime: '(.*)'/.exec(registry)[1]],
  ]);
}

/** Which digests move when a copy of the sources, in another place, gets this edit. */
async function movedBy(file, from, to) {
  const cwd = copyOfSources();
  edit(join(cwd, file), from, to);
  const generate = "import('./scripts/generate.mjs').then((it) => it.generate())";
  expect(await start(process.execPath, ['-e', generate], { cwd })).toMatchObject({ status: 0 });
  const [here, there] = [digestsIn(ROOT), digestsIn(cwd)];
  expect(Object.keys(here).length).toBeGreaterThan(55);
  return Object.keys(here).filter((name) => here[name] !== there[name]);
}

test('each built-in workload fits the schema, and is in the build as it is in its file', () => {
  const files = readdirSync(join(ROOT, 'workloads'))
    .filter((name) => name.endsWith('.yaml'))
    .sort();
  expect(files.map((file) => readYaml(join(ROOT, 'workloads', file), 'workload').value)).toEqual(
    Object.values(WORKLOADS).map((read) => read()),
  );
});

describe('a code digest covers what is used, and no more', () => {
  test.each([
    ['operations/cochange/cochange-score/weights.ts', '250', '251', ['cochange-score']],
    ['src/kernel/core/near-match.ts', /^/, '// A comment.\nexport const unused = 1;\n', []],
    ['operations/git/tool/history/segments.ts', '4_096', '4_095', expect.arrayContaining(['git/tool/provider'])],
    ['src/kernel/frames/layout.ts', '2 ** 32', '2 ** 31', expect.arrayContaining(['runtime'])],
  ])('an edit of %s', async (file, from, to, moved) => {
    expect(await movedBy(file, from, to)).toEqual(moved);
  });

  test('an edit of one language moves nothing that reads only history', async () => {
    const moved = await movedBy('operations/source/languages/python/extract.ts', /^/, 'console.debug();\n');
    expect(moved).toContain('source-parse');
    expect(
      moved.filter(
        (name) => /cochange|git|lineage$|runtime|^history-|backtest/.test(name) && name !== 'pattern-lineage',
      ),
    ).toEqual([]);
  });
});

test('the import check catches each kind of wrong import', async () => {
  const wrong = {
    'operations/cochange/other-subject.ts': "import { SOURCE } from '../git/relations.js';",
    'operations/cochange/past-the-sdk.ts': "export * from '../../src/kernel/core/json.js';",
    'operations/cochange/the-machine.ts': "import { readFileSync } from 'node:fs';",
    'src/app/a-subject.ts': "import type { GitSource } from '../../operations/git/index.js';",
    'src/kernel/core/a-later-layer.ts': "import type {\n  Store,\n} from '../../store/store.js';",
    'src/kernel/core/a-variable.ts': 'export let count = 0;',
    'src/kernel/core/a-workload.ts': "export const first = 'cochange';",
    'src/kernel/core/knows.ts': '// As git does.',
    'src/kernel/core/loop.ts': "import { it } from './loop.js';",
    'src/misc/new-folder.ts': "import { own } from '../kernel/core/json.js';",
    'src/store/arrow.ts': "await import('apache-arrow');",
  };
  const closesACycle = { 'operations/git/back.ts': "import type { Basket } from '../cochange/index.js';" };
  const cwd = writeFiles(copyOfSources(), { ...wrong, ...closesACycle });
  const { status, stderr } = await start(process.execPath, ['scripts/check-imports.mjs'], { cwd });
  const [cycles, others] = [/^operations\/\w+\/ is in a cycle.*/gm, /^\S+\.ts(?= )/gm].map((it) => stderr.match(it));
  expect([status, others.sort()]).toEqual([1, Object.keys(wrong)]);
  expect(cycles.join()).toMatch(/git\/ -> operations\/cochange\//);
});

test('a new tool needs only its own folder', async () => {
  const cwd = writeFiles(copyOfSources(), {
    'operations/source/echo/tool.ts': `import { FAILED } from '../../../src/sdk/index.js';
export default { id: 'echo', refusals: { ECHO_FAILED: FAILED }, version: async () => '7.1' };`,
    'operations/source/echo/provider.ts': `import { execFileSync } from 'node:child_process';
      export default { name: 'echo', needs: { tool: 'echo' }, open: () => (text) => String(execFileSync('echo', [text])) };`,
    'mine.ts': `import { defineOperation, defineRecord, Refusal } from 'adit-miner/sdk';
      export default defineOperation({
        id: 'say', revision: 1, summary: 'Say.', family: 'source', kind: 'retrieve', execution: 'exact_read', tools: ['echo'],
        inputs: {}, outputs: { said: defineRecord({ id: 'said', revision: 1, fields: { text: { type: 'text' } } }) },
        parameters: { text: { type: 'text', doc: '' } },
        run({ parameters, providers }) {
          if (parameters.text === 'no') throw new Refusal('ECHO_FAILED', 'It would not.');
          return { outputs: { said: { text: providers.echo(parameters.text) } } };
        },
      });`,
    '.adit/workloads/speak.yaml': `{ schema: adit.workload.v1, id: speak, revision: 1, summary: Speak., parameters: { text: },
      nodes: { it: { operation: say@1, with: { text: $text } } }, outputs: { said: it.said } }`,
  });
  expect(await start(process.execPath, ['scripts/check-imports.mjs'], { cwd })).toMatchObject({ status: 0 });
  expect(await start(process.execPath, ['scripts/build.mjs', '--command-only'], { cwd })).toMatchObject({ status: 0 });
  const speak = async (text) => {
    const args = [
      'dist/cli.cjs',
      'speak',
      '--text',
      text,
      '--operations',
      'mine.ts',
      '--unqualified',
      '--format',
      'json',
    ];
    return JSON.parse((await start(process.execPath, args, { cwd })).stdout);
  };
  expect(await speak('hello')).toMatchObject({
    outputs: { said: { text: 'hello\n' } },
    capabilities: { tools: [{ id: 'echo', version: '7.1' }] },
  });
  expect(await speak('no')).toMatchObject({ completeness: 'failed', nodes: [{ refusal: { reason: 'ECHO_FAILED' } }] });
});

test('the built library reads YAML as the command does', async () => {
  const write = {
    'pnpm-workspace.yaml': 'packages: [libs/*]\n',
    'libs/core/package.json': '{ "name": "core", "main": "index.js" }',
    'libs/core/index.js': 'run(1);\n',
    'app.js': "import 'core';\n",
  };
  const { path } = await repository([{ write }]);
  const rule = 'rule: { pattern: run($A) }';
  const program = `import { runWorkload } from 'adit-miner';
    const [repo, id, parameters] = process.argv.slice(1);
    const { run } = await runWorkload(id, { repo, store: false, parameters: JSON.parse(parameters) });
    console.log(run.completeness, run.run_id);`;
  for (const [id, parameters, flags] of [
    ['imports', {}, []],
    ['patterns', { pattern: rule, rule: true, language: 'javascript' }, [rule, '--rule', '--language', 'javascript']],
  ]) {
    const { json } = await aditJson([id, ...flags, '--repo', path]);
    const args = ['--input-type=module', '-e', program, path, id, JSON.stringify(parameters)];
    expect(await start(process.execPath, args, { cwd: ROOT })).toMatchObject({ stdout: `complete ${json.run_id}\n` });
  }
});

test('the build refuses to load a CommonJS package lazily', async () => {
  const cwd = writeFiles(copyOfSources(), { 'lazy.ts': "export const load = () => import('yaml');" });
  const options =
    "{ entryPoints: ['lazy.ts'], outdir: 'out', platform: 'node', bundle: true, splitting: true, format: 'esm' }";
  const program = `import('./scripts/bundling.mjs').then(({ build }) => build(${options}))`;
  const { stderr } = await start(process.execPath, ['-e', program], { cwd });
  expect(stderr).toContain('lazy.ts loads yaml, which is CommonJS');
});

test('a command loads only what it needs', async () => {
  const loadedBy = async (args) => {
    // V8's coverage files name every script that was loaded.
    const coverage = folder();
    expect((await adit(args, { env: { NODE_V8_COVERAGE: coverage } })).status).toBe(0);
    const urls = readdirSync(coverage).flatMap((file) =>
      JSON.parse(readFileSync(join(coverage, file), 'utf8')).result.map(({ url }) => url),
    );
    const parts = urls.flatMap((url) => /dist\/cli\/[\w-]+\.cjs$/.exec(url) ?? []);
    const code = parts.map((part) => readFileSync(join(ROOT, part), 'utf8').replace(/\\?\n/g, '')).join();
    const marks = { arrow: 'RecordBatchFileWriter', yaml: 'YAMLParseError' };
    const libraries = Object.keys(marks).filter((name) => code.includes(marks[name]));
    return urls.some((url) => url.includes('nodejs-polars')) ? [...libraries, 'polars'] : libraries;
  };
  const { path } = await repository(SMALL);
  const cochange = ['cochange', '--repo', path];
  expect(await loadedBy(['--help'])).toEqual([]);
  expect(await loadedBy(cochange)).toEqual(['arrow', 'polars']);
  expect(await loadedBy(cochange)).toEqual([]);
  writeFiles(path, { '.adit/config.yaml': 'defaults: { window: 500 }\n' });
  expect(await loadedBy(cochange)).toEqual(['yaml']);
});
