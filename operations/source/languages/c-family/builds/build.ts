// What the readers of build files give, and what they share. None of them runs anything.
import { joinPath } from '../../../../../src/sdk/index.js';

export interface IncludeFolder {
  readonly folder: string;
  /** It serves the files under this folder. */
  readonly scope: string;
  /** `shared` if other targets of the repository may get it too, and `public` if a library's users do. */
  readonly reach: 'private' | 'shared' | 'public';
}

export interface Build {
  readonly folders: IncludeFolder[];
  /** The base names of files that the build writes. */
  readonly generated: string[];
  /** Headers that the build installs, each with the name by which it is then included. */
  readonly installed: { readonly path: string; readonly name: string }[];
}

export const emptyBuild = (): Build => ({ folders: [], generated: [], installed: [] });

/** Stands for the repository's root in the value of a variable, as the start of an absolute path would. */
const ROOT = '\0';
/** Stands for what only a build can know. */
export const UNKNOWN = '$?';
/** Variables can double at each line, so a longer value counts as unknown. */
export const MAX_VALUE = 20_000;

export const absolute = (folder: string) => `${ROOT}/${folder}`;

/** The path here that a build file in `folder` means, if any. */
export function placeOf(written: string | undefined, folder: string): string | undefined {
  if (!written || /[$@`]|^([/~]|[A-Za-z]:)/.test(written) || written.includes(ROOT, 1)) return undefined;
  const route = written.replaceAll('\\', '/');
  return route.startsWith(ROOT) ? joinPath('.', route.slice(1)) : joinPath(folder, route);
}

/** The folders that a compiler's arguments add to its search, as they are written. */
export function includeFlagsIn(words: readonly string[]): string[] {
  return words.flatMap((word, at) => {
    const rest = /^(?:-I|-isystem|-iquote|-idirafter|--include-directory=?)(.*)/s.exec(word)?.[1];
    return rest === undefined ? [] : [rest || (words[at + 1] ?? '')];
  });
}

export const wordsOf = (text: string) =>
  Array.from(text.matchAll(/(?:"[^"\n]*"|'[^'\n]*'|\S)+/g), ([word]) => word.replace(/["']/g, ''));

export function addFolders(
  build: Build,
  written: readonly string[],
  base: string,
  rest: Omit<IncludeFolder, 'folder'>,
) {
  for (const item of written) {
    const folder = placeOf(item, base);
    if (folder !== undefined) build.folders.push({ folder, ...rest });
  }
}
