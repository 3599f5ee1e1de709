import { spawn } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { elapsedMs } from '../../core/clock.js';
import type { CommandOutcome } from '../../sdk/sandbox.js';
import { endGroup } from '../process-group.js';

export const MAX_REPORT_BYTES = 2 ** 24;
const TAIL_CHARS = 4_000;
/** A process that left its group may hold the pipes open for ever. */
const DRAIN_MS = 200;

const PYTHON_PROJECT = /(^|\/)(pyproject\.toml|setup\.py|setup\.cfg)$/;
const MOST_PROJECTS = 200;

export function environmentFor(folder: string, paths: readonly string[]): NodeJS.ProcessEnv {
  const projects = new Set([
    '.',
    ...paths
      .filter((path) => PYTHON_PROJECT.test(path))
      .slice(0, MOST_PROJECTS)
      .map(dirname),
  ]);
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)|INIT_CWD|NODE_TEST_CONTEXT)$/.test(name),
  );
  const before = (first: readonly string[], name: string) => [...first, process.env[name] || []].flat().join(delimiter);
  return {
    ...Object.fromEntries(inherited),
    PWD: folder,
    PATH: before([join(folder, 'node_modules/.bin')], 'PATH'),
    GIT_CEILING_DIRECTORIES: dirname(folder),
    // An editable install leads to the original, and a cached module of the same size and second hides a mutant.
    PYTHONPATH: before(
      [...projects].flatMap((it) => [join(folder, it), join(folder, it, 'src')]),
      'PYTHONPATH',
    ),
    PYTHONDONTWRITEBYTECODE: '1',
  };
}

export function runShell(
  command: string,
  place: { cwd: string; env: NodeJS.ProcessEnv },
  timeoutMs: number,
  signal: AbortSignal,
) {
  return new Promise<Pick<CommandOutcome, 'ended' | 'ms'> & { stdout: string; tail: string }>((resolve, reject) => {
    signal.throwIfAborted();
    const started = elapsedMs();
    const child = spawn(command, {
      shell: true,
      ...place,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const printed = { stdout: '', tail: '' };
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        if (stream === child.stdout && printed.stdout.length < MAX_REPORT_BYTES) printed.stdout += text;
        printed.tail = (printed.tail + text).slice(-TAIL_CHARS);
      });
    }
    let timedOut = false;
    const stop = () => endGroup(child);
    const timer = setTimeout(() => {
      timedOut = true;
      stop();
    }, timeoutMs);
    signal.addEventListener('abort', stop);
    child.on('error', reject).on('exit', () => {
      clearTimeout(timer);
      stop();
      setTimeout(() => child.stdio.map((stream) => stream?.destroy()), DRAIN_MS).unref();
    });
    child.on('close', (code) => {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      if (signal.aborted) reject(signal.reason);
      resolve({
        ...printed,
        ended: timedOut ? 'timed_out' : code === 0 ? 'passed' : 'failed',
        ms: elapsedMs() - started,
      });
    });
  });
}
