// fixtures/format-2-records was written by adit in a repository at /repository. See docs/compatibility.md.
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { verifyRun } from '../../lib/index.js';
import { digestBytes, hexOf } from '../../src/kernel/core/digest.js';
import { legibleText } from '../../src/store/json-file.js';
import { FOLDERS } from '../../src/store/layout.js';
import { adit, aditJson, folder, git, listFiles, ROOT, snapshot } from '../support/rig.js';

const FIXTURE = join(ROOT, 'fixtures/format-2-records');
const MADE_AT = '/repository';
const RUNS = { atlas: 'f48236c3', admission: '1b94102e', sql: 'e9aeac13', each: 'cfd9b9bc', woken: 'd12fada3' };

/** How the files that belong to a folder are named. It is written out here, so that a change to adit's rule fails. */
const filesFor = (root) =>
  [
    ['pointers', ['workloads', `${root}/.adit`]],
    ['pointers', ['scenes', root]],
    ['pointers', ['git', root]],
    ['latest', root],
  ].map(([place, key]) => `${place}/${hexOf(digestBytes(JSON.stringify(key)))}`);

/** The repository and its store, in a new place. Four files are renamed for that place, and no byte is changed. */
function opened() {
  const [root, store] = [folder(), folder()];
  git(root, 'init -q -b main');
  git(root, 'fast-import --quiet', readFileSync(join(FIXTURE, 'history.fast-import')));
  git(root, 'reset -q --hard');
  cpSync(join(FIXTURE, 'repository'), root, { recursive: true });
  cpSync(join(FIXTURE, 'store'), store, { recursive: true });
  for (const [at, name] of filesFor(MADE_AT).entries()) renameSync(join(store, name), join(store, filesFor(root)[at]));
  const where = { cwd: root, env: { ADIT_STORE: store } };
  async function ask(line) {
    const { status, stderr, json } = await aditJson(line.split(' '), where);
    expect(status, `${line}: ${stderr}`).toBe(0);
    return json;
  }
  return { root, store, ask };
}

async function expectAllVerify(store, ...folders) {
  for (const id of folders.flatMap((name) => readdirSync(join(store, name))))
    expect(await verifyRun(id, { store }), id).toMatchObject({ verdict: 'verified', problems: [] });
}

test('its runs and documents verify after gc, and give their answers', async () => {
  const { store, ask } = opened();
  expect(await ask('runs gc --grace 0')).toMatchObject({ runs_retained: 11, runs_forgotten: 0 });
  await expectAllVerify(store, 'runs', 'documents', 'kept');
  const shown = async (name) => (await ask(`runs show ${RUNS[name]}`)).outputs;
  expect((await shown('atlas')).changes).toMatchObject([{ name: 'scene', change: 'interest_changed' }]);
  expect((await shown('admission')).admission).toMatchObject({ scene: 'SCENE@2', accepted: true });
  expect((await shown('sql')).rows.map(({ subject }) => subject)).toEqual([
    'Start on the login',
    'Start',
    'Add paging',
  ]);
  expect((await shown('each')).repositories).toMatchObject([{ repository: 'repository', completeness: 'complete' }]);
  expect((await shown('woken')).todos).toMatchObject([{ path: 'api/login.js' }, { path: 'api/users.js' }]);
});

test('its export verifies, and shows its answer', async () => {
  const exported = join(FIXTURE, 'export');
  expect(await verifyRun(exported)).toMatchObject({ verdict: 'verified', problems: [] });
  const { stdout } = await adit(['runs', 'show', exported, '--format', 'json']);
  expect(stdout.trim()).toBe(readFileSync(join(exported, 'run.json'), 'utf8').trim());
});

test("what the user owns outlives a gc of every run, and a cluster's messages go after a week", async () => {
  const { store, ask } = opened();
  const owned = () => ['kept', 'frozen', 'pointers'].map((name) => snapshot(join(store, name)));
  const messages = () => listFiles(store).filter((name) => /^(jobs|workers)\b/.test(name));
  const before = owned();
  await ask('runs gc --grace 0');
  expect(messages()).toHaveLength(3);
  for (const name of listFiles(store)) utimesSync(join(store, name), 0, 0);
  expect(await ask('runs gc --keep 0 --grace 0')).toMatchObject({ runs_forgotten: 10 });
  expect([owned(), messages()]).toEqual([before, []]);
  await expectAllVerify(store, 'kept');
});

test('its approved workload still runs, and its staged edit is still staged', async () => {
  const { ask } = opened();
  expect((await ask('workloads log')).commits).toMatchObject([{ name: 'WORKLOAD@1', message: 'List the TODOs' }]);
  expect((await ask('workloads diff --staged')).changes).toMatchObject([{ id: 'todos', change: 'modified' }]);
  expect((await ask('workloads diff')).changes).toEqual([]);
  expect((await ask('todos')).outputs.todos).toMatchObject([{ path: 'api/login.js', line: 1 }]);
});

test('its scene has its history, and the files in the repository are as they were committed', async () => {
  const { root, ask } = opened();
  expect((await ask('editor log')).commits).toMatchObject([
    { name: 'SCENE@2', message: 'Add the mill' },
    { name: 'SCENE@1', message: 'The first survey' },
  ]);
  expect(await ask('editor status')).toMatchObject({ head: 'SCENE@2', changes: [] });
  expect(await verifyRun(join(root, '.adit/requests/todos.json'), { store: folder() })).toMatchObject({ problems: [] });
});

test('its cursor has the last activation, and goes on from the pending transition', async () => {
  const { ask } = opened();
  const { pending, activations } = await ask('git status');
  expect(activations).toMatchObject([{ outcome: 'answered', detail: 'The API has 2 TODOs.' }]);
  const { transition_id, events } = await ask('git poll');
  expect(transition_id).toBe(pending);
  expect(events).toContainEqual(expect.objectContaining({ class: 'path.modified', path: 'api/users.js' }));
  await ask(`git ack ${pending}`);
  expect(await ask('git poll')).toMatchObject({ transition_id: null });
});

test('each folder of a store is in a fixture, unless it holds only a cache or drafts', () => {
  const lacking = Object.keys(FOLDERS).filter((name) => !existsSync(join(FIXTURE, 'store', name)));
  expect(lacking).toEqual(['actions', 'memo', 'tmp', 'trash']);
});

test('no fixture of a format names a real folder or address, even in a compressed file', () => {
  const fixtures = join(ROOT, 'fixtures');
  const real = /"\/(home|Users|root|tmp|var|work)\/|\w@(?!example\.)[a-z-]+\.[a-z]{2,}/;
  const files = listFiles(fixtures).filter((name) => name.startsWith('format-'));
  expect(files.filter((name) => real.test(legibleText(readFileSync(join(fixtures, name)))))).toEqual([]);
});
