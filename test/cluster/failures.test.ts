// Whatever fails on a cluster, nothing is lost, and the run is the one that one machine gives.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { answerOf, clusterOn, HAS_CLUSTER, organisation, slowGit, until } from '../support/cluster.js';
import { aditJson, folder } from '../support/rig.js';
import { flakyProxy, startS3, startTemporal } from '../support/servers.js';

describe.skipIf(!HAS_CLUSTER).concurrent('on a cluster', { timeout: 300_000 }, () => {
  let temporal;
  let s3;
  let root;
  let command;
  let local;
  beforeAll(async () => {
    s3 = startS3();
    const made = await organisation();
    [root, command] = [made.root, ['hotspots', '--each', made.list]];
    [temporal, { json: local }] = await Promise.all([startTemporal(), aditJson(command)]);
  });
  afterAll(async () => Promise.all([temporal?.stop(), (await s3)?.stop()]));

  /** A job whose one worker is in the middle of an action. */
  async function underWay(setting, context) {
    const [cluster, git] = [clusterOn({ temporal, store: folder(), ...setting }, context), slowGit()];
    context.onTestFinished(git.release);
    const worker = await cluster.worker(root, git);
    const client = cluster.client(command);
    await git.held();
    return { cluster, git, worker, client };
  }

  test('a worker is killed, and Temporal gives its task to another after a silence of under 30 seconds', async (context) => {
    const { cluster, worker, client } = await underWay({}, context);
    worker.child.kill('SIGKILL');
    await cluster.worker(root);
    expect(await answerOf(client)).toEqual(local);
    const batch = cluster.workflows().find(({ type }) => type.name.includes('Batch'));
    const history = cluster.historyOf(batch.execution.workflowId);
    expect(history).toContain('TIMEOUT_TYPE_HEARTBEAT');
    expect(new Set(history.match(/(?<="heartbeatTimeout": *")\d+s/g))).toEqual(new Set(['15s']));
  });

  test('the server is killed and started again', async (context) => {
    const own = await startTemporal();
    context.onTestFinished(own.stop);
    const { git, client } = await underWay({ temporal: own }, context);
    await own.restart();
    git.release();
    expect(await answerOf(client)).toEqual(local);
  });

  test('the store fails for a while', async (context) => {
    const { env, store } = await s3;
    const proxy = await flakyProxy(env.AWS_ENDPOINT_URL);
    context.onTestFinished(proxy.stop);
    const setting = { store: store('flaky'), env: { ...env, AWS_ENDPOINT_URL: proxy.endpoint } };
    const { git, worker, client } = await underWay(setting, context);
    proxy.mode = '503';
    git.release();
    await Promise.all([worker.says('Waiting for it'), client.says('Waiting for it')]);
    proxy.mode = 'pass';
    expect(await answerOf(client)).toEqual(local);
    const { json } = await aditJson(
      ['runs', 'verify', local.outputs.repositories[0].run_id, '--store', store('flaky')],
      { env },
    );
    expect(json.verdict).toBe('verified');
  });

  test('the client is killed: the work goes on, and the same command picks it up', async (context) => {
    const { cluster, git, worker, client } = await underWay({}, context);
    client.child.kill('SIGKILL');
    const second = cluster.client(command);
    await second.says('Picked up the workflow');
    second.child.kill('SIGHUP');
    await second.done;
    git.release();
    await until(() => expect(worker.said().match(/: mined/g)).toHaveLength(3));
    expect(await answerOf(cluster.client(command))).toEqual(local);
    expect(worker.said().match(/: mined/g)).toHaveLength(3);
  });

  test('the client says that no worker listens, and Ctrl-C ends the work, with or without one', async (context) => {
    const cluster = clusterOn({ temporal, store: folder() }, context);
    const noneRuns = () =>
      until(() =>
        expect(
          cluster
            .workflows()
            .map(({ status }) => status)
            .join(),
        ).toMatch(/^(?!.*RUNNING).*(CANCELED|TERMINATED)/),
      );
    const alone = cluster.client(command);
    await alone.says('No worker is listening');
    alone.child.kill('SIGINT');
    expect((await alone.done).status).toBe(130);
    await noneRuns();

    const git = slowGit();
    context.onTestFinished(git.release);
    const worker = await cluster.worker(root, git);
    const client = cluster.client(command);
    await git.held();
    client.child.kill('SIGINT');
    expect((await client.done).status).toBe(130);
    await noneRuns();
    // Its one slot is free again only if its git was ended.
    await answerOf(cluster.client(['survey', ...command.slice(1)]));
    expect(worker.said().match(/: mined/g)).toHaveLength(3);
  });
});
