// A user's operations with floats, text with no dictionary and bytes, through the built command.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { parquetReadObjects } from 'hyparquet';
import { beforeAll, expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { adit, aditJson, CLI, folder, repository, SMALL, writeFiles } from '../support/rig.js';

const OPERATIONS = `
import { defineBytes, defineOperation, defineRecord, defineRelation } from 'adit-miner/sdk';
const head = { revision: 1, summary: 'A test.', family: 'relational', kind: 'measure', execution: 'pure_projection' };
const columns = { x: { type: 'float', nullable: true }, patch: { type: 'text', dictionary: false } };
const SCORES = defineRelation({ id: 'my.scores', revision: 1, columns, key: [] });
const IMAGE = defineBytes({ id: 'my.image', revision: 1, media_type: 'image/png' });
const MEAN = defineRecord({ id: 'my.mean', revision: 1, fields: { mean: { type: 'decimal' } } });
export const make = defineOperation({
  ...head, id: 'make', inputs: {}, outputs: { scores: SCORES, image: IMAGE, none: IMAGE },
  parameters: { over: { type: 'decimal', default: '4', doc: 'The divisor.' } },
  run: ({ parameters: { over } }) => ({ outputs: {
    scores: [{ x: 4938.125 / over, patch: '+b' }, { x: -1 / over, patch: '-a\\n' }, { x: null, patch: '' }],
    image: Uint8Array.of(0, 255, Number(over)),
    none: new Uint8Array(),
  } }),
});
export const mirror = defineOperation({
  ...head, id: 'mirror', inputs: { image: IMAGE }, outputs: { image: IMAGE, receipt: MEAN }, parameters: {},
  run: ({ inputs: { image } }) => ({ outputs: {
    image: image.reverse(),
    receipt: { mean: image.reduce((sum, byte) => sum + byte, 0) / image.length },
  } }),
});
`;

const WORKLOAD = `
schema: adit.workload.v1
id: scores
revision: 1
summary: Scores.
parameters: { over: {}, least: { type: decimal, default: -0.5, doc: The lowest score. } }
nodes:
  make: { operation: make@1, with: { over: $over } }
  mirror: { operation: mirror@1, inputs: { image: make.image } }
  kept:
    operation: filter@1
    inputs: { rows: make.scores }
    with: { match: any, where: [{ column: x, is: above, value: $least }, { column: x, is: missing }] }
outputs: { rows: kept.rows, image: make.image, mirrored: mirror.image, none: make.none }
views:
  headline: [{ each: rows, when: x, text: 'It is {x}.' }, 'The image has {image.size|byte|bytes}.']
`;

const FILES = {
  'operations.ts': OPERATIONS,
  'workloads/scores.yaml': WORKLOAD,
  'scenarios/scores/all.yaml': `
summary: Quarters.
expect:
  outputs:
    rows: { columns: [x], rows: [[-0.250], [1.23453125e3], [null]] }
    mirrored: { hex: 04 ff 00 }
    none: { size: 0 }
  claims: [{ some: rows.x, at_least: 1234.5, at_most: 1235 }, { none: rows.x, equals: 0 }]
  text: { format: csv, equals: "x,patch\\n-0.25,\\"'-a\\n\\"\\n1234.53125,'+b\\n,\\"\\"\\n" }
`,
  'scenarios/make/typed.yaml': `
summary: Halves.
parameters: { over: 0.5 }
expect:
  outputs:
    scores: { columns: { x: float?, patch: text }, rows: [[-2, "-a\\n"], [9876.25, +b], [null, ""]] }
`,
  'scenarios/mirror/text.yaml': `
summary: Backwards.
inputs: { image: { text: ab } }
expect: { outputs: { image: { text: ba }, receipt: { mean: 97.50 } }, claims: [{ value: receipt.mean, at_most: 100 }] }
`,
};

let options;
let flags;
const run = (...args) => adit([...args, ...flags]);
const json = async (...args) => (await aditJson([...args, ...flags])).json;
const bytes = (...args) => execFileSync(process.execPath, [CLI, ...args, ...flags]);

beforeAll(async () => {
  const catalog = writeFiles(folder(), FILES);
  const { path: repo } = await repository(SMALL);
  options = { repo, catalog, store: folder(), operations: [join(catalog, 'operations.ts')] };
  flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  for (const id of ['make', 'mirror', 'scores']) {
    const { status, stdout, stderr } = await run('workloads', 'test', id);
    expect(status, stdout + stderr).toBe(0);
  }
}, 60_000);

test('a run holds floats as text and bytes by their id, warm as cold, and verifies once exported', async () => {
  const out = folder();
  const cold = await json('scores', '--no-cache', '--out', out);
  expect(cold.outputs.rows.map(({ x }) => x)).toEqual(['-0.25', '1234.53125', null]);
  expect(cold).toMatchObject({ float_columns: { rows: ['x'] }, parameters: { least: '-0.5', over: '4' } });
  const { image: artifact_id } = cold.nodes.find(({ id }) => id === 'make').outputs;
  expect(cold.outputs.image).toEqual({ artifact_id, size: 3 });
  const { outputs } = JSON.parse(readFileSync(join(out, 'nodes/make/result.json'), 'utf8'));
  expect(outputs[0]).toMatchObject({ artifact_id, kind: 'native', media_type: 'image/png' });

  await runWorkload('scores', options);
  const warm = await runWorkload('scores', options);
  expect(warm.log.nodes.map(({ how }) => how)).toEqual(['reused', 'reused', 'reused']);
  expect(warm.run.outputs).toEqual(cold.outputs);
  expect(warm.outputs.image).toEqual(Uint8Array.of(0, 255, 4));
  expect(warm.outputs.rows.row(0)).toEqual({ x: -0.25, patch: '-a\n' });

  expect(await json('runs', 'verify', out, '--replay')).toMatchObject({ verdict: 'verified', replayed: true });
  writeFileSync(join(out, 'artifacts', artifact_id.slice(-64)), Uint8Array.of(0, 255, 5));
  expect((await json('runs', 'verify', out)).verdict).toBe('failed');
});

test('each format shows numbers, and gives the bytes', async () => {
  const { stdout } = await run('scores');
  expect(stdout).toContain('It is 1,234.53125.\nThe image has 3 bytes.');
  expect(stdout).toMatch(/^ {5}-0\.25 {2}/m);
  const file = new Uint8Array(bytes('scores', '--format', 'parquet')).buffer;
  expect((await parquetReadObjects({ file }))[1]).toEqual({ x: 1234.53125, patch: '+b' });
  expect([...bytes('scores', '--format', 'bytes', '--select', 'mirrored')]).toEqual([4, 255, 0]);
  expect([...bytes('runs', 'show', 'last', '--format', 'bytes', '--select', 'image')]).toEqual([0, 255, 4]);
  expect((await run('scores', '--format', 'bytes')).stderr).toContain('rows is not an output of bytes');
});

test('deltas and reports hold no floating-point number', async () => {
  const ids = [(await json('scores')).run_id, (await json('scores', '--over', '8')).run_id];
  const comparison = await json('runs', 'diff', ...ids);
  expect(comparison.deltas.map(({ verdict }) => verdict)).toEqual(['DIFFERENT', 'DIFFERENT', 'DIFFERENT', 'EQUAL']);
  expect(comparison.deltas[0].changes).toContainEqual({ change: 'inserted', row: { x: '-0.125', patch: '-a\n' } });
  const page = join(folder(), 'report.html');
  await run('report', ...ids, '-o', page);
  const report = /id="report">(.*?)<\/script>/.exec(readFileSync(page, 'utf8'))[1];
  expect(JSON.parse(report).pictures[0].columns[0].cells).toEqual(['-0.25', '1234.53125', null]);
  const floats = [];
  JSON.parse(`[${report},${JSON.stringify(comparison)}]`, (_, value) => {
    if (typeof value === 'number' && !Number.isInteger(value)) floats.push(value);
    return value;
  });
  expect(floats).toEqual([]);
});

test('a division by zero is an error that names the cell', async () => {
  const { status, stderr } = await run('scores', '--over', '0');
  expect(status).toBe(1);
  expect(stderr).toMatch(/output "scores": "x" in row 0: expected a finite number, but got Infinity/);
});

test('a scenario differs by the last bit of a float, and by one byte', async () => {
  const catalog = writeFiles(folder(), {
    'scenarios/make/near.yaml': `
summary: Nearly.
expect:
  outputs: { scores: [{ x: -0.25000000000000006 }, { x: 1234.53125 }, { x: null }], image: { hex: 00ff05 } }
  claims: [{ some: scores.x, at_least: 1234.54 }]
`,
  });
  const args = ['workloads', 'test', 'make', '--catalog', catalog, '--operations', ...options.operations];
  const { deltas } = (await aditJson([...args, '--store', folder()])).json.subjects[0].scenarios[0];
  expect(deltas.map(({ verdict }) => verdict)).toEqual(['EQUAL', 'DIFFERENT', 'DIFFERENT', 'DIFFERENT']);
});

test('an MCP client gets numbers, and the bytes of a retained run as a resource', async () => {
  const catalog = writeFiles(folder(), {
    'workloads/scaled.yaml': `
schema: adit.workload.v1
id: scaled
revision: 1
summary: Scaled counts.
parameters: { by: { type: decimal, default: 1, doc: The factor. } }
nodes:
  resolve: { operation: git-resolve@1 }
  tree: { operation: source-tree@1, inputs: { source: resolve.source } }
  count: { operation: group-aggregate@1, inputs: { rows: tree.files }, with: { aggregates: [{ name: n, op: count }] } }
  scale:
    operation: select@1
    inputs: { rows: count.rows }
    with: { derive: [{ name: x, op: multiply, of: [n], value: $by }] }
outputs: { rows: scale.rows }
`,
    'scenarios/scaled/one.yaml':
      'summary: One file.\nfixture: { commits: [{ write: [a] }] }\nexpect: { outputs: { rows: [{ x: 1 }] } }',
  });
  const places = ['--repo', options.repo, '--store', options.store, '--catalog', catalog];
  expect((await adit(['workloads', 'test', 'scaled', ...places])).status).toBe(0);
  const { run } = await runWorkload('scores', options);
  const uri = `adit://runs/${run.run_id.slice(-64)}/artifacts/${run.outputs.image.artifact_id.slice(-64)}`;

  const client = new Client({ name: 'test', version: '1' });
  const args = [CLI, 'mcp', ...places];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: process.env }));
  try {
    // The client then holds each answer to its tool's schema.
    await client.listTools();
    const { structuredContent } = await client.callTool({ name: 'scaled', arguments: { by: 0.5 } });
    expect(structuredContent.outputs.rows).toEqual([{ n: 3, x: 1.5 }]);
    const { contents } = await client.readResource({ uri });
    expect(JSON.parse(contents[0].text)).toMatchObject({ media_type: 'image/png', base64: 'AP8E', total: 3 });
  } finally {
    await client.close();
  }
});
