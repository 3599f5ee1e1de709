// The rows of the map and the explorer, whose targets are a time, a size and an amount of memory.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fs, path } from 'zx';
import { env, median, run } from './measure.mjs';
import { wideTree } from './sources.mjs';

const POLL_MS = 20;

/** The resident memory of a process and all under it, in MB. Linux only. @param {number} pid @returns {number} */
function residentUnder(pid) {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1_024;
    /** @type {string[]} */
    const children = fs.readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    return children.reduce((sum, child) => sum + residentUnder(Number(child)), own);
  } catch {
    // It has just ended.
    return 0;
  }
}

/** @param {string[]} command */
async function measure([program = '', ...args]) {
  const started = performance.now();
  const child = spawn(program, args, { env, stdio: ['ignore', 'ignore', 'inherit'] });
  let mb = 0;
  const polling = setInterval(() => {
    mb = Math.max(mb, residentUnder(child.pid ?? 0));
  }, POLL_MS);
  const [status] = await once(child, 'exit');
  clearInterval(polling);
  if (status !== 0) throw new Error(`${args.join(' ')} ended with ${status}`);
  return { ms: performance.now() - started, mb };
}

/** @param {boolean} isMet */
const verdict = (isMet) => (isMet ? 'met' : 'missed');

/** @param {string} generated @param {string} scratch @param {string} vite @param {string} word */
export async function* mapRows(generated, scratch, vite, word) {
  const page = path.join(scratch, 'explorer.html');
  const repositories = {
    ...(vite && { 'clone of vite': () => vite }),
    'generated 100,000 files': () => wideTree(path.join(generated, 'wide-100000'), 100_000),
  };
  for (const [name, open] of Object.entries(repositories)) {
    for (const args of [['map'], ['explore', '-o', page]]) {
      const work = `${name}, ${args[0]}, warm store`;
      if (!work.includes(word)) continue;
      const command = [
        process.execPath,
        'dist/cli.cjs',
        ...args,
        '--repo',
        open(),
        '--store',
        path.join(scratch, 'maps'),
      ];
      run(command);
      const rounds = [await measure(command), await measure(command), await measure(command)];
      const [ms, mb] = [median(rounds.map((it) => it.ms)), Math.max(...rounds.map((it) => it.mb))];
      const pageMb = args[0] === 'explore' ? fs.statSync(page).size / 1e6 : 0;
      const target = name.startsWith('clone')
        ? `5 s${pageMb ? ', 6 MB' : ''}: ${verdict(ms < 5_000 && pageMb < 6)}`
        : `2 GB: ${verdict(mb < 2_000)}`;
      yield [
        work,
        `${Math.round(ms)} ms`,
        `${Math.round(mb)} MB`,
        '',
        pageMb ? `a page of ${pageMb.toFixed(1)} MB` : '',
        target,
      ];
    }
  }
}
