// What survives a power cut: a file's bytes once the file is synced, and its name once its folder is.
import { randomBytes } from 'node:crypto';
import { closeSync, fsyncSync, openSync } from 'node:fs';
import { systemCode } from '../kernel/core/errors.js';

/** Windows cannot sync a folder, or a file that another process holds. Nor can some network file systems sync a folder. */
const CANNOT_SYNC = ['EISDIR', 'EPERM', 'EBUSY', 'EINVAL', 'ENOTSUP'];

export const DRAFT_NAME = /^\.adit-draft-[0-9a-f]{16}$/;

/** A name for something that is being written, which nobody can guess and no file of a user's has. */
export function draftName(): string {
  return `.adit-draft-${randomBytes(8).toString('hex')}`;
}

/** Waits until a file or a folder is on the disk. */
export function syncToDisk(path: string): void {
  let handle: number | undefined;
  try {
    // Windows syncs only what is open for writing.
    handle = openSync(path, process.platform === 'win32' ? 'r+' : 'r');
    fsyncSync(handle);
  } catch (error) {
    if (!CANNOT_SYNC.includes(systemCode(error) ?? '')) throw error;
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}
