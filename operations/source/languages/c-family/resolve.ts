import { folderOf, joinPath } from '../../../../src/sdk/index.js';
import { EXTERNAL, type MakeResolver, oneOf, unresolved } from '../../resolving/resolver.js';

export const makeResolver: MakeResolver = (project) => ({
  packages: [],
  resolve({ path, name, form }) {
    if (form === 'macro') return unresolved('a macro names the file');
    const inFolders = (...folders: string[]) =>
      oneOf(folders.map((folder) => project.firstExisting([joinPath(folder, name)])));
    if (form === 'angle') return inFolders('.', 'include') ?? EXTERNAL;
    return inFolders(folderOf(path)) ?? inFolders('.', 'include') ?? unresolved('no such file');
  },
});
