import { spawn } from 'node:child_process';
import { overLimit, Refusal } from '../../../src/sdk/index.js';
import {
  commandFor,
  endGroupAndWait,
  OWN_GROUP,
  type ScratchFolder,
  systemCode,
  trackGroup,
} from '../../../src/sdk/tools.js';

export interface GitCall {
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly signal?: AbortSignal;
  readonly input?: string | Uint8Array;
  /** The temporary folder that it works in, if any. */
  readonly scratch?: ScratchFolder;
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

function notStarted(code = 'an unknown error'): Refusal {
  return code === 'ENOENT' || code === 'EACCES'
    ? new Refusal('GIT_MISSING', 'No git program that can be run is on PATH. Install git 2.31 or later.')
    : new Refusal('GIT_FAILED', `git could not be started (${code}). Free some memory or processes, and try again.`);
}

/** Runs git to its end, whatever its exit status. An abort ends it at once, with anything that it started. */
export function runGit({ args, env, signal, input, scratch, onOutput }: GitCall): Promise<GitExit> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const git = commandFor('git');
    if (git === undefined) throw notStarted('ENOENT');
    const child = spawn(git, args, { env, ...OWN_GROUP });
    trackGroup(child);
    scratch?.usedBy(child);
    let isStopped = false;
    const stop = (error: unknown) => {
      if (isStopped) return;
      isStopped = true;
      signal?.removeEventListener('abort', abort);
      // The caller may go on to remove the folder that git is in.
      endGroupAndWait(child).then(() => reject(error));
      for (const stream of child.stdio) stream?.destroy();
    };
    const abort = () => stop(signal?.reason);
    signal?.addEventListener('abort', abort);
    child.on('error', (error) => stop(notStarted(systemCode(error))));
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
      if (isStopped) return;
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
