// What a process would leave behind if it were killed now. A worker tells its parent, which can then clear it away.
import { attempt } from './attempt.js';
import { removePath } from './held-files.js';
import { endProcessTree } from './processes/end-process.js';

/** A process stands for all that it started, too. */
export type Leftover = { readonly process: number } | { readonly folder: string };

const held = new Set<Leftover>();
let listener: ((leftovers: Leftover[]) => void) | undefined;

export function onLeftovers(listen: (leftovers: Leftover[]) => void): void {
  listener = listen;
}

const clearAwayHeld = () => clearAway([...held]);

/** Has it cleared away when this process exits. Returns the function to call once it is gone. */
export function track(leftover: Leftover): () => void {
  if (!process.listeners('exit').includes(clearAwayHeld)) process.on('exit', clearAwayHeld);
  held.add(leftover);
  listener?.([...held]);
  return () => {
    if (held.delete(leftover)) listener?.([...held]);
  };
}

/** Processes go first, since they may still be writing to the folders. */
export function clearAway(leftovers: readonly Leftover[]): void {
  for (const it of leftovers) if ('process' in it) endProcessTree(it.process);
  for (const it of leftovers) if ('folder' in it) attempt(() => removePath(it.folder));
}
