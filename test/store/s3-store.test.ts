// The command and the library on a real S3 server. store-backends.test.ts has what any backend promises.
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { freePorts } from '../../scripts/servers/process.mjs';
import { listRuns } from '../../src/app/runs/list.js';
import { Workspace } from '../../src/app/workspace.js';
import { s3Backend } from '../../src/store/backends/s3.js';
import { adit, aditJson, folder, listFiles, repository, SMALL, snapshot } from '../support/rig.js';
import { flakyProxy, startS3, WEED } from '../support/servers.js';

if (!WEED) console.warn("Skipping the S3 store's tests: put SeaweedFS's weed on PATH.");

test('a store of another scheme is an error, which repeats no more than the scheme', async () => {
  const { status, stderr } = await adit(['runs', 'list', '--store', 'gs://me:hush@bucket/a']);
  expect([status, stderr.includes('starts with gs://'), stderr.includes('hush')]).toEqual([1, true, false]);
});

describe.skipIf(!WEED)('a store in S3', () => {
  let [s3, proxy, repo, env] = [];
  beforeAll(async () => {
    [s3, { path: repo }] = await Promise.all([startS3(), repository(SMALL)]);
    proxy = await flakyProxy(s3.env.AWS_ENDPOINT_URL);
    const home = folder();
    env = { ...s3.env, AWS_ENDPOINT_URL: proxy.endpoint, HOME: home, XDG_DATA_HOME: home };
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  });
  afterEach(() => Object.assign(proxy, { mode: 'pass', requests: [] }));
  afterAll(() => Promise.all([proxy?.stop(), s3?.stop()]));

  test('gives the run and export of a folder, reuses it in few requests, and serves every command', async () => {
    const [store, home, outs] = [s3.store("team's runs/é+1"), folder(), [folder(), folder()]];
    const options = { env: { ADIT_STORE: store, HOME: home, XDG_DATA_HOME: home }, cwd: repo };
    const local = await aditJson(['cochange', '--repo', repo, '--store', folder(), '--out', outs[0]]);
    const first = await aditJson(['cochange'], options);
    expect([first.json.run_id, first.stderr]).toEqual([local.json.run_id, '']);

    proxy.requests = [];
    const { log } = await runWorkload('cochange', { repo, store });
    expect(log.nodes.map(({ how }) => how)).not.toContain('computed');
    expect(proxy.requests.filter((it) => it.startsWith('PUT'))).toEqual([expect.stringContaining('/logs/')]);
    expect(proxy.requests.length).toBeLessThanOrEqual(28);

    const commands = [
      ['runs', 'show', first.json.run_id, '--out', outs[1]],
      ['runs', 'verify', first.json.run_id],
      ['workloads', 'test', 'limit'],
      ['frontier'],
      ['report', first.json.run_id, '-o', join(folder(), 'report.html')],
    ];
    const results = await Promise.all(commands.map((args) => adit(args, options)));
    for (const result of results) expect(result.status, result.stderr).toBe(0);
    expect(snapshot(outs[1])).toEqual(snapshot(outs[0]));
    expect((await adit(['runs', 'list'], options)).stdout).toContain(`retained in ${store}.`);

    const memos = () => listFiles(home).filter((name) => name.includes('/memo/'));
    expect(memos()).not.toEqual([]);
    const { json } = await aditJson(['runs', 'gc', '--keep', '0', '--grace', '0'], options);
    expect(json.runs_forgotten).toBeGreaterThan(0);
    expect([memos(), await s3Backend(store, env).list('memo')]).toEqual([[], []]);
  });

  test('lists more keys than a page holds', async () => {
    const backend = s3Backend(s3.store('many'), s3.env);
    const names = Array.from({ length: 1_003 }, (_, n) => `<${n}> & co`);
    await Promise.all(names.map((name) => backend.write(`a/${name}`, new Uint8Array(), 'cached')));
    expect((await s3Backend(s3.store('many'), env).list('a')).sort()).toEqual(names.sort());
    expect([proxy.requests.length, await backend.list('')]).toEqual([2, ['a']]);
  });

  test('that cannot be used is an error with its cause, and never an empty store', async () => {
    const [closed] = await freePorts(1);
    const cases = [
      [{ ADIT_STORE: 's3://absent/a' }, 'there is no such bucket'],
      [{ AWS_SECRET_ACCESS_KEY: 'hush' }, 'the credentials are wrong'],
      [{ AWS_ACCESS_KEY_ID: 'hush' }, 'the credentials are wrong'],
      [{ AWS_SECRET_ACCESS_KEY: '' }, 'AWS_SECRET_ACCESS_KEY is not set'],
      [{ AWS_ENDPOINT_URL: `http://127.0.0.1:${closed}` }, `no answer from 127.0.0.1:${closed} (ECONNREFUSED)`],
    ];
    for (const [changes, cause] of cases) {
      const result = await adit(['runs', 'list', '--debug'], { env: { ADIT_STORE: s3.store('a'), ...changes } });
      expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
      expect(result.stderr).not.toMatch(/hush|test-(access|secret)-key/);
    }
    await expect(runWorkload('cochange', { repo, store: 's3://absent' })).rejects.toMatchObject({ mayPass: false });
  });

  test('that fails later gives a run its answer and a notice, and `runs list` an error', async () => {
    const [store, notices] = [s3.store('later'), []];
    const workspace = new Workspace({ repo, store });
    await workspace.openStore();
    proxy.mode = '503';
    await expect(listRuns(workspace, {})).rejects.toThrow('is failing or busy (HTTP 503)');

    proxy.mode = 'pass';
    const onProgress = () => (proxy.mode = 'drop');
    const { run } = await runWorkload('cochange', { repo, store, onProgress, onNotice: (text) => notices.push(text) });
    expect(run).toEqual((await runWorkload('cochange', { repo, store: false })).run);
    expect(notices).toEqual([expect.stringContaining('cannot be written to (ECONNRESET)')]);
  });

  test.each([
    ['503', 'HTTP 503', 4],
    ['drop', 'ECONNRESET', 4],
    ['hang', 'ETIMEDOUT', 3],
  ])('on %s, a request is tried three times, the next is not retried, and it may pass', async (mode, code, sent) => {
    const backend = s3Backend(s3.store('flaky'), env, mode === 'hang' ? 500 : undefined);
    proxy.mode = mode;
    for (const name of ['a', 'b']) await expect(backend.read(name)).rejects.toMatchObject({ code, mayPass: true });
    expect(proxy.requests).toHaveLength(sent);
    proxy.mode = 'pass';
    expect(await vi.waitFor(() => backend.read('a'), 60_000)).toBeUndefined();
  });
});
