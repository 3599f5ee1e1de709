import type { ChildProcess } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { attempt } from './attempt.js';
import { removePath } from './held-files.js';
import { track } from './leftovers.js';
import { endGroupAndWait } from './processes/process-group.js';

export interface ScratchFolder {
  readonly path: string;
  /** Says that a process works in the folder. Windows cannot remove it until that has ended. */
  usedBy(child: ChildProcess): void;
  /** Ends the processes that still use it, waits for them, and removes it. It never fails the work that is done. */
  remove(): Promise<void>;
}

/** A new, empty folder among the system's temporary ones. */
export function makeScratchFolder(prefix: string): ScratchFolder {
  const path = mkdtempSync(resolve(tmpdir(), prefix));
  const forget = track({ folder: path });
  const users = new Set<ChildProcess>();
  return {
    path,
    usedBy(child) {
      users.add(child);
      child.once('exit', () => users.delete(child));
    },
    async remove() {
      // The end of one may make its caller start the next.
      for (const child of users) await endGroupAndWait(child);
      // If it cannot go now, it is tried again at the exit.
      attempt(() => {
        removePath(path);
        forget();
      });
    },
  };
}
