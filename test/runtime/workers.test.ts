import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { ownOperation } from '../support/own-operation.js';
import { adit, aditJson, folder, repository, SMALL, watchGit, writeFiles } from '../support/rig.js';

const WRITES_ITS_ID = "import { writeFileSync } from 'node:fs';";
const FOR_EVER = "writeFileSync('pid', String(process.pid)); for (;;);";

const patiently = (check) => vi.waitFor(check, { timeout: 60_000 });
const idIn = (file) => patiently(() => Number(/\d+/.exec(readFileSync(file, 'utf8'))[0]));
/** One that has died may stay a zombie, where nothing reaps orphans. */
const isRunning = (pid) => existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
const expectToEnd = (pid) => patiently(() => expect(isRunning(pid)).toBe(false));

describe("a user's operation that never returns", () => {
  test('is ended by the time limit, and the other nodes still answer', async () => {
    const { cwd, args } = ownOperation(FOR_EVER, { preamble: WRITES_ITS_ID });
    const { status, json } = await aditJson([...args, '--limit', 'own.max_time_ms=3000'], { cwd });
    expect([status, json.nodes.map(({ refusal }) => refusal?.reason)]).toEqual([3, [undefined, 'TIME_LIMIT']]);
    expect(json.outputs.files.map(({ path }) => path)).toContain('own.ts');
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGKILL', null],
  ])('ends with adit, on %s', async (signal, status) => {
    const { cwd, args } = ownOperation(FOR_EVER, { preamble: WRITES_ITS_ID });
    const running = adit(args, { cwd });
    const worker = await idIn(join(cwd, 'pid'));
    running.child.kill(signal);
    expect((await running).status).toBe(status);
    await expectToEnd(worker);
  });

  test("is ended by the library's signal", async () => {
    const pid = join(folder(), 'pid');
    const { cwd } = ownOperation(FOR_EVER.replace("'pid'", JSON.stringify(pid)), { preamble: WRITES_ITS_ID });
    const stop = new AbortController();
    const options = { repo: cwd, operations: [join(cwd, 'own.ts')], unqualified: true, signal: stop.signal };
    const running = runWorkload('mine', options);
    const worker = await idIn(pid);
    stop.abort(new Error('enough'));
    await expect(running).rejects.toThrow('enough');
    await expectToEnd(worker);
  });
});

test.each([
  ['exits', 'process.exit(7);', 'status 7'],
  ['crashes', "process.kill(process.pid, 'SIGSEGV'); await new Promise(() => {});", 'SIGSEGV'],
  ['runs out of memory', 'for (const all = []; ; ) all.push(new Array(1e5).fill(all));', 'SIGABRT'],
])('a worker that %s fails its node, and not the process', async (_, body, how) => {
  const { cwd, args } = ownOperation(body);
  const { status, json } = await aditJson(args, { cwd, env: { NODE_OPTIONS: '--max-old-space-size=96' } });
  expect([status, json.completeness]).toEqual([3, 'failed']);
  expect(json.nodes).toMatchObject([
    { id: 'list', completeness: 'complete' },
    { id: 'own', refusal: { reason: 'WORKER_FAILED', detail: expect.stringContaining(how) } },
  ]);
});

test('a worker that is killed leaves no git running, and no temporary folder', async () => {
  const { path } = await repository(SMALL);
  const [hanging, TMPDIR] = [
    watchGit('case "$*" in *diff-tree*) echo $$ > "$HERE/pid"; exec sleep 600;; esac'),
    folder(),
  ];
  const running = adit(['cochange', '--repo', path], { env: { ...hanging.env, TMPDIR, ADIT_WORKERS: 'always' } });
  const git = await idIn(join(hanging.here, 'pid'));
  expect(readdirSync(TMPDIR)).toHaveLength(1);
  running.child.kill('SIGINT');
  expect((await running).status).toBe(130);
  await expectToEnd(git);
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test("a worker that is used again has its caller's variables of the moment", async () => {
  const { cwd } = ownOperation("return { outputs: { out: { text: process.env.MOOD + ' ' + process.pid } } };");
  const said = async (mood) => {
    vi.stubEnv('MOOD', mood);
    const options = { repo: cwd, operations: [join(cwd, 'own.ts')], unqualified: true, cache: false };
    return (await runWorkload('mine', options)).outputs.out.text.split(' ');
  };
  const [first, second] = [await said('glad'), await said(undefined)];
  expect([first[0], second]).toEqual(['glad', ['undefined', first[1]]]);
});

test('small steps and cache hits start no worker, and a worker gives the same bytes', async () => {
  const repo = (await repository(SMALL)).path;
  const starts = join(folder(), 'starts');
  const preload = writeFiles(folder(), {
    'log.cjs': `require('fs').appendFileSync('${starts}', process.argv[1] + '\\n');`,
  });
  const run = async (store, env) => {
    writeFiles(join(starts, '..'), { starts: '' });
    const options = { env: { NODE_OPTIONS: `-r ${preload}/log.cjs`, ...env } };
    const { stdout } = await adit(['hotspots', '--repo', repo, '--store', store, '--format', 'json'], options);
    return { stdout, usedWorker: readFileSync(starts, 'utf8').includes('worker.cjs') };
  };
  const inline = await run(folder(), {});
  expect(inline.usedWorker).toBe(false);
  expect(await run(folder(), { ADIT_WORKERS: 'always' })).toEqual({ ...inline, usedWorker: true });

  const own = ownOperation("return { outputs: { out: { text: '' } } };");
  const options = { cwd: own.cwd, env: { NODE_OPTIONS: `-r ${preload}/log.cjs` } };
  await adit(own.args, options);
  writeFiles(join(starts, '..'), { starts: '' });
  expect((await adit(own.args, options)).status).toBe(0);
  expect(readFileSync(starts, 'utf8')).not.toContain('worker.cjs');
});

describe('parsing', () => {
  const modules = (count, lines) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, at) => [
        `m${at}.js`,
        `import './m${at + 1}.js';\n${'f(a, [b]);\n'.repeat(lines)}`,
      ]),
    );

  /** Runs adit on files, and logs the id of each worker as it starts. */
  function withWorkerLog(args, files) {
    const log = join(writeFiles(folder(), { workers: '' }), 'workers');
    const preload = writeFiles(folder(), {
      'log.cjs': `if (/worker/.test(process.argv[1])) require('fs').appendFileSync('${log}', process.pid + '\\n');`,
    });
    const options = { env: { NODE_OPTIONS: `-r ${preload}/log.cjs` } };
    const running = adit([...args, '--repo', writeFiles(folder(), files), '--store', folder()], options);
    return { running, log, workers: () => readFileSync(log, 'utf8').split('\n').filter(Boolean).length };
  }

  test.each([
    ['imports', '--format', 'csv', '--select', 'imports'],
    ['patterns', 'import $A', '--language', 'js', '--format', 'csv', '--select', 'hits'],
  ])('%s shares it among --jobs workers, and gives the same answer', async (...args) => {
    const [one, three] = [1, 3].map((jobs) => withWorkerLog([...args, '--jobs', String(jobs)], modules(40, 2_000)));
    const [alone, shared] = [await one.running, await three.running];
    expect(alone.stdout).toContain('m39.js');
    expect(shared.stdout).toBe(alone.stdout);
    expect([one.workers(), three.workers()]).toEqual([1, 3]);
  });

  test('of a few small files starts no worker', async () => {
    const { running, workers } = withWorkerLog(['imports'], modules(3, 10));
    expect([(await running).status, workers()]).toEqual([0, 0]);
  });

  test('ends with adit, on Ctrl-C', async () => {
    const { running, log } = withWorkerLog(['imports'], modules(40, 90_000));
    const worker = await idIn(log);
    running.child.kill('SIGINT');
    expect((await running).status).toBe(130);
    await expectToEnd(worker);
  });
});
