import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { blake3 } from 'hash-wasm';
import { beforeAll, expect, test } from 'vitest';
import { adit, aditJson, clone, folder, repository } from '../support/rig.js';
import { binWithoutRg, writeRg } from '../support/ripgrep.js';

let cwd;
beforeAll(async () => {
  cwd = clone((await repository([{ write: { a: 'needle\n' } }])).path);
});

const place = (PATH) => ({ cwd, env: { PATH, ADIT_STORE: folder() } });
const search = (options, ...flags) => aditJson(['search', 'needle', '--engine', 'rg', ...flags], options);
const rgIn = async (options) => (await aditJson(['env'], options)).json.outputs.tools.find(({ name }) => name === 'rg');
const refusalOf = ({ json }) => json.nodes.find(({ refusal }) => refusal)?.refusal;

const printing = (...messages) => messages.map((it) => `echo '${JSON.stringify(it)}'`).join('; ');
const match = (line_number) => ({ type: 'match', data: { line_number, absolute_offset: 0 } });
const SUMMARY = { type: 'summary', data: { stats: { matched_lines: 1 } } };
const ANSWER = printing(match(1), SUMMARY);

test('a missing rg stops only its own search, and env says why', async () => {
  const options = place(binWithoutRg());
  const { status, json } = await search(options);
  expect([status, json.completeness]).toEqual([3, 'unavailable']);
  const env = await aditJson(['env'], options);
  expect([env.status, env.json.completeness]).toEqual([0, 'complete']);
  expect(env.json.outputs.tools.filter(({ available }) => !available)).toEqual([
    expect.objectContaining({ name: 'rg', version: null, problem: expect.stringContaining('Install ripgrep') }),
  ]);
  expect((await adit(['env'], options)).stdout).toContain('rg: No rg is on PATH');
  expect((await adit(['workloads', 'test', 'rg-search'], options)).status).toBe(0);
});

test('other commands neither run rg nor depend on it', async () => {
  const bin = binWithoutRg();
  const ask = async () => {
    const options = place(bin);
    return [await aditJson(['search', 'needle'], options), await aditJson(['frontier'], options)].map(
      (it) => it.stdout,
    );
  };
  const without = await ask();
  writeRg(bin, ': > "$HERE/ran"', ': > "$HERE/ran"');
  expect(await ask()).toEqual(without);
  expect(existsSync(join(bin, 'ran'))).toBe(false);
});

test('an rg that the repository supplies is never run', async () => {
  const [bin, linked, own] = [binWithoutRg(), folder(), join(cwd, 'node_modules/.bin')];
  const repo = clone(cwd);
  mkdirSync(own, { recursive: true });
  for (const at of [repo, own]) writeRg(at, `: > '${bin}/ran'`, `: > '${bin}/ran'`);
  symlinkSync(join(repo, 'rg'), join(linked, 'rg'));
  const PATH = ['', '.', own, linked, bin].join(delimiter);
  const result = await search({ ...place(PATH), cwd: repo }, '--repo', cwd, '--rev', 'HEAD');
  expect(refusalOf(result).detail).toContain('outside the repository');
  expect(existsSync(join(bin, 'ran'))).toBe(false);
});

test('a changed binary of the same version makes the run stale, and misses the cache', async () => {
  const bin = binWithoutRg();
  const options = place(bin);
  const calls = () => readFileSync(join(bin, 'calls'), 'utf8').length;
  writeRg(bin, `echo >> "$HERE/calls"; ${ANSWER}`);
  const digest = `blake3:${await blake3(readFileSync(join(bin, 'rg')))}`;
  expect(await rgIn(options)).toMatchObject({ version: '14.0.0', available: true, digest });
  const { json } = await search(options, '--rev', 'HEAD');
  expect(json.outputs.matches).toHaveLength(1);
  await search(options, '--rev', 'HEAD');
  expect(calls()).toBe(1);

  writeRg(bin, `echo >> "$HERE/calls"; ${ANSWER} # rebuilt`);
  expect((await aditJson(['runs', 'explain', json.run_id], options)).stdout).toContain(
    `tool rg changed from 14.0.0+${digest}`,
  );
  await search(options, '--rev', 'HEAD');
  expect(calls()).toBe(2);
});

test('a hanging search is ended, truncated, and not cached', async () => {
  const bin = binWithoutRg();
  const options = place(bin);
  const flags = ['--rev', 'HEAD', '--limit', 'search.max_time_ms=3000'];
  writeRg(bin, `[ -e "$HERE/pid" ] || { echo $$ > "$HERE/pid"; exec sleep 100; }; ${ANSWER}`);
  const { json } = await search(options, ...flags);
  expect(json).toMatchObject({ completeness: 'truncated', omissions: [{ kind: 'time_limit', subject_id: 'a' }] });
  expect((await search(options, ...flags)).json.outputs.matches).toHaveLength(1);
  expect(() => process.kill(Number(readFileSync(join(bin, 'pid'), 'utf8')), 0)).toThrow('ESRCH');
});

test.each([
  ['exit 1', 'complete', undefined],
  [`${ANSWER}; echo 'rg: it broke' >&2; exit 2`, 'failed', 'rg ended with 2 (rg: it broke)'],
  ['echo "{nonsense"', 'failed', 'not JSON'],
  [printing(match(1)), 'failed', 'stops short'],
  [printing(match(2), SUMMARY), 'failed', 'a line that it was not given'],
  [`${ANSWER}; exit 1`, 'failed', 'exit status contradicts'],
  [`yes '{"type":"begin"}'`, 'failed', 'far too long'],
  [`echo '# more' >> "$HERE/rg"; ${ANSWER}`, 'unavailable', 'replaced during the search'],
])('a search that runs `%s` is %s', async (script, completeness, cause) => {
  const bin = binWithoutRg();
  writeRg(bin, script);
  const result = await search(place(bin), '--rev', 'HEAD');
  expect([result.status, result.json.completeness]).toEqual([cause ? 3 : 0, completeness]);
  expect(refusalOf(result)?.detail).toEqual(cause && expect.stringContaining(cause));
});

test.each([
  ['exec sleep 100', 'no answer within a second'],
  ['yes', 'over 64 KiB'],
  ['echo grep 3.8', 'no version'],
  ['exit 2', 'ended with 2'],
])('a probe that runs `%s` makes it unavailable', async (script, cause) => {
  const bin = binWithoutRg();
  writeRg(bin, ANSWER, script);
  expect(await rgIn(place(bin))).toMatchObject({ available: false, problem: expect.stringContaining(cause) });
});
