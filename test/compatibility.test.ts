import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as library from '../lib/index.js';
import { buildProgram } from '../src/cli/program.js';
import { Session } from '../src/cli/session.js';
import { operationName } from '../src/contracts/operation.js';
import * as sdk from '../src/sdk/index.js';
import { builtIns, membersOf } from './support/catalog.js';
import { adit, aditJson, folder, ROOT, repository, SMALL, SMALL_PAIRS } from './support/rig.js';

const FORMAT_1 = join(ROOT, 'fixtures/format-1');
const PROMISED = join(ROOT, 'fixtures/public-surface.txt');

/** A line for each thing that a program may rely on. */
async function publicSurface() {
  const { workspace, workloads, operations } = await builtIns();
  const session = new Session(workspace, {});
  const flagsOf = (command, path) => [
    path,
    ...command.options.map(({ long }) => `${path} ${long}`),
    ...command.commands.flatMap((it) => flagsOf(it, `${path} ${it.name()}`)),
  ];
  const lines = [];
  for (const command of (await buildProgram(session, undefined)).commands)
    lines.push(...flagsOf(await buildProgram(session, command.name()), 'command adit'));
  const members = (path, type) => [
    path,
    ...Object.entries(membersOf(type)).flatMap(([name, it]) => [
      `${path}.${name}: ${it.type}`,
      ...members(`${path}.${name}`, it).slice(1),
    ]),
  ];
  const run = JSON.parse(readFileSync(join(ROOT, 'schemas/run.schema.json'), 'utf8'));
  return new Set([
    ...lines,
    ...Object.entries({ adit: library, 'adit/sdk': sdk }).flatMap(([name, exports]) =>
      Object.keys(exports).map((it) => `export ${name} ${it}`),
    ),
    ...Object.keys(run.properties).map((name) => `json adit.run.v1 ${name}`),
    ...workloads.flatMap(({ id, parameters, outputs }) => [
      ...Object.keys(parameters).map((name) => `parameter ${id} ${name}`),
      `primary ${id} ${Object.keys(outputs)[0]}`,
      ...Object.entries(outputs).flatMap(([name, type]) => members(`output ${id} ${name}`, type)),
    ]),
    ...operations.flatMap((it) =>
      ['inputs', 'parameters', 'outputs'].flatMap((side) =>
        Object.keys(it[side]).map((name) => `operation ${operationName(it)} ${side}.${name}`),
      ),
    ),
  ]);
}

test('no function, flag or column has gone, and each new one is promised with `npm run reference`', async () => {
  const [now, promised] = [await publicSurface(), new Set(readFileSync(PROMISED, 'utf8').split('\n').filter(Boolean))];
  expect(
    [...promised].filter((line) => !now.has(line)),
    'removed',
  ).toEqual([]);
  // Nothing is ever taken out of the file.
  if (process.env.ADIT_PROMISE) writeFileSync(PROMISED, `${[...now].sort().join('\n')}\n`);
  else
    expect(
      [...now].filter((line) => !promised.has(line)),
      'new',
    ).toEqual([]);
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
    await adit(['runs', 'gc', '--grace', '0', ...store]);
    for (const name of [...runs.map(({ run_id }) => run_id), join(FORMAT_1, 'surface.json')])
      expect((await aditJson(['runs', 'verify', name, ...store])).json).toMatchObject({
        verdict: 'verified',
        problems: [],
      });
  });
});
