import { folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import { EXTERNAL, type MakeResolver, oneOf, unresolved } from '../../resolving/resolver.js';

export const makeResolver: MakeResolver = (project) => ({
  packages: [],
  resolve({ path, name, form }) {
    const file = name.endsWith('.rb') ? name : `${name}.rb`;
    const loadPath = foldersAbove(path).flatMap((folder) => ['lib', 'test', 'spec'].map((it) => `${folder}/${it}`));
    const folders = form === 'file' ? [folderOf(path)] : loadPath;
    const found = oneOf([project.firstExisting(folders.map((folder) => joinPath(folder, file)))]);
    return found ?? (form === 'file' ? unresolved('no such file') : EXTERNAL);
  },
});
