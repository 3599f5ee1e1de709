import { folderOf } from '../../../../../src/sdk/index.js';
import type { Project } from '../../../resolving/project.js';
import { readBazel } from './bazel.js';
import { addFolders, type Build, emptyBuild, includeFlagsIn, placeOf } from './build.js';
import { callsIn } from './calls.js';
import { parseCmake, readCmake } from './cmake.js';
import { searchPathsIn } from './compile-commands.js';
import { BUILD_FILES } from './files.js';
import { configuredHeadersIn, parseMakefile, readMakefiles } from './make.js';
import { readMeson } from './meson.js';

export interface Builds extends Build {
  /** Include paths whose order is known: a file's own, or that of all files under a folder. */
  readonly exact: ReadonlyMap<string, readonly string[]>;
}

/** What all the build files of a repository say. */
export async function readBuilds(project: Project): Promise<Builds> {
  const read = <T>(kind: keyof typeof BUILD_FILES, parse: (text: string) => T) =>
    project.manifests(project.matching(BUILD_FILES[kind]), parse);
  const build = emptyBuild();
  const configures = await read('autoconf', configuredHeadersIn);
  for (const header of [...configures.values()].flat()) build.generated.push(header);
  readMakefiles(build, await read('make', parseMakefile), new Set([...configures.keys()].map((it) => folderOf(it))));
  readCmake(build, await read('cmake', parseCmake));
  readBazel(build, await read('bazel', callsIn));
  for (const [path, calls] of await read('meson', callsIn)) readMeson(build, path, calls);

  const exact = new Map<string, string[]>();
  for (const [path, lines] of await read('flags', (text) => text.split('\n').map((line) => line.trim()))) {
    const folders = includeFlagsIn(lines).flatMap((flag) => placeOf(flag.trim(), folderOf(path)) ?? []);
    exact.set(folderOf(path), folders);
  }
  for (const [path, entries] of await read('commands', (text): unknown => JSON.parse(text)))
    for (const [file, folders] of searchPathsIn(path, entries, project)) {
      exact.set(file, folders);
      // The database has no entries for headers, which get the paths of whatever includes them.
      addFolders(build, folders, '.', { scope: file, reach: 'shared' });
    }
  return { ...build, exact };
}
