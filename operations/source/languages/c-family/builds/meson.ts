import { baseName, folderOf, joinPath } from '../../../../../src/sdk/index.js';
import { addFolders, type Build, placeOf } from './build.js';
import type { Call } from './calls.js';

export function readMeson(build: Build, path: string, calls: readonly Call[]): void {
  const scope = folderOf(path);
  // A target gets its own folder without asking.
  addFolders(build, ['.'], scope, { scope, reach: 'private' });
  for (const { name, strings } of calls) {
    const given = (key: string) => strings.get(key) ?? [];
    // Meson's variables are global, so any later file may use these.
    if (name === 'include_directories') addFolders(build, given(''), scope, { scope, reach: 'shared' });
    const reach = name === 'declare_dependency' ? 'public' : 'private';
    addFolders(build, given('include_directories'), scope, { scope, reach });
    for (const output of given('output')) build.generated.push(baseName(output));
    for (const header of name === 'install_headers' ? given('') : []) {
      const [from, to] = [placeOf(header, scope), joinPath(given('subdir')[0] ?? '.', baseName(header))];
      if (from && to) build.installed.push({ path: from, name: to });
    }
  }
}
