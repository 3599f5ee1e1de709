// The built command, through each native library and each kind of process. It needs only Node and git, on any system.
import { readdirSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { observe, project } from '../support/mutants.js';
import { ownOperation } from '../support/own-operation.js';
import { aditJson, folder, repository, SMALL, SMALL_PAIRS, writeFiles } from '../support/rig.js';

const GO = { 'go.mod': 'module m\n', 'a/a.go': 'package a\nimport "m/b"\n', 'b/b.go': 'package b\n' };

test('history is mined, and leaves no temporary folder', async () => {
  const [{ path }, temporary] = [await repository(SMALL), folder()];
  const { json, stderr } = await aditJson(['cochange'], { cwd: path, env: { TMPDIR: temporary, TEMP: temporary } });
  expect([json.outputs.pairs, stderr, readdirSync(temporary)]).toEqual([SMALL_PAIRS, '', []]);
});

test("source is parsed from a path in the system's own spelling, and SQL runs", async () => {
  const { path: cwd } = await repository({ commits: [{ write: GO }], work_tree: {} });
  const imports = await aditJson(['imports', join('a', 'a.go')], { cwd });
  expect(imports.json.outputs.imports).toMatchObject([{ path: 'a/a.go', resolution: 'resolved' }]);
  const sql = await aditJson(['sql', 'select count(*) as n from commits'], { cwd });
  expect([sql.json.outputs.rows, imports.stderr, sql.stderr]).toEqual([[{ n: 1 }], '', '']);
});

test("a user's operation in TypeScript runs in a worker", async () => {
  const { cwd, args } = ownOperation("const text: string = 'mine'; return { outputs: { out: { text } } };");
  expect((await aditJson(args, { cwd })).json.outputs.out).toEqual({ text: 'mine' });
});

test('a mutant is caught through a linked package', async () => {
  const cwd = await project('node test.cjs', {
    'test.cjs': "process.exitCode = require('fs').readFileSync('node_modules/lib/a', 'utf8') === 'good\\n' ? 0 : 1;",
    'node_modules/.keep': '',
  });
  symlinkSync(join(cwd, 'lib'), join(cwd, 'node_modules/lib'), 'junction');
  expect(await observe(cwd)).toEqual(['caught']);
});

test("names that a disk would take for one, or refuse, each get a folder of an export's", async () => {
  const names = ['core', 'Core', '\u00e9', 'e\u0301', 'a:b', 'result.json', 'web'];
  const [{ path }, out] = [await repository(SMALL), folder()];
  const list = names.map((name) => ({ name, path: name === 'web' ? path : 'gone' }));
  const cwd = writeFiles(folder(), { 'all.yaml': JSON.stringify(list) });
  await aditJson(['estate', 'all.yaml', '--out', out], { cwd });
  const layers = join(out, 'nodes/layers');
  const folders = readdirSync(layers).filter((name) => !/^index$|\.json$/.test(name));
  expect(new Set(folders.map((name) => name.normalize().toLowerCase())).size).toBe(names.length);
  expect(folders).toContain('web');
  expect((await aditJson(['runs', 'verify', out])).json.verdict).toBe('verified');

  // As an earlier release wrote it.
  renameSync(join(layers, folders.find((name) => name.startsWith('Core_'))!), join(layers, 'Core'));
  expect((await aditJson(['runs', 'verify', out])).json.verdict).toBe('verified');
});
