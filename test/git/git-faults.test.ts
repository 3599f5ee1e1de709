// A wrapper spoils the real git's output, or its end.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { adit, aditJson, CLI, folder, repository, SMALL, SMALL_PAIRS, start, watchGit } from '../support/rig.js';

let small;
beforeAll(async () => {
  small = await repository(SMALL);
});

const on = (command, script) => watchGit(`case "$*" in *${command}*) ${script}; exit;; esac`);
const HANG = 'sleep 600 & echo $! > "$HERE/pid"; wait';
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // One that has ended stays, as a zombie, until it is reaped.
    return process.platform !== 'linux' || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
  } catch {
    return false;
  }
}

const expectEnded = (wrapper) => eventually(() => expect(isRunning(Number(wrapper.read('pid')[0]))).toBe(false));

test.each([
  ['diff-tree', 'exits non-zero after a whole answer', '"$GIT" "$@"; exit 7', 'GIT_FAILED'],
  ['diff-tree', 'is killed half-way', '"$GIT" "$@" | head -c 100; kill -9 $$', 'GIT_FAILED'],
  ['diff-tree', 'drops its last change and exits 0', '"$GIT" "$@" | head -c -12', 'MALFORMED_OUTPUT'],
  ['diff-tree', 'prints nothing', 'true', 'MALFORMED_OUTPUT'],
  ['diff-tree', 'prints nonsense without end', 'yes', 'MALFORMED_OUTPUT'],
  ['diff-tree', 'skips a commit', 'sed 2d | "$GIT" "$@"', 'MISSING_OBJECTS'],
  ['diff-tree', 'skips the last commit', 'sed 5d | "$GIT" "$@"', 'MISSING_OBJECTS'],
  ['rev-list', 'stops early and exits 0', '"$GIT" "$@" | head -n 3', 'MALFORMED_OUTPUT'],
  ['rev-list', 'leaves a commit out', '"$GIT" "$@" | sed 2d', 'MALFORMED_OUTPUT'],
  ['rev-list', 'fails', 'printf "fatal: \\033[2Jno\\n" >&2; exit 128', 'GIT_FAILED'],
  ['rev-parse', 'prints nonsense', 'echo nonsense', 'MALFORMED_OUTPUT'],
  ['--verify', 'crashes', 'kill -SEGV $$', 'GIT_FAILED'],
  ['--version', 'prints nonsense', 'echo nonsense', 'MALFORMED_OUTPUT'],
])('when %s %s, the evidence is unavailable and nothing is cached', async (command, _, script, reason) => {
  const store = folder();
  const args = ['cochange', '--repo', small.path, '--store', store];
  const { status, json, stderr } = await aditJson(args, on(command, script));
  expect([status, json.finding, json.outputs]).toMatchObject([3, { state: 'EVIDENCE_UNAVAILABLE', reason }, {}]);
  expect(stderr).not.toContain('\x1b');
  expect(['actions', 'memo'].filter((name) => existsSync(join(store, name)))).toEqual([]);
  expect((await aditJson(args)).json.outputs.pairs).toEqual(SMALL_PAIRS);
});

test.each(['--version', 'rev-parse', 'diff-tree'])('the time limit ends a %s that hangs', async (command) => {
  const [wrapper, store] = [on(command, HANG), folder()];
  const limit = `${command === 'diff-tree' ? 'extract' : 'resolve'}.max_time_ms=2000`;
  const { status, json } = await aditJson(
    ['cochange', '--repo', small.path, '--store', store, '--limit', limit],
    wrapper,
  );
  expect([status, json.finding]).toMatchObject([3, { state: 'EVIDENCE_UNAVAILABLE', reason: 'TIME_LIMIT' }]);
  expect(json.omissions.map(({ kind }) => kind)).toEqual(['execution_failed', 'time_limit']);
  expect(existsSync(join(store, 'actions'))).toBe(false);
  await expectEnded(wrapper);
});

test('Ctrl-C ends git, leaves no scratch folder, and prints no answer', async () => {
  const [wrapper, TMPDIR] = [on('diff-tree', HANG), folder()];
  const running = adit(['cochange', '--repo', small.path, '--store', folder()], { env: { ...wrapper.env, TMPDIR } });
  await eventually(() => expect(wrapper.read('pid')[0]).toMatch(/\d/));
  expect(isRunning(Number(wrapper.read('pid')[0]))).toBe(true);
  running.child.kill('SIGINT');
  expect(await running).toMatchObject({ status: 130, stdout: '', stderr: '' });
  expect(readdirSync(TMPDIR)).toEqual([]);
  await expectEnded(wrapper);
});

test('a program that lives on is left with no scratch folder after a run', async () => {
  const [TMPDIR, store] = [folder(), folder()];
  vi.stubEnv('TMPDIR', TMPDIR);
  try {
    const { run } = await runWorkload('coupling', { repo: small.path, store });
    expect([run.completeness, readdirSync(TMPDIR)]).toEqual(['complete', []]);
  } finally {
    vi.unstubAllEnvs();
  }
});

test('when one of several processes fails, the others are ended', async () => {
  const { path } = await repository([{ write: ['a'], repeat: 400 }]);
  const wrapper = on(
    'diff-tree',
    `if mkdir "$HERE/first"; then ${HANG}; fi; until [ -s "$HERE/pid" ]; do sleep 0.05; done; exit 1`,
  );
  expect((await aditJson(['cochange', '--repo', path, '--jobs', '2', '--no-cache'], wrapper)).json.finding.reason).toBe(
    'GIT_FAILED',
  );
  await expectEnded(wrapper);
});

test.runIf(process.platform === 'linux')('a terminal gets progress and colour, and a pipe gets neither', async () => {
  const slow = watchGit('case "$*" in *diff-tree*) sleep 1.5;; esac');
  const args = ['cochange', '--no-cache', '--repo', small.path];
  const onTerminal = async (env) => {
    const log = join(folder(), 'screen');
    await start('script', ['-qc', [process.execPath, CLI, ...args].map((word) => `'${word}'`).join(' '), log], {
      env: { TERM: 'xterm', ...env },
    });
    return readFileSync(log, 'utf8');
  };
  const screen = await onTerminal({ ...slow.env, NO_COLOR: '' });
  expect(screen).toMatch(/Reading commits: 0 of 5 \(step 2 of 4, \d+ s\)/);
  expect(screen).toContain('\r\x1b[K\x1b[1m3 pairs');
  expect(await onTerminal({ NO_COLOR: '1' })).not.toContain('\x1b[1m');
  const piped = await adit(args, slow);
  expect([piped.stderr, piped.stdout.includes('\x1b')]).toEqual(['', false]);
});
