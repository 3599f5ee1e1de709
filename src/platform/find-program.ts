import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { attempt } from './attempt.js';
import { inside, realPath } from './paths.js';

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

/**
 * The first program of this name on PATH that no repository supplies. A relative or empty entry leads into the current
 * folder, and `npx` adds the repository's `node_modules/.bin`.
 */
export function findProgram(name: string, repository: string): string | undefined {
  const roots = [repository, '.'].flatMap((folder) => repositoriesAround(realPath(folder)));
  const isSupplied = (path: string) => roots.some((root) => inside(root, realPath(path)) !== undefined);
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, process.platform === 'win32' ? `${name}.exe` : name))
    .find((file) => isProgram(file) && !isSupplied(dirname(file)) && !isSupplied(file));
}
