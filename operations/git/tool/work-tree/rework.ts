import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Rework } from '../../types.js';
import type { Checkout } from './checkout.js';

const MARKERS = [
  ['MERGE_HEAD', 'merge'],
  ['SQUASH_MSG', 'merge'],
  ['CHERRY_PICK_HEAD', 'cherry-pick'],
  ['REVERT_HEAD', 'revert'],
  ['rebase-merge', 'rebase'],
  ['rebase-apply', 'rebase'],
] as const;

/** A process's parent and arguments. Linux may lack `ps`, and other systems lack `/proc`. */
async function describeProcess(id: number): Promise<{ parent: number; args: string[] }> {
  if (process.platform === 'linux') {
    const parent = /^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/status`, 'latin1'))?.[1];
    return { parent: Number(parent), args: readFileSync(`/proc/${id}/cmdline`, 'latin1').split('\0') };
  }
  const { stdout } = await promisify(execFile)('ps', ['-ww', '-o', 'ppid=', '-o', 'args=', '-p', String(id)]);
  const [parent, ...args] = stdout.trim().split(/\s+/);
  return { parent: Number(parent), args };
}

/** Git tells a pre-commit hook nothing of `--amend`, so it is read from the command line of the git that runs the hook. */
async function isAmending(): Promise<boolean> {
  // Windows has no `ps` of its own, and would take one from the repository's folder.
  if (process.platform === 'win32') return false;
  for (let id = process.ppid; id > 1; ) {
    const { parent, args } = await describeProcess(id).catch(() => ({ parent: 0, args: [] as string[] }));
    if (/(^|\/)git$/.test(args[0] ?? '') && args.includes('commit'))
      return args.some((arg) => /^--am(e|en|end)?$/.test(arg));
    id = parent;
  }
  return false;
}

export async function reworkInProgress({ gitDir }: Checkout): Promise<Rework | null> {
  const marked = MARKERS.find(([name]) => existsSync(join(gitDir, name)))?.[1];
  return marked ?? ((await isAmending()) ? 'amend' : null);
}
