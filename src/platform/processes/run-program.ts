import { spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { systemCode } from '../../kernel/core/errors.js';
import { endGroup, OWN_GROUP, trackGroup } from './process-group.js';

interface ProgramCall {
  readonly file: string;
  readonly args: readonly string[];
  readonly mostMs: number;
  readonly mostBytes: number;
  readonly signal: AbortSignal;
  readonly input?: Uint8Array;
  /** Takes the output as it comes. If it throws, the program is ended. */
  onOutput(chunk: Buffer): void;
}

export type ProgramEnd =
  | { readonly how: 'exited'; readonly status: number | string; readonly stderr: string }
  | { readonly how: 'not started'; readonly code: string }
  | { readonly how: 'too slow' | 'too long' };

const MOST_STDERR = 4_096;

/** Runs an outside program within bounds, away from the repository. Past one, it is ended with all that it started. */
export function runProgram({ file, args, mostMs, mostBytes, signal, input, onOutput }: ProgramCall) {
  return new Promise<ProgramEnd>((resolve, reject) => {
    signal.throwIfAborted();
    const child = spawn(file, args, { cwd: dirname(file), ...OWN_GROUP });
    trackGroup(child);
    let isSettled = false;
    function settle<T>(give: (value: T) => void, value: T): void {
      if (isSettled) return;
      isSettled = true;
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
      endGroup(child);
      for (const stream of child.stdio ?? []) stream?.destroy();
      give(value);
    }
    const abort = () => settle(reject, signal.reason);
    // If this thread was busy meanwhile, an answer that came in time is still unread.
    const timer = setTimeout(() => setImmediate(() => settle<ProgramEnd>(resolve, { how: 'too slow' })), mostMs);
    signal.addEventListener('abort', abort);
    child.on('error', (error) =>
      settle<ProgramEnd>(resolve, { how: 'not started', code: systemCode(error) ?? 'unknown' }),
    );
    if (child.pid === undefined) return;

    let [bytes, stderr] = [0, ''];
    child.stdout.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      try {
        if (bytes > mostBytes) settle<ProgramEnd>(resolve, { how: 'too long' });
        else onOutput(chunk);
      } catch (error) {
        settle(reject, error);
      }
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-MOST_STDERR);
    });
    // A program that stops reading has failed, and its exit status and output say how.
    child.stdin.on('error', () => undefined).end(input);
    child.on('close', (code, killedBy) =>
      settle<ProgramEnd>(resolve, { how: 'exited', status: code ?? killedBy ?? 'unknown', stderr }),
    );
  });
}
