import { nearMatch } from '../../kernel/core/near-match.js';
import { normalizePath } from '../../kernel/core/paths.js';
import { baseName, readable } from './path-parts.js';

const MOST_OFFERED = 4;

/** Whether a path is the typed one, or lies in it. The root is the empty path. */
export function isWithin(path: string, typed: string): boolean {
  return typed === '' || path === typed || readable(path).startsWith(`${readable(typed)}/`);
}

export function foldersOf(paths: readonly string[]): Set<string> {
  const folders = new Set<string>();
  for (const path of paths) {
    if (path.startsWith('bytes://')) continue;
    for (
      let end = path.lastIndexOf('/');
      end > 0 && !folders.has(path.slice(0, end));
      end = path.lastIndexOf('/', end - 1)
    )
      folders.add(path.slice(0, end));
  }
  return folders;
}

/** What may have been meant: paths that end like it, else one that is spelled like it, else those of its name. */
export function nearPaths(typed: string, paths: readonly string[]): string[] {
  const sameName = paths.filter((path) => baseName(path).toLowerCase() === baseName(typed).toLowerCase());
  const sameEnd = sameName.filter((path) => path.endsWith(`/${typed}`));
  if (sameEnd.length > 0) return sameEnd;
  const spelled = nearMatch(typed, [...paths, ...foldersOf(paths)]);
  return spelled === undefined ? sameName : [spelled];
}

export function didYouMean(near: readonly string[]): string | undefined {
  const offered = near.slice(0, MOST_OFFERED).map((path) => `"${path}"`);
  if (near.length > MOST_OFFERED) offered.push(`one of ${near.length - MOST_OFFERED} more`);
  return near.length > 0 ? `Did you mean ${offered.join(' or ')}?` : undefined;
}

/** Says of a path whether it lies within any of the typed ones. With none typed, every path does. */
export function withinTyped(typed: readonly string[]): (path: string) => boolean {
  const roots = typed.map((path) => normalizePath(path));
  return (path) => roots.length === 0 || roots.some((root) => isWithin(path, root));
}
