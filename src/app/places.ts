import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { AditError } from '../kernel/core/errors.js';
import { normalizePath } from '../kernel/core/paths.js';
import { refuseLinkedWrite } from '../platform/links.js';
import { asGitSpells, inside, pathsOf, realPath } from '../platform/paths.js';
import { subfoldersOf } from '../store/backends/folder.js';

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

export const userStoreFolder = () => envPaths('adit', { suffix: '' }).data;

/** A store that is named within the repository, as CI jobs do, may meet links that the repository put there. */
export function storeFolder(given: string | undefined, root: string): string {
  const named = given ?? process.env.ADIT_STORE;
  if (!named) return userStoreFolder();
  const folder = resolve(named);
  refuseLinkedWrite(folder, root);
  if (inside(root, realPath(folder)) !== undefined)
    for (const subfolder of subfoldersOf(folder)) refuseLinkedWrite(subfolder, root);
  return folder;
}

/** A typed path is relative to the current folder if that is in the repository, and else to the root. */
export function typedPath(root: string, typed: string, from = '.', platform = process.platform): string {
  if (typed.startsWith('bytes://')) return normalizePath(typed);
  const absolute = pathsOf(platform).resolve(root, inside(root, realPath(from)) ?? '', typed);
  // The last part is not resolved: a link is a path of its own.
  const route = inside(root, absolute, platform) ?? inside(root, join(realPath(dirname(absolute)), basename(absolute)));
  if (route === undefined) throw new AditError(`${typed} is outside the repository at ${root}`, 'Check it, or --repo.');
  return normalizePath(asGitSpells(route, platform));
}

/** The same for a file that may lie anywhere. From outside, one that the repository lacks is looked for where you are. */
export function typedFile(root: string, typed: string): string {
  const fromRoot = resolve(root, inside(root, realPath('.')) ?? '', typed);
  return existsSync(fromRoot) || !existsSync(typed) ? fromRoot : resolve(typed);
}
