import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { adit, clone, folder, ROOT, repository, watchGit, writeFiles } from './rig.js';
import { TEMPORAL, WEED } from './servers.js';

export const HAS_CLUSTER = Boolean(
  TEMPORAL && WEED && existsSync(join(ROOT, 'cluster/node_modules/@temporalio/worker')),
);
if (!HAS_CLUSTER)
  console.warn('Skipping the cluster tests: put temporal and weed on PATH, and run `npm run cluster:install`.');

export const NAMES = ['api', 'billing', 'web'];

/** A folder with a clone for each name, and a list of them. */
export async function organisation(listed = NAMES) {
  const root = folder();
  for (const [at, name] of NAMES.entries()) {
    const code = (n) => `package com.acme.${name};\nimport com.acme.api.Api;\n${'// x\n'.repeat(n + at)}`;
    const commits = [1, 2, 3].map((n) => ({ write: { 'A.java': code(n), 'README.md': `${name} ${n}` } }));
    renameSync(clone((await repository(commits)).path), join(root, name));
  }
  return {
    root,
    list: join(writeFiles(root, { 'list.yaml': listed.map((name) => `- ${name}\n`).join('') }), 'list.yaml'),
  };
}

export const until = (check) => vi.waitFor(check, { timeout: 100_000, interval: 100 });

/** A command that is under way, with what it has said so far. */
function watched(args, env) {
  const running = adit(args, { env });
  let said = '';
  running.child.stderr.on('data', (chunk) => {
    said += chunk;
  });
  return {
    done: running,
    child: running.child,
    said: () => said,
    async says(text) {
      await until(() => expect(running.child.exitCode !== null || said.includes(text), said).toBe(true));
      expect(said).toContain(text);
    },
  };
}

/** A git that stops when it is asked for a history, until it is released. */
export function slowGit() {
  const wait = 'touch "$HERE/held"; while [ -e "$HERE/hold" ]; do sleep 0.1; done';
  const { env, here } = watchGit(`case "$*" in *rev-list*) [ ! -e "$HERE/hold" ] || { ${wait}; };; esac`);
  writeFileSync(join(here, 'hold'), '');
  return {
    env,
    held: () => until(() => expect(existsSync(join(here, 'held'))).toBe(true)),
    release: () => rmSync(join(here, 'hold'), { force: true }),
  };
}

/** A task queue and a store of its own, on the servers that the file's tests share. */
export function clusterOn({ temporal, store, env: given = {} }, { onTestFinished }) {
  const env = { TEMPORAL_TASK_QUEUE: `test-${randomUUID()}`, XDG_DATA_HOME: folder(), ...given };
  const started = [];
  onTestFinished(() => Promise.all(started.map(({ child, done }) => child.kill('SIGKILL') && done)));
  const run = (args, more) => {
    started.push(watched([...args, '--temporal', temporal.address, '--store', store], { ...env, ...more }));
    return started.at(-1);
  };
  const ask = (...args) =>
    execFileSync(TEMPORAL, [...args, '--address', temporal.address, '-o', 'json'], { encoding: 'utf8' });
  return {
    env,
    store,
    client: (args, more) => run([...args, '--format', 'json'], more),
    async worker(repos, { flags = [], env: more } = {}) {
      const worker = run(['worker', '--repos', repos, '--jobs', '1', ...flags], more);
      await worker.says('The worker is listening');
      return worker;
    },
    workflows: () => JSON.parse(ask('workflow', 'list', '--query', `TaskQueue='${env.TEMPORAL_TASK_QUEUE}'`)),
    /** With each payload decoded. */
    historyOf: (id) =>
      ask('workflow', 'show', '-w', id).replace(/"data": *"([^"]*)"/g, (_, data) =>
        Buffer.from(data, 'base64').toString(),
      ),
  };
}

export async function answerOf({ done }) {
  const { status, stdout, stderr } = await done;
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}
