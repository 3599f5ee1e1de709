// What a process would leave behind if it were killed now. A worker tells its parent, which can then clear it away.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { attempt } from './attempt.js';

/** A process group goes by its leader's id, negated, as `kill` takes it. */
export type Leftover = { readonly kill: number } | { readonly folder: string };

const held = new Set<Leftover>();
let listener: ((leftovers: Leftover[]) => void) | undefined;

export function onLeftovers(listen: (leftovers: Leftover[]) => void): void {
  listener = listen;
}

/** Returns the function to call once it is gone. */
export function track(leftover: Leftover): () => void {
  held.add(leftover);
  listener?.([...held]);
  return () => {
    if (held.delete(leftover)) listener?.([...held]);
  };
}

const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** Processes go first, since they may still be writing to the folders. */
export function clearAway(leftovers: readonly Leftover[]): void {
  for (const it of leftovers) if ('kill' in it) attempt(() => process.kill(it.kill, 'SIGKILL'));
  for (const it of leftovers) if ('folder' in it) attempt(() => removeFolder(it.folder));
}

export interface ScratchFolder {
  readonly path: string;
  remove(): void;
}

/** A new, empty folder among the system's temporary ones. */
export function makeScratchFolder(prefix: string): ScratchFolder {
  const path = mkdtempSync(resolve(tmpdir(), prefix));
  const forget = track({ folder: path });
  const remove = () => {
    removeFolder(path);
    forget();
  };
  return { path, remove };
}
