import { spawnSync } from 'node:child_process';
import { win32 } from 'node:path';
import { attempt } from '../attempt.js';

/** Ends a process at once, with all that it started. Except on Windows, it must lead a group. False if that failed. */
export function endProcessTree(id: number, platform = process.platform): boolean {
  if (platform !== 'win32') return attempt(() => process.kill(-id, 'SIGKILL')) === true;
  // By its whole path, since Windows looks for a bare name in the current folder first.
  const taskkill = win32.join(process.env.SYSTEMROOT ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  return spawnSync(taskkill, ['/pid', String(id), '/t', '/f'], { stdio: 'ignore', windowsHide: true }).status === 0;
}
