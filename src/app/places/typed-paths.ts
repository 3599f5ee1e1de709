import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { AditError } from '../../kernel/core/errors.js';
import { normalizePath } from '../../kernel/core/paths.js';
import { asGitSpells, inside, pathsOf, realPath } from '../../platform/paths.js';

/** Answers give paths from the root, so one that is copied from an answer must work in a subfolder too. */
const isOnlyAtRoot = (root: string, folder: string, typed: string) =>
  !existsSync(resolve(root, folder, typed.split(/[\\/]/)[0]!)) && existsSync(resolve(root, typed));

/** A typed path is relative to the current folder if that is in the repository, and else to the root. */
export function typedPath(root: string, typed: string, from = '.', platform = process.platform): string {
  if (typed.startsWith('bytes://')) return normalizePath(typed);
  const folder = inside(root, realPath(from)) ?? '';
  const absolute = pathsOf(platform).resolve(root, isOnlyAtRoot(root, folder, typed) ? '' : folder, typed);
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
