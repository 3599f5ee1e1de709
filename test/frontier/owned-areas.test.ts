import { expect, test } from 'vitest';
import { frontier, runWorkload, testWorkloads } from '../../lib/index.js';
import { aditJson, clone, folder, git, repository, writeFiles } from '../support/rig.js';

const FILES = [{ write: ['api/a.js', 'api/b.js', 'api/notes.md', 'web/c.js', 'web/d.js'] }];
const OF_COMMIT = { nodes: { read: { operation: 'git-resolve@1' } }, outputs: { source: 'read.source' } };
const OF_WORK_TREE = { nodes: { read: { operation: 'source-snapshot@1' } }, outputs: { source: 'read.corpus' } };
const owning = (surface) => ({ owns: [{ surface, paths: ['api', '!**/*.md'], needs: ['git'] }] });

/** `stale` names the workloads whose runs are stale, and then runs those again. */
async function project(workloads) {
  const options = { repo: clone((await repository(FILES)).path), store: folder(), catalog: folder() };
  for (const [id, workload] of Object.entries(workloads)) {
    writeFiles(options.catalog, {
      [`workloads/${id}.yaml`]: JSON.stringify({
        schema: 'adit.workload.v1',
        id,
        revision: 1,
        summary: id,
        ...workload,
      }),
      [`scenarios/${id}/one.yaml`]: JSON.stringify({
        summary: 'It reads the repository.',
        fixture: { commits: FILES },
        expect: { outputs: { source: { object_format: 'sha1' } } },
      }),
    });
    await testWorkloads(id, options);
    await runWorkload(id, options);
  }
  async function stale() {
    const ids = (await frontier({}, options)).frontier.rows.map(({ subject }) => subject).sort();
    for (const id of ids) await runWorkload(id, options);
    return ids;
  }
  const commit = () => [git(options.repo, 'add -A'), git(options.repo, 'commit -qm Edit')];
  return { ...options, stale, commit };
}

test('a run goes stale only with the files that its workload owns, where it reads them', async () => {
  const { repo, stale, commit } = await project({
    committed: { ...OF_COMMIT, ...owning('first') },
    edited: { ...OF_WORK_TREE, ...owning('second') },
    named: { ...OF_COMMIT, owns: ['third'] },
  });
  expect(await stale()).toEqual([]);
  const edits = [
    [false, () => writeFiles(repo, { 'web/c.js': 'edited', 'api/notes.md': 'edited', 'apis.js': 'new' })],
    [true, () => writeFiles(repo, { 'api/a.js': 'edited' })],
    [true, () => writeFiles(repo, { 'api/deep/new.js': 'new' })],
    [true, () => git(repo, 'mv web/d.js api/d.js')],
    [true, () => git(repo, 'mv api/a.js web/a.js')],
    [true, () => git(repo, 'rm -q api/b.js')],
  ];
  for (const [isOwned, edit] of edits) {
    edit();
    expect(await stale(), String(edit)).toEqual(isOwned ? ['edited'] : []);
    commit();
    expect(await stale(), String(edit)).toEqual(isOwned ? ['committed', 'named'] : ['named']);
  }
});

test('head and index are compared with the repository, and with the cursor once there is one', async () => {
  const { repo, store, catalog, stale, commit } = await project({
    head: { ...OF_COMMIT, depends_on: ['head'] },
    index: { ...OF_WORK_TREE, depends_on: ['index'] },
  });
  const cursor = async (...args) => (await aditJson(['git', ...args, '--store', store], { cwd: repo })).json;
  const acknowledge = async () => cursor('ack', (await cursor('poll')).transition_id);
  writeFiles(repo, { 'web/c.js': '1' });
  expect(await stale()).toEqual([]);
  git(repo, 'add -A');
  expect(await stale()).toEqual(['index']);
  commit();
  expect(await stale()).toEqual(['head']);

  await cursor('init');
  writeFiles(repo, { 'web/c.js': '2' });
  commit();
  expect(await stale()).toEqual([]);
  // A run that is ahead of the cursor has seen what is acknowledged next.
  await runWorkload('index', { repo, store, catalog });
  await acknowledge();
  expect(await stale()).toEqual(['head']);
  expect(await stale()).toEqual([]);
});
