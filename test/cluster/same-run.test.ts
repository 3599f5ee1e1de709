// A cluster gives the run that one machine gives.
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { answerOf, clusterOn, HAS_CLUSTER, NAMES, organisation } from '../support/cluster.js';
import { adit, aditJson, folder, git, ROOT, snapshot, start, watchGit, writeFiles } from '../support/rig.js';
import { startS3, startTemporal } from '../support/servers.js';

/** A copy of the built package, with its dependencies, and with Temporal's SDK only if that is asked for. */
function installed(hasSdk) {
  const root = folder();
  for (const name of ['dist', 'package.json'])
    cpSync(join(ROOT, name), join(root, name), {
      recursive: true,
      filter: (path) => !/dist.(types|grammars)/.test(path),
    });
  for (const name of ['node_modules', ...(hasSdk ? ['cluster'] : [])]) symlinkSync(join(ROOT, name), join(root, name));
  return root;
}

test('without the SDK, --temporal names the command that adds it', async () => {
  const [root, { list }] = [installed(false), await organisation()];
  for (const args of [
    ['summary', '--each', list],
    ['worker', '--repos', root],
  ]) {
    const { status, stderr } = await start(process.execPath, [
      join(root, 'dist/cli.cjs'),
      ...args,
      '--temporal',
      '127.0.0.1:1',
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(`npm ci --ignore-scripts --prefix ${root}/cluster`)]);
  }
});

describe.skipIf(!HAS_CLUSTER).concurrent('on a cluster', () => {
  let temporal;
  let s3;
  beforeAll(async () => {
    s3 = startS3();
    temporal = await startTemporal();
  });
  afterAll(async () => Promise.all([temporal?.stop(), (await s3)?.stop()]));
  const inFolder = (context) => clusterOn({ temporal, store: folder() }, context);
  const minedBy = (...workers) => workers.flatMap(({ said }) => said().match(/\w+(?=: mined)/g) ?? []).sort();

  test('one worker and three give the local run and export, over S3, and no credential is kept', async (context) => {
    const [{ root, list }, { env, store }] = [await organisation(), await s3];
    const commands = [
      ['hotspots', '--each', list],
      ['estate', list],
      ['ownership', '--repo', join(root, 'web')],
    ];
    const exported = async (run) => {
      const out = folder();
      const { run_id } = await run(['--out', out]);
      return { run_id, files: snapshot(out) };
    };
    const local = [];
    for (const args of commands) local.push(await exported(async (out) => (await aditJson([...args, ...out])).json));
    for (const count of [1, 3]) {
      const secrets = { ...env, TEMPORAL_API_KEY: 'an-api-key', TEMPORAL_TLS: 'false' };
      const cluster = clusterOn({ temporal, store: store(`workers-${count}`), env: secrets }, context);
      const workers = await Promise.all(Array.from({ length: count }, () => cluster.worker(root)));
      for (const [at, args] of commands.entries()) {
        const watch = watchGit();
        expect(await exported((out) => answerOf(cluster.client([...args, ...out], watch.env)))).toEqual(local[at]);
        expect(watch.calls().filter((call) => !/--version|rev-parse/.test(call))).toEqual([]);
      }
      expect(minedBy(...workers)).toEqual([...NAMES, ...NAMES, 'web'].sort());
      const histories = cluster
        .workflows()
        .map(({ execution }) => cluster.historyOf(execution.workflowId))
        .join();
      expect(histories).toContain('"task":2');
      const kept = histories + workers.map(({ said }) => said()) + JSON.stringify(local);
      for (const secret of ['an-api-key', env.AWS_SECRET_ACCESS_KEY]) expect(kept).not.toContain(secret);
      expect(histories).not.toMatch(/billing|A\.java/);
      for (const { child } of workers) child.kill('SIGTERM');
    }
  }, 300_000);

  test('a bad repository is a named omission, a second run mines what moved, and the work tree stays with the user', async (context) => {
    const [{ root, list }, cluster] = [await organisation([...NAMES, 'gone']), inFolder(context)];
    const worker = await cluster.worker(root);
    const run = await answerOf(cluster.client(['summary', '--each', list]));
    expect(run.omissions).toMatchObject([{ subject_id: 'gone' }]);
    expect(run).toEqual((await aditJson(['summary', '--each', list])).json);
    git(writeFiles(join(root, 'web'), { 'A.java': '' }), 'commit -qam Empty');
    const again = cluster.client(['summary', '--each', list]);
    expect((await answerOf(again)).outputs.summary.map(({ commits }) => commits)).toEqual([3, 3, 4]);
    expect(minedBy(worker)).toEqual([...NAMES, 'web']);
    expect(again.said()).toContain('Mined 1 repository, and reused the work on 2.');

    // The user's clone has an edit and a config that the worker's lacks, and then a commit too.
    const mine = join(folder(), 'api');
    git(root, ['clone', '-q', 'api', mine]);
    writeFiles(mine, { 'A.java': 'class A {}', '.adit/config.yaml': 'exclude: [README.md]' });
    for (const args of [['check'], ['hotspots'], ['imports']])
      expect(await answerOf(cluster.client([...args, '--repo', mine]))).toEqual(
        (await aditJson([...args, '--repo', mine])).json,
      );
    git(mine, 'commit -qam Unpushed');
    const { status, stderr } = await cluster.client(['hotspots', '--repo', mine]).done;
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining('No worker has a repository of that name with the commit'),
    ]);
    for (const args of [['hotspots', '--each'], ['estate']]) {
      const asked = [...args, mine, ...args.slice(1), join(root, 'web')];
      const client = cluster.client(asked);
      expect(await answerOf(client)).toEqual((await aditJson(asked)).json);
      expect(client.said()).toContain('Mining 1 repository here (api)');
    }
    writeFiles(mine, { 'list.yaml': `- file://${mine}` });
    git(join(root, 'api'), 'remote set-url origin https://git.example.com/acme/api.git');
    const stranger = await cluster.client(['summary', '--each', join(mine, 'list.yaml')]).done;
    expect([stranger.status, stranger.stdout]).toEqual([3, expect.stringContaining('a clone of another URL')]);
    const refused = await cluster.client(['mutants', 'mutants.json', '--each', list, '--allow-exec']).done;
    expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('needs consent')]);
  }, 300_000);

  test('a task goes to the worker that has its repository or its mirror, and only consent lets one fetch', async (context) => {
    const [{ root }, cluster] = [await organisation(), inFolder(context)];
    const [plain, first, second, desk] = [folder(), folder(), folder(), folder()];
    git(root, ['clone', '-q', 'api', join(plain, 'api')]);
    const entries = ['api', ...['billing', 'web'].map((name) => `file://${root}/${name}`)];
    const list = join(writeFiles(desk, { 'list.yaml': entries.map((entry) => `- ${entry}\n`).join('') }), 'list.yaml');
    const workers = [await cluster.worker(plain)];
    const unfetched = cluster.client(['summary', '--each', list]);
    expect((await answerOf(unfetched)).omissions.map(({ subject_id }) => subject_id)).toEqual(['billing', 'web']);
    expect(unfetched.said()).toContain('--allow-fetch');

    workers.push(await cluster.worker(first, { flags: ['--allow-fetch'] }));
    const local = async () => (await aditJson(['summary', '--each', join(root, 'list.yaml')])).json;
    expect(await answerOf(cluster.client(['summary', '--each', list]))).toEqual(await local());
    workers.push(await cluster.worker(second, { flags: ['--allow-fetch'] }));
    git(writeFiles(join(root, 'web'), { '.adit/config.yaml': 'exclude: [README.md]' }), 'add -A');
    git(join(root, 'web'), 'commit -q --amend -m Rewritten');
    expect(await answerOf(cluster.client(['summary', '--each', list]))).toEqual(await local());
    expect(workers.map((worker) => minedBy(worker))).toEqual([['api'], ['billing', 'web', 'web'], []]);
    expect(snapshot(second)).toEqual({});
  }, 300_000);

  test('a worker with other code or another git refuses the work, and poisons nothing', async (context) => {
    const [{ root, list }, cluster] = [await organisation(), inFolder(context)];
    const other = installed(true);
    // The bundler may break a line anywhere, also within a string.
    const firstDigit = new RegExp(`(${[...'runtime:"blake3:'].map((char) => `${char}(?:\\\\?\\n)?`).join('')})(\\w)`);
    const parts = readdirSync(join(other, 'dist/cli')).map((name) => join(other, 'dist/cli', name));
    const bundle = parts.find((part) => part.endsWith('.cjs') && firstDigit.test(readFileSync(part, 'utf8')));
    const code = readFileSync(bundle, 'utf8');
    writeFileSync(bundle, `${code.replace(firstDigit, (_, start, digit) => start + (digit === '0' ? 1 : 0))}\n`);
    const flags = ['--temporal', temporal.address, '--store', cluster.store, '--repos', folder()];
    const stranger = start(process.execPath, [join(other, 'dist/cli.cjs'), 'worker', ...flags], { env: cluster.env });
    context.onTestFinished(() => stranger.child.kill('SIGKILL'));
    // Its git is replaced after it has started, so it is offered the tasks.
    const upgraded = watchGit('[ ! -e "$HERE/new" ] || case "$*" in *version*) echo "git version 2.99.0"; exit;; esac');
    const worker = await cluster.worker(root, { env: upgraded.env });
    writeFileSync(join(upgraded.here, 'new'), '');
    const client = cluster.client(['hotspots', '--each', list]);
    await worker.says('a worker refused it (WRONG_WORKER): it has git 2.99.0');
    await client.says('it is another build of adit');
    expect(await client.done).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('no worker can do this'),
    });
    expect(Object.keys(snapshot(cluster.store)).filter((name) => /^(actions|blobs|runs)\//.test(name))).toEqual([]);

    await cluster.worker(root);
    expect(await answerOf(cluster.client(['hotspots', '--each', list]))).toEqual(
      (await aditJson(['hotspots', '--each', list])).json,
    );
  }, 300_000);

  test('a wrong address, namespace or folder is told with its cause', async (context) => {
    const [{ list }, cluster] = [await organisation(), inFolder(context)];
    const told = async (running) => (await running).stderr;
    expect(await told(adit(['summary', '--each', list, '--temporal', 'https://a:b@127.0.0.1']))).toContain('HOST:PORT');
    expect(await told(cluster.client(['summary', '--each', list], { TEMPORAL_NAMESPACE: 'nope' }).done)).toMatch(
      /cannot use Temporal.*nope/,
    );
    expect(await told(adit(['worker', '--temporal', temporal.address, '--repos', list]))).toContain('is no folder');
  });
});
