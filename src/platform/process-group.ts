import type { ChildProcess } from 'node:child_process';
import { systemCode } from '../kernel/core/errors.js';
import { track } from './leftovers.js';

export const HAS_GROUPS = process.platform !== 'win32';

/** Ends a detached child at once, with all that it started. */
export function endGroup(child: ChildProcess): void {
  try {
    if (child.pid !== undefined) process.kill(HAS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
  } catch (failure) {
    if (systemCode(failure) !== 'ESRCH') child.kill('SIGKILL');
  }
}

/** Has a detached child ended even if this process is killed as a worker. */
export function trackGroup(child: ChildProcess): void {
  if (child.pid !== undefined) child.once('exit', track({ kill: HAS_GROUPS ? -child.pid : child.pid }));
}
