import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as library from '../../lib/index.js';
import { buildProgram } from '../../src/cli/program.js';
import { Session } from '../../src/cli/session.js';
import { operationName } from '../../src/kernel/types/operation.js';
import * as sdk from '../../src/sdk/public.js';
import { builtIns, membersOf } from '../support/catalog.js';
import { readPage } from '../support/manual.js';
import { adit, aditJson, folder, ROOT, repository, SMALL, SMALL_PAIRS } from '../support/rig.js';

const FORMAT_1 = join(ROOT, 'fixtures/format-1');
const PROMISED = join(ROOT, 'fixtures/public-surface.txt');

const HEADER = `# The names that docs/compatibility.md promises to programs. \`npm run reference\` adds new ones.
# Take one out only with its upgrade step in CHANGELOG.md. What a release stored is pinned in the format-N folders.
`;
const PART_RELATIONS = [
  'work.changes',
  'work.credits',
  'history.commits',
  'lineage.touches',
  'labels.labels',
  'roles.roles',
];

const namesIn = (type) =>
  Object.entries(membersOf(type)).flatMap(([name, it]) => [name, ...namesIn(it).map((inner) => `${name}.${inner}`)]);

/** Each thing that a program may rely on, with the names in it. */
async function publicSurface() {
  const { workspace, workloads, operations } = await builtIns();
  const session = new Session(workspace, {});
  const surface = { 'export adit-miner': Object.keys(library), 'export adit-miner/sdk': Object.keys(sdk) };
  const addFlags = (command, path) => {
    surface[path] = [
      ...new Set([...(surface[path] ?? []), ...command.options.flatMap((it) => (it.hidden ? [] : it.long))]),
    ];
    for (const it of command.commands) addFlags(it, `${path} ${it.name()}`);
  };
  for (const command of (await buildProgram(session, undefined)).commands)
    addFlags(await buildProgram(session, command.name()), 'command adit');
  const run = JSON.parse(readFileSync(join(ROOT, 'schemas/run.schema.json'), 'utf8'));
  surface['json adit.run.v1'] = Object.keys(run.properties);
  for (const { id, arguments: positional, outputs } of workloads) {
    if (positional) surface[`arguments ${id}`] = positional;
    surface[`primary ${id}`] = Object.keys(outputs).slice(0, 1);
    for (const [name, type] of Object.entries(outputs)) surface[`output ${id} ${name}`] = namesIn(type);
  }
  for (const it of operations.filter(({ stable }) => stable)) {
    const sides = ['inputs', 'parameters', 'outputs'];
    surface[`operation ${operationName(it)}`] = sides.flatMap((side) =>
      Object.keys(it[side]).map((name) => `${side}.${name}`),
    );
  }
  const { nodes } = await workspace.catalog.workload('changes');
  for (const [node, port] of PART_RELATIONS.map((it) => it.split('.')))
    surface[`part ${node}.${port}`] = namesIn(nodes.find(({ id }) => id === node).outputTypes[port]);
  return surface;
}

const eachName = (entries) => entries.flatMap(([thing, names]) => [thing, ...names.map((it) => `${thing}: ${it}`)]);

test('no promised name has gone, and each new one is promised with `npm run reference`', async () => {
  const surface = Object.entries(await publicSurface()).sort(([a], [b]) => (a < b ? -1 : 1));
  const lines = readFileSync(PROMISED, 'utf8').match(/^[^#\n].*/gm) ?? [];
  const promised = eachName(
    lines.map((line) => line.split(':')).map(([thing, names]) => [thing, names.match(/\S+/g) ?? []]),
  );
  const now = eachName(surface);
  expect(
    promised.filter((name) => !now.includes(name)),
    'removed',
  ).toEqual([]);
  const text = surface.map(([thing, names]) => `${[`${thing}:`, ...names.toSorted()].join(' ')}\n`).join('');
  if (process.env.npm_lifecycle_event === 'reference') writeFileSync(PROMISED, HEADER + text);
  else
    expect(
      now.filter((name) => !promised.includes(name)),
      'new',
    ).toEqual([]);
});

test('the manual names each export', () => {
  const manual = ['docs/reference/library.md', 'docs/reference/workloads.md'].map(readPage).join('');
  const isNamed = (name) => new RegExp(`[\`{,] ?${name}\\b`).test(manual);
  expect([...Object.keys(library), ...Object.keys(sdk)].filter((name) => !isNamed(name))).toEqual([]);
});

describe('format 1', () => {
  function storeCopy() {
    const store = folder();
    cpSync(join(FORMAT_1, 'store'), store, { recursive: true });
    return ['--store', store];
  }

  test('an exported run verifies, shows its answer, and can be recounted and reported', async () => {
    const exported = join(FORMAT_1, 'export');
    const { path } = await repository(SMALL);
    expect((await aditJson(['runs', 'verify', exported, '--replay', '--repo', path])).json).toMatchObject({
      verdict: 'verified',
      replayed: true,
    });
    expect((await adit(['runs', 'show', exported, '--format', 'json'])).stdout.trim()).toBe(
      readFileSync(join(exported, 'run.json'), 'utf8').trim(),
    );
    expect((await adit(['runs', 'show', exported])).stdout).toMatch(/\b5 +5 +a +b\b|\ba +b +5 +5\b/);
    expect((await adit(['report', exported, '-o', join(folder(), 'report.html')])).status).toBe(0);
  });

  test("a store's runs and documents open whole, and outlive a new run and gc", async () => {
    const store = storeCopy();
    const { runs } = (await aditJson(['runs', 'list', '--all', ...store])).json;
    expect(runs.map(({ workload }) => workload).sort()).toEqual([
      'attention',
      'cochange',
      'estate',
      'excerpt',
      'survey',
    ]);
    const shown = (id) => aditJson(['runs', 'show', runs.find(({ workload }) => workload === id).run_id, ...store]);
    expect((await shown('cochange')).json.outputs.pairs).toEqual(SMALL_PAIRS);
    expect((await shown('survey')).json.outputs.missing).toMatchObject([{ source: 'README.md', target: 'lost.md' }]);
    expect(
      (await aditJson(['cochange', '--repo', (await repository(SMALL)).path, ...store])).json.outputs.pairs,
    ).toEqual(SMALL_PAIRS);
    expect(JSON.parse(readFileSync(join(store[1], 'adit-store.json'), 'utf8')).format).toBe(2);
    await adit(['runs', 'gc', '--grace', '0', ...store]);
    for (const name of [...runs.map(({ run_id }) => run_id), join(FORMAT_1, 'surface.json')])
      expect((await aditJson(['runs', 'verify', name, ...store])).json).toMatchObject({
        verdict: 'verified',
        problems: [],
      });
  });
});

test("format 2: a store's compressed run opens whole", async () => {
  const store = folder();
  cpSync(join(ROOT, 'fixtures/format-2/store'), store, { recursive: true });
  const { runs } = (await aditJson(['runs', 'list', '--all', '--store', store])).json;
  expect((await aditJson(['runs', 'show', runs[0].run_id, '--store', store])).json.outputs.pairs).toEqual(SMALL_PAIRS);
});
