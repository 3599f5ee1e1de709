import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { refuseLinkedWrite } from '../../platform/links.js';
import { inside, realPath } from '../../platform/paths.js';
import { subfoldersOf } from '../../store/backends/folder.js';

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
