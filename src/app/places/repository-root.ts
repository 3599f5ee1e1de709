import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { realPath } from '../../platform/paths.js';

/** The top of the work tree that holds `folder`, or else the folder itself, as for a bare repository. */
export function rootOf(folder: string): string {
  const start = realPath(folder);
  for (let at = start; existsSync(at); at = dirname(at)) {
    if (existsSync(join(at, '.git'))) return at;
    const isBare = existsSync(join(at, 'HEAD')) && existsSync(join(at, 'objects')) && basename(at) !== '.git';
    if (isBare || dirname(at) === at) break;
  }
  return start;
}
