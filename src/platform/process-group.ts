import type { ChildProcess } from 'node:child_process';
import { systemCode } from '../kernel/core/errors.js';

export const HAS_GROUPS = process.platform !== 'win32';

/** Ends a detached child at once, with all that it started. */
export function endGroup(child: ChildProcess): void {
  try {
    if (child.pid !== undefined) process.kill(HAS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
  } catch (failure) {
    if (systemCode(failure) !== 'ESRCH') child.kill('SIGKILL');
  }
}
