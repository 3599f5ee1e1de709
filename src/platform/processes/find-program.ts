import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { attempt } from '../attempt.js';
import { inside, pathsOf, realPath } from '../paths.js';

/** The repositories that hold a folder. One that holds the home folder is the user's own, as for dotfiles. */
function repositoriesAround(folder: string): string[] {
  const isRoot = ['.git', '.adit'].some((mark) => existsSync(join(folder, mark)));
  const own = isRoot && inside(folder, realPath(homedir())) === undefined ? [folder] : [];
  return dirname(folder) === folder ? own : [...own, ...repositoriesAround(dirname(folder))];
}

function isProgram(file: string): boolean {
  const look = () => {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  };
  return attempt(look) === true;
}

/** Where a search path says that a program may be. A relative or empty entry would lead into the current folder. */
export function placesOf(name: string, searchPath: string, platform = process.platform): string[] {
  const { delimiter, isAbsolute, join } = pathsOf(platform);
  const isWindows = platform === 'win32';
  return searchPath
    .split(delimiter)
    .map((folder) => (isWindows ? folder.replaceAll('"', '') : folder))
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, isWindows ? `${name}.exe` : name));
}

/** The first program of this name on PATH that no repository supplies, as `npx` would from its `node_modules/.bin`. */
export function findProgram(name: string, repository: string): string | undefined {
  const roots = [repository, '.'].flatMap((folder) => repositoriesAround(realPath(folder)));
  const isSupplied = (path: string) => roots.some((root) => inside(root, realPath(path)) !== undefined);
  return placesOf(name, process.env.PATH ?? '').find(
    (file) => isProgram(file) && !isSupplied(dirname(file)) && !isSupplied(file),
  );
}

const foundOnWindows = new Map<string, string | undefined>();

/** What to give `spawn` for a program on PATH. Given a bare name, Windows would run a file in the current folder first. */
export function commandFor(name: string): string | undefined {
  if (process.platform !== 'win32') return name;
  foundOnWindows.set(name, foundOnWindows.get(name) ?? findProgram(name, '.'));
  return foundOnWindows.get(name);
}
