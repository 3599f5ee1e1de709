import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** Resolves the links in as much of the path as exists. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  return dirname(absolute) === absolute ? absolute : join(realPath(dirname(absolute)), basename(absolute));
}

/** The route from `root` to `path`, if that lies inside it. */
export function inside(root: string, path: string): string | undefined {
  const route = relative(root, path);
  return route === '..' || route.startsWith(`..${sep}`) || isAbsolute(route) ? undefined : route;
}

/** Whether a path is among a repository's files. Its `.git` is not: that can hold credentials. */
export function isRepositoryFile(root: string, path: string): boolean {
  const route = inside(root, path);
  return route !== undefined && !route.toLowerCase().split(sep).includes('.git');
}
