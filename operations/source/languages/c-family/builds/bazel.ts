import { baseName, folderOf, foldersAbove } from '../../../../../src/sdk/index.js';
import { addFolders, type Build, includeFlagsIn, wordsOf } from './build.js';
import type { Call } from './calls.js';

/** Bazel compiles from the root of the workspace, so headers and flags are named from there. */
export function readBazel(build: Build, files: ReadonlyMap<string, Call[]>): void {
  const isPackage = (path: string) => baseName(path).startsWith('BUILD');
  const roots = new Set([...files.keys()].filter((path) => !isPackage(path)).map((path) => folderOf(path)));
  for (const [path, calls] of files) {
    const scope = folderOf(path);
    const root = foldersAbove(path).find((folder) => roots.has(folder)) ?? '.';
    for (const { strings } of calls) {
      const given = (key: string) => strings.get(key) ?? [];
      const [stripped] = strings.has('include_prefix') ? [] : given('strip_include_prefix');
      addFolders(build, given('includes'), scope, { scope, reach: 'public' });
      if (stripped?.startsWith('/')) addFolders(build, [`.${stripped}`], root, { scope, reach: 'public' });
      else if (stripped) addFolders(build, [stripped], scope, { scope, reach: 'public' });
      else if (strings.has('hdrs') && !strings.has('includes'))
        addFolders(build, ['.'], root, { scope, reach: 'public' });
      addFolders(build, ['.', ...includeFlagsIn(given('copts').flatMap(wordsOf))], root, { scope, reach: 'private' });
      for (const output of [...given('outs'), ...given('out')]) build.generated.push(baseName(output));
    }
  }
}
