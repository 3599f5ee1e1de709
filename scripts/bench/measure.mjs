// Times whole processes, side by side.
import { spawnSync } from 'node:child_process';
import { fs, path } from 'zx';

/**
 * @typedef {{ command: string[], before?: () => void, less?: Side }} Side `less` is timed too, and taken off.
 */

// It slows every start of Node, which would flatter each ratio to `node -e 0`.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

export { env };
export const PEAK = path.resolve('scripts/bench/peak.cjs');

/** @param {string[]} command @param {string} [input] */
export function run([program = '', ...args], input) {
  const result = spawnSync(program, args, { env, input, encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (result.status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${result.stderr}`);
  return result.stdout.trim();
}

/** @param {Side} side */
function time({ command, before }) {
  before?.();
  const [program = '', ...args] = command;
  const started = performance.now();
  const { status } = spawnSync(program, args, { env, stdio: ['ignore', 'ignore', 'inherit'] });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} ended with ${status}`);
  return performance.now() - started;
}

/** The peak resident memory of adit's own process, from one more run. @param {Side} side @param {string} scratch */
function peak({ command, before }, scratch) {
  before?.();
  const [node = '', ...args] = command;
  const file = path.join(scratch, 'peak');
  spawnSync(node, ['-r', PEAK, ...args], { env: { ...env, PEAK_FILE: file }, stdio: 'ignore' });
  return Number(fs.readFileSync(file, 'utf8')) / 1_024;
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/**
 * Takes turns, so that a machine whose speed drifts slows both sides alike.
 * @param {Side} adit @param {Side} beside @param {number} rounds @param {string} scratch
 */
export function compare(adit, beside, rounds, scratch) {
  const mb = peak(adit, scratch);
  const times = Array.from({ length: rounds }, () => ({
    adit: time(adit) - (adit.less ? time(adit.less) : 0),
    beside: time(beside),
  }));
  const ratios = times.map((round) => round.adit / round.beside);
  return {
    aditMs: median(times.map((round) => round.adit)),
    besideMs: median(times.map((round) => round.beside)),
    ratio: median(ratios),
    range: [Math.min(...ratios), Math.max(...ratios)],
    mb,
  };
}
