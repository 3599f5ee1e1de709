import { cpSync, existsSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readTriggers } from '../../src/app/activation/triggers.js';
import { verifyRunIn } from '../../src/app/runs/verify.js';
import { Workspace } from '../../src/app/workspace.js';
import { adit, aditJson, edit, folder, git, listFiles, ROOT, snapshot, writeFiles } from '../support/rig.js';
import { commit, emptyRepository } from '../support/watching.js';

const CONFIG = '.adit/config.yaml';
const config = (...triggers) => ({ [CONFIG]: `triggers:\n${triggers.map((it) => `  - { ${it} }\n`).join('')}` });
const SEARCH = 'events: ref.*, workload: search, parameters: { text: needle }';

const linesOf = (stdout) => stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
const activationsIn = (stdout) => linesOf(stdout).filter(({ did }) => did === 'activate');

async function project(files) {
  const [repo, store] = [writeFiles(emptyRepository(), files), folder()];
  commit(repo, { 'src/a.js': 'one\n' });
  const options = { cwd: repo, env: { ADIT_STORE: store } };
  const run = (args, env = {}) => adit(args.split(' '), { ...options, env: { ...options.env, ...env } });
  const json = async (args) => (await aditJson(args.split(' '), options)).json;
  // With no cache there is none to warm, which is quicker.
  const once = (env = {}) => run('watch --once --no-cache --format json', env);
  const verify = async (id) => verifyRunIn(await Workspace.open({ repo, store }), id, { replay: true });
  expect((await run('git init')).status).toBe(0);
  return { repo, store, run, json, once, verify };
}

/** Spares a test the wait for a dead holder's lock to run out. */
function ageLocks(store) {
  for (const name of readdirSync(join(store, 'locks'))) utimesSync(join(store, 'locks', name), 1, 1);
}

test("triggers run once, at the transition's commit, whatever fails beside them", async () => {
  const { repo, run, json, once, verify } = await project(
    config(
      `id: slow, events: ref.*, workload: hotspots, budget: { max_time_ms: 1 }`,
      `id: one, ${SEARCH}`,
      `id: same, ${SEARCH.replace('ref.*', '[path.modified]')}, paths: ./src/, refs: main`,
      `id: elsewhere, events: path.*, paths: [sr, docs], workload: summary`,
      `id: change, events: ref.fast_forward, refs: HEAD, workload: check`,
    ),
  );
  const base = git(repo, 'rev-parse HEAD');
  const rev = commit(repo, { 'src/a.js': 'needle\n' });
  const { transition_id, proposals } = await json('git poll');
  expect(proposals.map(({ triggers, subject }) => [triggers, subject])).toEqual([
    [['slow'], { rev }],
    [['one', 'same'], { rev }],
    [['change'], { rev, base }],
  ]);
  const later = commit(repo, { 'src/a.js': 'needle\nneedle\n' });
  writeFiles(repo, { 'src/a.js': 'needle\nneedle\nneedle\n' });
  const before = snapshot(repo);
  const { stdout, status } = await once();
  expect(snapshot(repo)).toEqual(before);
  expect(status).toBe(3);
  expect(linesOf(stdout)[0].transition_id).toBe(transition_id);
  const done = activationsIn(stdout);
  expect(done.map(({ outcome }) => outcome).join()).toBe('no_answer,answered,answered,no_answer,answered,answered');
  expect(done[0].text).toContain('its budget of 1 ms');
  for (const [at, count] of [
    [1, 1],
    [4, 2],
  ])
    expect((await json(`runs show ${done[at].run_id}`)).outputs.matches).toHaveLength(count);
  expect(await json('git status')).toMatchObject({ head: later, pending: null, has_moved: false });
  // A woken run is current until HEAD moves.
  for (const [at, stale] of [
    [1, true],
    [4, false],
  ])
    expect(await json(`runs explain ${done[at].run_id}`)).toMatchObject({ stale });

  for (const { activation_id } of done.slice(1, 3))
    expect(await verify(activation_id)).toMatchObject({ verdict: 'verified', replayed: true });
  expect((await run('runs gc --keep 0 --grace 0')).status).toBe(0);
  for (const id of [done[1].activation_id, done[2].activation_id, transition_id])
    expect(await verify(id)).toMatchObject({ verdict: 'verified', replayed: true });
  expect((await verify(done[0].activation_id)).verdict).toBe('inconclusive');
});

test("a user's workload wakes only as it was approved, and is never qualified by that", async () => {
  const { repo, store, run, once, verify } = await project({});
  await run('workloads new busy');
  await run('workloads test busy');
  const [own, suite] = [
    'id: own, events: ref.*, workload: busy',
    'id: suite, events: ref.*, workload: busy, scenarios: true',
  ];
  commit(repo, { b: '1', ...config(own, suite) });
  expect(activationsIn((await once()).stdout).map(({ outcome }) => outcome)).toEqual(['refused', 'refused']);

  for (const args of ['add', 'test --staged', 'commit -m first']) await run(`workloads ${args}`);
  rmSync(join(store, 'qualifications'), { recursive: true });
  commit(repo, { b: '2', '.adit/workloads/busy.yaml': 'broken: [' });
  const { stdout, status } = await once();
  const done = activationsIn(stdout);
  expect([status, ...done.map(({ outcome }) => outcome)]).toEqual([0, 'answered', 'answered']);
  for (const { activation_id } of done)
    expect(await verify(activation_id)).toMatchObject({ verdict: 'verified', replayed: true });
  expect(existsSync(join(store, 'qualifications'))).toBe(false);
  rmSync(join(store, 'kept', linesOf(stdout)[0].transition_id.slice(7)));
  expect((await verify(done[0].activation_id)).verdict).toBe('failed');
});

test('an incomplete transition wakes what it might concern, but for a trigger that needs it whole', async () => {
  const { repo, once } = await project(
    config(
      'id: maybe, events: path.added, paths: docs, workload: summary',
      'id: whole, events: ref.rewritten, require_complete: true, workload: summary',
      'id: change, events: ref.*, workload: check',
    ),
  );
  for (const args of ['commit --amend -qm other', 'reflog expire --expire=now --all', 'gc -q --prune=now'])
    git(repo, args);
  expect(activationsIn((await once()).stdout)).toMatchObject([
    { outcome: 'answered' },
    { outcome: 'refused', text: expect.stringContaining('the transition is incomplete') },
    { outcome: 'refused', text: expect.stringContaining('no earlier commit') },
  ]);
});

test('a mistake in a trigger is located', async () => {
  const repo = emptyRepository();
  const summary = 'id: a, events: ref.*, workload: summary';
  for (const [triggers, problem] of [
    [['id: a, events: ref.moved, workload: summary'], 'unknown class of event'],
    [['id: a, events: ref.*, workload: sumary'], 'unknown workload "sumary"'],
    [['id: a, events: ref.*, workload: search'], 'search needs "text"'],
    [['id: a, events: ref.*, workload: mutants, parameters: { allow-exec: true }'], 'no config can set it'],
    [['id: a, events: index.*, paths: src, workload: summary'], 'has no paths'],
    [[`${summary}, parameters: { rev: main }`], 'cannot choose the revision'],
    [[`${summary}, paths: "*.js"`], 'is a glob'],
    [[`${summary}, refs: ["release/*"]`], 'cannot be the name of a ref'],
    [[`${summary}, budget: { time: 5 }`], 'unknown limit'],
    [[summary, summary], 'two triggers have the id'],
  ]) {
    const error = await readTriggers(await Workspace.open({ repo: writeFiles(repo, config(...triggers)) })).catch(
      (it) => it,
    );
    expect(error.message).toMatch(/config\.yaml:\d+:\d+: /);
    expect(error.message).toContain(problem);
  }
});

test('a kill loses no transition, and two watchers do its work once', async () => {
  const { repo, store, once } = await project(
    config(`id: one, ${SEARCH}`, `id: two, ${SEARCH.replace('needle', 'pin')}`),
  );
  const head = commit(repo, { 'src/a.js': 'needle\n' });
  const copy = () => {
    const ADIT_STORE = folder();
    cpSync(store, ADIT_STORE, { recursive: true });
    return { ADIT_STORE };
  };
  const recorded = async ({ ADIT_STORE }) => {
    const { json } = await aditJson(['git', 'status', '--repo', repo, '--store', ADIT_STORE]);
    expect(json).toMatchObject({ head, pending: null });
    return json.activations.map(({ activation }) => activation).reverse();
  };
  const shared = copy();
  const pair = await Promise.all([once(shared), once(shared)]);
  const expected = pair.flatMap(({ stdout }) => activationsIn(stdout)).map(({ activation_id }) => activation_id);
  expect(expected).toHaveLength(2);
  expect(await recorded(shared)).toEqual(expected);

  const NODE_OPTIONS = `--require ${join(ROOT, 'test/support/kill-at-rename.cjs')}`;
  // The pointer is written for the poll, for each activation, and for the acknowledgement.
  const points = [
    ['pointers', 1],
    ['runs', 1],
    ['pointers', 3],
    ['pointers', 4],
  ];
  for (const [under, at] of points) {
    const env = copy();
    const killed = await once({ ...env, NODE_OPTIONS, KILL_UNDER: join(env.ADIT_STORE, under), KILL_AT: at });
    expect(killed.signal).toBe('SIGKILL');
    ageLocks(env.ADIT_STORE);
    const replayed = activationsIn((await once(env)).stdout);
    expect(replayed.filter(({ reused }) => reused)).toHaveLength(Math.max(0, at - 2));
    expect(await recorded(env)).toEqual(expected);
  }
});

test('a woken workload answers with its own headline', async () => {
  const { repo, once } = await project(config('id: hot, events: ref.*, workload: hotspots'));
  commit(repo, { 'src/a.js': 'two\n' });
  const [{ text }] = activationsIn((await once()).stdout);
  expect(text).toMatch(/^hot woke hotspots at \w+\. The top \d of \d paths? by [a-z ]+, in 2 commits\. \[run \w+\]$/);
});

test('impact answers about the paths that its trigger gives, and not about the change', async () => {
  const trigger = 'id: near, events: [ref.*, index.*], workload: impact, parameters: { paths: [src/a.js] }';
  const { repo, once } = await project(config(trigger));
  commit(repo, { 'src/a.js': 'two\n', 'src/b.js': 'two\n' });
  const { status, stdout } = await once();
  expect([status, ...activationsIn(stdout).map(({ text }) => text)]).toEqual([
    0,
    expect.stringMatching(/^near woke impact at \w+\. \d files? may need a change too/),
  ]);
});

test('a watcher starts a cursor, warms the cache, outlasts a broken config, and ends on Ctrl-C', async () => {
  const [repo, store, scratch] = [emptyRepository(), folder(), folder()];
  commit(repo, { a: '1', ...config(`id: one, ${SEARCH}`) });
  const watching = adit(['watch'], { cwd: repo, env: { ADIT_STORE: store, TMPDIR: scratch } });
  let said = '';
  for (const stream of [watching.child.stdout, watching.child.stderr]) stream.on('data', (chunk) => (said += chunk));
  const says = (text) => vi.waitFor(() => expect(said).toContain(text), { timeout: 30_000 });
  try {
    await says('There was no cursor');
    await says('Warmed the cache');
    edit(join(repo, CONFIG), 'search', 'serch');
    const head = commit(repo, { a: 'needle' }).slice(0, 12);
    await says('unknown workload "serch"');
    edit(join(repo, CONFIG), 'serch', 'search');
    git(repo, 'pack-refs --all');
    await says(`one woke search at ${head}`);
    await says(`Warmed the cache for the hook at ${head}`);
  } finally {
    watching.child.kill('SIGINT');
  }
  expect((await watching).status).toBe(130);
  expect([...readdirSync(scratch), ...readdirSync(join(store, 'locks'))]).toEqual([]);

  const files = listFiles(store);
  const idle = await adit(['watch', '--once', '--store', store], { cwd: repo });
  expect(idle).toMatchObject({ status: 0, stdout: 'Nothing has changed since the cursor.\n', stderr: '' });
  expect(listFiles(store)).toEqual(files);

  // The hook finds the history, the threshold and the index of words as it needs them.
  git(writeFiles(repo, { a: 'staged' }), 'add a');
  const memo = snapshot(join(store, 'memo'));
  expect((await adit(['check', '--hook', '--store', store], { cwd: repo })).status).toBe(0);
  const afterHook = snapshot(join(store, 'memo'));
  expect(afterHook).toMatchObject(memo);
  // It adds only the words of the staged file's earlier patches, since a watcher cannot know which file that will be.
  const added = Object.keys(afterHook).filter((name) => !(name in memo));
  expect(added.map((name) => afterHook[name])).toEqual([expect.stringContaining(`${git(repo, 'rev-parse HEAD')} a`)]);
});
