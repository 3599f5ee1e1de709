// Windows refuses to rename or remove what another process has open, and a virus scanner opens every new file.
import { type PathLike, renameSync, rmSync } from 'node:fs';
import { systemCode } from '../kernel/core/errors.js';

/** About two and a half seconds in all. */
const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1_280];

/** Whether an error may only mean that the file is open elsewhere. On other systems these codes are final. */
export function mayBeHeld(error: unknown, platform = process.platform): boolean {
  return platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(systemCode(error) ?? '');
}

/** Does a file operation, and tries again for a short while if the file may be open elsewhere. */
export function onceReleased<T>(work: () => T, platform = process.platform): T {
  for (const pause of PAUSES_MS) {
    try {
      return work();
    } catch (error) {
      if (!mayBeHeld(error, platform)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  return work();
}

export function renamePath(from: string, to: string): void {
  onceReleased(() => renameSync(from, to));
}

/** Removes a file, a link, or a folder with all that it holds, if it is there. */
export function removePath(path: PathLike): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 5 });
}
