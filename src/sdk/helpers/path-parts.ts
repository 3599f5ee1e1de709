import { normalizePath, pathToBytes } from '../../kernel/core/paths.js';

/** A path's real segments, one byte a character: the `bytes://` escape of the whole is no folder. */
function segmentsOf(path: string): string[] {
  const bytes = Buffer.from(pathToBytes(path)).toString('latin1');
  return bytes.split('/');
}

const spell = (segments: readonly string[]) => normalizePath(Buffer.from(segments.join('/'), 'latin1'));
const isEscaped = (path: string) => path.startsWith('bytes://');

/** The folder, cut to `depth` levels. That of a file at the root is `.`. */
export function folderOf(path: string, depth?: number): string {
  const cut = (segments: string[]) => segments.slice(0, -1).slice(0, depth);
  return (isEscaped(path) ? spell(cut(segmentsOf(path))) : cut(path.split('/')).join('/')) || '.';
}

export function baseName(path: string): string {
  return isEscaped(path) ? spell(segmentsOf(path).slice(-1)) : path.slice(path.lastIndexOf('/') + 1);
}

/** For matching by pattern: a byte that is not UTF-8 becomes U+FFFD, and the rest stays where it was. */
export function readable(path: string): string {
  return isEscaped(path) ? Buffer.from(pathToBytes(path)).toString() : path;
}

/** The folders that hold a path, nearest first, down to `.`. */
export function foldersAbove(path: string): string[] {
  const folders = [folderOf(path)];
  while (folders.at(-1) !== '.') folders.push(folderOf(folders.at(-1)!));
  return folders;
}

/** Follows a route from a folder. The root is `.`, and a route that leaves it leads nowhere. */
export function joinPath(folder: string, route: string): string | undefined {
  const escaped = isEscaped(folder);
  const steps = escaped ? [...segmentsOf(folder), ...segmentsOf(route)] : `${folder}/${route}`.split('/');
  const segments: string[] = [];
  for (const step of steps) {
    if (step === '..' && segments.pop() === undefined) return undefined;
    if (step !== '..' && step !== '.' && step !== '') segments.push(step);
  }
  return (escaped ? spell(segments) : segments.join('/')) || '.';
}

/** A manifest in such a folder declares no package of the project's. */
export const isTestData = (path: string) => /(^|\/)(__tests__|fixtures|testdata|node_modules)\//.test(path);
