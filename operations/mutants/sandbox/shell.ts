import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { elapsedMs, endGroup, OWN_GROUP, trackGroup } from '../../../src/sdk/tools.js';
import type { CommandOutcome } from '../types.js';
import { COMMAND_VARIABLE, endStrays } from './strays.js';

export const MAX_REPORT_BYTES = 2 ** 24;
const TAIL_CHARS = 4_000;
/** A process that left its group may hold the pipes open for ever. */
const DRAIN_MS = 200;

export function runShell(
  command: string,
  place: { cwd: string; env: NodeJS.ProcessEnv },
  timeoutMs: number,
  signal: AbortSignal,
) {
  return new Promise<Pick<CommandOutcome, 'ended' | 'ms'> & { stdout: string; tail: string }>((resolve, reject) => {
    signal.throwIfAborted();
    const started = elapsedMs();
    const id = randomUUID();
    const child = spawn(command, {
      shell: true,
      cwd: place.cwd,
      env: { ...place.env, [COMMAND_VARIABLE]: id },
      ...OWN_GROUP,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    trackGroup(child);
    const printed = { stdout: '', tail: '' };
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        if (stream === child.stdout && printed.stdout.length < MAX_REPORT_BYTES) printed.stdout += text;
        printed.tail = (printed.tail + text).slice(-TAIL_CHARS);
      });
    }
    let timedOut = false;
    const stop = () => {
      endGroup(child);
      endStrays(id);
    };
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
