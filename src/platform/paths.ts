import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, posix, resolve, win32 } from 'node:path';

/** Node's functions for the paths of a system. Tests name another system than the one that they run on. */
export const pathsOf = (platform: NodeJS.Platform): typeof posix => (platform === 'win32' ? win32 : posix);

/** Resolves the links in as much of the path as exists, and spells that part as the disk does. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  return dirname(absolute) === absolute ? absolute : join(realPath(dirname(absolute)), basename(absolute));
}

/** The route from `root` to `path`, if that lies inside it. It has slashes on every system, as git's paths do. */
export function inside(root: string, path: string, platform = process.platform): string | undefined {
  const { isAbsolute, relative, sep } = pathsOf(platform);
  const route = relative(root, path);
  // The route to another drive is absolute.
  return route === '..' || route.startsWith(`..${sep}`) || isAbsolute(route) ? undefined : route.replaceAll(sep, '/');
}

/** Whether a path is among a repository's files. Its `.git` is not: that can hold credentials. */
export function isRepositoryFile(root: string, path: string, platform = process.platform): boolean {
  const route = inside(root, path, platform);
  return route !== undefined && !route.toLowerCase().split('/').includes('.git');
}

/** macOS may give "é" as "e" and an accent, while git there records it as one character. */
export function asGitSpells(route: string, platform = process.platform): string {
  return platform === 'darwin' ? route.normalize('NFC') : route;
}
