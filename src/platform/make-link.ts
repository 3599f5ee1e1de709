import { symlinkSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/**
 * On Windows a symbolic link needs a privilege. A junction needs none, but leads only to a folder, by its whole path.
 * No copy stands in for a link to a file, since it would not follow that file's changes.
 */
export function makeLink(target: Buffer, link: Buffer, isToFile: () => boolean, platform = process.platform): void {
  if (platform !== 'win32') symlinkSync(target, link);
  else if (isToFile()) symlinkSync(String(target), String(link), 'file');
  else symlinkSync(resolve(dirname(String(link)), String(target)), String(link), 'junction');
}
