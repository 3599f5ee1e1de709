import type { ChildProcess } from 'node:child_process';
import { track } from '../leftovers.js';
import { endProcessTree } from './end-process.js';

/** How to start a child so that `endGroup` reaches all that it starts. A detached one on Windows would open a console. */
export const OWN_GROUP = { detached: process.platform !== 'win32', windowsHide: true } as const;

/** A process that waits for a dead network drive outlives any signal. */
const LONGEST_END_MS = 2_000;

const isRunning = (child: ChildProcess) =>
  child.pid !== undefined && child.exitCode === null && child.signalCode === null;

/** Ends a child at once, with all that it started. */
export function endGroup(child: ChildProcess, platform = process.platform): void {
  // A group outlives its leader. On Windows, the id of a process that has ended may be another's by now.
  if (child.pid === undefined || (platform === 'win32' && !isRunning(child))) return;
  if (!endProcessTree(child.pid, platform)) child.kill('SIGKILL');
}

/** Ends a child, and waits until it has gone, and so has let go of its files and its folder. */
export async function endGroupAndWait(child: ChildProcess): Promise<void> {
  endGroup(child);
  if (!isRunning(child)) return;
  await new Promise((resolve) => {
    child.once('exit', resolve);
    setTimeout(resolve, LONGEST_END_MS).unref();
  });
}

/** Has a child ended even if this process exits first, or is killed as a worker. */
export function trackGroup(child: ChildProcess): void {
  if (child.pid !== undefined) child.once('exit', track({ process: child.pid }));
}
