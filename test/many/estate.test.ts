import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { runWorkload } from '../../lib/index.js';
import { adit, aditJson, folder, git, howNodesRan, ROOT, repository, writeFiles } from '../support/rig.js';

const LAYERS = ['api', 'core', 'legacy', 'web'];
const estate = async () => (await repository(parse(readFileSync(join(ROOT, 'fixtures/estate.yaml'), 'utf8')))).path;

test('the bytes are the same in any order, from any place, and from a list as Windows saves it', async () => {
  const [cwd, elsewhere] = [await estate(), await estate()];
  const { stdout } = await aditJson(['estate', ...LAYERS], { cwd });
  expect(
    (await aditJson(['estate', ...LAYERS.toReversed().map((name) => join(elsewhere, name)), '--no-cache'])).stdout,
  ).toBe(stdout);
  renameSync(join(cwd, 'web'), join(cwd, 'frontend'));
  writeFiles(cwd, { 'lists/all.YML': '\ufeff- ../core/\r\n\r\n- { Name: web, path: ../frontend }\r\n- ../legacy\r\n' });
  expect((await aditJson(['estate', 'lists/all.YML', 'api'], { cwd })).stdout).toBe(stdout);
});

test('an unreadable repository is named, the rest are linked, and the export verifies', async () => {
  const [cwd, out] = [await estate(), folder()];
  const args = ['estate', 'api', 'core', 'gone.v2'];
  const { status, json } = await aditJson([...args, '--out', out], { cwd });
  expect([status, json.completeness, json.outputs.receipt.derived_links > 0]).toEqual([0, 'partial', true]);
  expect(json.omissions).toContainEqual(expect.objectContaining({ node: 'layers/index', subject_id: 'gone.v2' }));
  expect(json.nodes.find(({ id }) => id === 'layers/gone.v2/resolve').completeness).toBe('unavailable');
  expect((await adit(args, { cwd })).stdout.match(/gone\.v2/g)).toHaveLength(1);
  expect((await adit([...args, '--strict'], { cwd })).status).toBe(3);
  expect((await aditJson(['runs', 'verify', out])).json.verdict).toBe('verified');
  expect((await aditJson(['runs', 'verify', json.run_id, '--replay'])).json.verdict).toBe('verified');
  expect((await adit([...args, '--out', out], { cwd })).status).toBe(0);
});

test('with no readable repository there is no answer', async () => {
  const { status, json } = await aditJson(['estate', 'a', 'b'], { cwd: folder() });
  expect([status, json.completeness, json.outputs]).toEqual([3, 'unavailable', {}]);
});

test("a layer's own omissions reach the run, under its name", async () => {
  const cwd = await estate();
  writeFiles(join(cwd, 'web'), { 'x.lua': '' });
  git(join(cwd, 'web'), 'reset -q');
  git(join(cwd, 'web'), 'add x.lua');
  git(join(cwd, 'web'), 'commit -qm More');
  expect((await adit(['estate', ...LAYERS], { cwd })).stdout).toMatch(/Partial result in web\. .*: 1 left out/);
  expect((await aditJson(['runs', 'verify', 'last'])).json.verdict).toBe('verified');
});

test('a rerun mines only the layer that moved, and links again only if its entities changed', async () => {
  const root = await estate();
  const options = { store: folder(), parameters: { repos: LAYERS.map((name) => join(root, name)) } };
  const computed = async () =>
    Object.entries(howNodesRan(await runWorkload('estate', options)))
      .filter(([, how]) => how === 'computed')
      .map(([id]) => id);
  const commit = (files) => {
    const web = writeFiles(join(root, 'web'), files);
    git(web, 'reset -q');
    git(web, ['add', ...Object.keys(files)]);
    git(web, 'commit -qm More');
  };
  expect((await computed()).filter((id) => id.includes('functions'))).toEqual([]);
  expect(await computed()).toEqual([]);
  commit({ 'notes.txt': '' });
  expect(await computed()).toEqual(['layers/web/tree', 'layers/web/parse', 'layers/web/imports']);
  commit({ 'more.js': "import '@acme/core';" });
  expect((await computed()).slice(3)).toEqual(['layers/web/entities', 'layers', 'link']);
});

test('a derived edge is dashed and says so, and an observed one is solid', async () => {
  const cwd = await estate();
  const edges = async (...flags) =>
    (await adit(['estate', ...LAYERS, ...flags], { cwd })).stdout.split('\n').filter((line) => /^ +n\d+ -/.test(line));
  const root = ['--root', 'package:com.acme.core', '--depth', '1'];
  expect(await edges('--format', 'mermaid', ...root)).toEqual([
    expect.stringMatching(/ -->\|"DECLARES"/),
    expect.stringMatching(/ -\.->\|"DEPENDS_ON.*derived/),
  ]);
  expect(await edges('--format', 'dot')).toEqual(Array(4).fill(expect.stringMatching(/ -> .*derived.*style=dashed/)));
  expect(await edges('--format', 'dot', '--no-derived', ...root)).toEqual([expect.not.stringContaining('dashed')]);
});

test('a box holds the nodes of each layer, a joined node lies in none, and the root is marked', async () => {
  const cwd = await estate();
  const draw = async (format, root) =>
    (await adit(['estate', ...LAYERS, '--root', root, '--format', format], { cwd })).stdout;
  const boxesIn = (text, pattern) =>
    Object.fromEntries(
      Array.from(text.matchAll(pattern), ([, name, nodes]) => [name, nodes.match(/(?<=")\w+ [^"]+/g)]),
    );
  const boxes = {
    api: ['file A.java', 'file B.java'],
    core: ['class Config', 'class Money', 'file Money.java', expect.stringMatching(/^package com.acme.core .*root/)],
    legacy: ['file Old.java'],
    web: ['file W.kt'],
  };
  const [mermaid, dot] = [await draw('mermaid', 'package:com.acme.core'), await draw('dot', 'package:com.acme.core')];
  expect(boxesIn(mermaid, /^ {2}subgraph b\d\["(\w+)"\]\n((?: {4}.*\n)+) {2}end$/gm)).toEqual(boxes);
  expect(boxesIn(dot, /^ {2}subgraph cluster_b\d \{ label="(\w+)";\n((?: {4}.*\n)+) {2}\}$/gm)).toEqual(boxes);
  expect(mermaid).toMatch(/^ {2}n\d+\["import com.acme.core.Money in api, legacy, web"\]$/m);
  expect(mermaid.match(/style n\d+/g)).toEqual([`style ${/(n\d+)\["package com.acme.core /.exec(mermaid)[1]}`]);
  expect(dot.match(/label="[^"]*"(?=, style=filled)/g)).toEqual(['label="package com.acme.core (root)"']);
  expect((await draw('dot', 'layer:web')).match(/label="[^"]*"(?=, style=filled)/g)).toEqual(['label="web (root)"']);
});

test.each([
  [['api', 'api'], 'two repositories are called "api"'],
  [['api', 'other/api'], 'are called "api"'],
  [['api', '--join-types', 'pakage'], 'Did you mean "package"?'],
  [['core', '--root', 'package:com.acme.cor'], 'Did you mean "package:com.acme.core"?'],
  [['core', '--root', 'com.acme.core'], 'is not TYPE:NAME'],
  [['nowhere.yaml'], 'cannot be read'],
  [['bad.yaml'], 'cannot name a repository'],
])('%j is refused', async (args, message) => {
  const cwd = writeFiles(await estate(), { 'bad.yaml': '- { name: ../up, path: api }' });
  expect(await adit(['estate', ...args], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});
