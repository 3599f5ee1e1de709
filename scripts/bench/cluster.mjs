// Times `hotspots --each` on a real Temporal server, with the server, the workers and the client on this machine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fs, path } from 'zx';
import { startTemporal } from '../servers/temporal.mjs';
import { grownHistory } from './histories.mjs';
import { env, PEAK, run } from './measure.mjs';

/** A folder of repositories that all differ, and its list. @param {string} folder @param {number} count @param {number} commits */
export function generatedEstate(folder, count, commits) {
  const names = Array.from({ length: count }, (_, at) => `service-${at}`);
  for (const [at, name] of names.entries())
    grownHistory(path.join(folder, name), commits, Math.max(20, commits / 10), 1 + at);
  fs.writeFileSync(path.join(folder, 'list.yaml'), names.map((name) => `- ${name}\n`).join(''));
  return folder;
}

/** @param {string[]} where @param {string} repos @param {number | undefined} core The only one that it may use. */
async function startWorker(where, repos, core) {
  const args = ['dist/cli.cjs', 'worker', ...where, '--repos', repos, '--jobs', '1'];
  const [program = '', ...rest] = [
    ...(core === undefined ? [] : ['taskset', '-c', `${core}`]),
    process.execPath,
    ...args,
  ];
  const worker = spawn(program, rest, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  await new Promise((resolve, reject) => {
    worker.stderr.on('data', (chunk) => String(chunk).includes('is listening') && resolve(undefined));
    worker.on('exit', () => reject(new Error('a worker did not start; run `npm run cluster:install`')));
  });
  return worker;
}

/** @param {string[]} where @param {string} repos @param {string} scratch */
async function timeClient(where, repos, scratch) {
  const file = path.join(scratch, 'peak');
  // The client has the list, and no clone.
  const list = path.join(scratch, 'list.yaml');
  fs.copyFileSync(path.join(repos, 'list.yaml'), list);
  const args = ['-r', PEAK, 'dist/cli.cjs', 'hotspots', '--each', list, '--strict', ...where];
  const started = performance.now();
  const [status] = await once(
    spawn(process.execPath, args, { env: { ...env, PEAK_FILE: file }, stdio: 'ignore' }),
    'exit',
  );
  if (status !== 0) throw new Error(`the client ended with ${status}`);
  return { ms: performance.now() - started, mb: Number(fs.readFileSync(file, 'utf8')) / 1_024 };
}

/**
 * A first run on an empty store and a new server, and with `repeats` a second one. The workers are ready beforehand.
 * @param {string} repos @param {number} workers @param {string} scratch
 */
export async function timeCluster(repos, workers, scratch, { repeats = false, ownCores = false } = {}) {
  const temporal = await startTemporal();
  const store = fs.mkdtempSync(path.join(scratch, 'cluster-'));
  const where = ['--temporal', temporal.address, '--store', store];
  const started = await Promise.all(
    Array.from({ length: workers }, (_, at) => startWorker(where, repos, ownCores ? at : undefined)),
  );
  try {
    const first = await timeClient(where, repos, scratch);
    const storeMb = Number.parseInt(run(['du', '-sk', store]), 10) / 1_024;
    const again = repeats ? await timeClient(where, repos, scratch) : undefined;
    const status = fs.readFileSync(`/proc/${started[0]?.pid}/status`, 'utf8');
    return {
      ...first,
      storeMb,
      againMs: again?.ms ?? Number.NaN,
      workerMb: Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1_024,
    };
  } finally {
    await Promise.all(started.map((worker) => worker.kill() && once(worker, 'exit')));
    await temporal.stop();
    fs.removeSync(store);
  }
}

/** The cluster's rows of the table. @param {string} generated @param {string} scratch @param {string} word */
export async function* clusterRows(generated, scratch, word) {
  /** @param {number} ms */
  const time = (ms) => `${Math.round(ms)} ms`;
  const [scaling, memory] = [
    'cluster, 200 repositories, two workers',
    'cluster, 2,000 small repositories, two workers',
  ];
  if (scaling.includes(word)) {
    const repos = generatedEstate(path.join(generated, 'estate-200'), 200, 2_000);
    const [one, two] = [await timeCluster(repos, 1, scratch), await timeCluster(repos, 2, scratch, { repeats: true })];
    const ratio = two.ms / one.ms;
    yield [
      scaling,
      time(two.ms),
      `${Math.round(two.mb)} MB`,
      `one worker, ${time(one.ms)}`,
      ratio.toPrecision(3),
      `0.65: ${ratio <= 0.65 ? 'met' : 'missed'}`,
    ];
    yield [
      'cluster, the same again, with none moved',
      time(two.againMs),
      '',
      `the first run, ${time(two.ms)}`,
      (two.againMs / two.ms).toPrecision(3),
      '',
    ];
    yield [
      'cluster, a worker and the store in those runs',
      '',
      `${Math.round(two.workerMb)} MB`,
      '',
      `${Math.round(two.storeMb)} MB stored`,
      '',
    ];
  }
  // One job keeps about one and a half cores busy, with git and V8's helpers. This is as if each worker had a machine.
  const pinned = 'cluster, a core for each worker, 200 repositories';
  if (pinned.includes(word)) {
    const repos = generatedEstate(path.join(generated, 'estate-200'), 200, 2_000);
    const one = await timeCluster(repos, 1, scratch, { ownCores: true });
    const two = await timeCluster(repos, 2, scratch, { ownCores: true });
    yield [
      pinned,
      time(two.ms),
      `${Math.round(two.mb)} MB`,
      `one worker, ${time(one.ms)}`,
      (two.ms / one.ms).toPrecision(3),
      '',
    ];
  }
  if (memory.includes(word)) {
    const { ms, mb } = await timeCluster(generatedEstate(path.join(generated, 'estate-2000'), 2_000, 20), 2, scratch);
    yield [memory, time(ms), `${Math.round(mb)} MB`, '', '', `500 MB: ${mb < 500 ? 'met' : 'missed'}`];
  }
}
