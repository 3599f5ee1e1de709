import { spawn } from 'node:child_process';
import { overLimit, Refusal } from '../../../src/sdk/index.js';
import { endGroup, HAS_GROUPS, systemCode, trackGroup } from '../../../src/sdk/tools.js';

export interface GitCall {
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly signal?: AbortSignal;
  readonly input?: string | Uint8Array;
  /** Takes the output as it comes. If it throws, git is ended. */
  readonly onOutput?: (chunk: Buffer) => void;
}

export interface GitExit {
  readonly ok: boolean;
  readonly status: number | string;
  /** Empty if `onOutput` took it. */
  readonly stdout: string;
  readonly stderr: string;
}

const MAX_KEPT_BYTES = 2 ** 20;
const MAX_LIST_BYTES = 2 ** 28;

function notStarted(error: unknown): Refusal {
  const code = systemCode(error) ?? 'an unknown error';
  return code === 'ENOENT' || code === 'EACCES'
    ? new Refusal('GIT_MISSING', 'No git program that can be run is on PATH. Install git 2.31 or later.')
    : new Refusal('GIT_FAILED', `git could not be started (${code}). Free some memory or processes, and try again.`);
}

/** Runs git to its end, whatever its exit status. An abort ends it at once, with anything that it started. */
export function runGit({ args, env, signal, input, onOutput }: GitCall): Promise<GitExit> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn('git', args, { env, detached: HAS_GROUPS, windowsHide: true });
    trackGroup(child);
    const stop = (error: unknown) => {
      signal?.removeEventListener('abort', abort);
      endGroup(child);
      for (const stream of child.stdio) stream?.destroy();
      reject(error);
    };
    const abort = () => stop(signal?.reason);
    signal?.addEventListener('abort', abort);
    child.on('error', (error) => stop(notStarted(error)));
    if (child.pid === undefined) return;

    let stdout = '';
    let stderr = '';
    const keep = (chunk: Buffer) => {
      stdout += chunk.toString('latin1');
      if (stdout.length > MAX_KEPT_BYTES) throw malformed('an answer far too long');
    };
    child.stdout.on('data', (chunk: Buffer) => {
      try {
        (onOutput ?? keep)(chunk);
      } catch (error) {
        stop(error);
      }
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-MAX_KEPT_BYTES);
    });
    // A git that stops reading has failed, and its exit status and output say how.
    child.stdin.on('error', () => undefined).end(input);
    child.on('close', (code, killedBy) => {
      signal?.removeEventListener('abort', abort);
      const status = code ?? killedBy ?? 'unknown';
      resolve({ ok: code === 0, status, stdout: Buffer.from(stdout, 'latin1').toString(), stderr });
    });
  });
}

export function malformed(what: string): Refusal {
  return new Refusal('MALFORMED_OUTPUT', `git printed ${what}. Check that the git on PATH is git itself, and intact.`);
}

/** The NUL-ended fields that a git command prints, one byte a character. */
export async function readFields(run: (onOutput: (chunk: Buffer) => void) => Promise<unknown>): Promise<string[]> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  await run((chunk) => {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > MAX_LIST_BYTES) throw overLimit('max_bytes', 'git lists over 256 MiB of paths. Mine a smaller tree.');
  });
  const fields = Buffer.concat(chunks).toString('latin1').split('\0');
  if (fields.pop() !== '') throw malformed('a list that stops short');
  return fields;
}
