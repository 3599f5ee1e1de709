// Go imports a folder, by its module's name and its path within that.
import { folderOf, foldersAbove, joinPath } from '../../../src/sdk/index.js';

/** Where the go.mod of a folder's module may be, the nearest first. */
export const moduleFilesAbove = (folder: string) => foldersAbove(folder).map((above) => joinPath(above, 'go.mod')!);

/** What stands before a folder's own name in an import of it. */
export function importRoute(folder: string, moduleFile: string, text: string): string | undefined {
  const module = /^module\s+"?([^\s"]+)/m.exec(text)?.[1];
  const within = folderOf(moduleFile) === '.' ? folder : folder.slice(folderOf(moduleFile).length + 1);
  return module && `${joinPath(module, folderOf(within))}/`;
}
