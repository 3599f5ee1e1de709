import { append, folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import type { Project } from '../../resolving/project.js';
import { remembered } from '../../resolving/remembered.js';
import { type BuildFile, parseBuildFile, projectName } from './msbuild.js';

const SHARED_FILES = ['Directory.Build.props', 'Directory.Build.targets'];

/** The .NET projects of a repository. Each is known by its folder, and the files outside them all by ''. */
export interface Projects {
  of(path: string): string;
  /** The names that its build files import into every file of a project. */
  usingsOf(project: string): string[];
  /** Whether one project's code may use another's: it refers to it, directly or not, or that cannot be told. */
  sees(project: string, other: string): boolean;
}

export async function readProjects(repository: Project): Promise<Projects> {
  const files = await repository.manifests(repository.matching(/\.(csproj|props|targets)$/), parseBuildFile);
  const inFolder = new Map<string, string[]>();
  const named = new Map<string, string[]>();
  for (const [path, { names }] of files) {
    if (!path.endsWith('.csproj')) continue;
    append(inFolder, folderOf(path), path);
    for (const name of [projectName(path), ...names]) append(named, name, folderOf(path));
  }
  const of = remembered(
    (path: string) => folderOf(path),
    (path) => foldersAbove(path).find((folder) => inFolder.has(folder)) ?? '',
  );

  /** A project's own files, the nearest of each shared one, and all that these import. */
  function buildFilesOf(project: string): [string, BuildFile][] {
    const nearest = (name: string, folders: string[]) =>
      repository.firstExisting(folders.map((it) => joinPath(it, name)));
    const own = inFolder.get(project) ?? [];
    const paths = new Set([...own, ...SHARED_FILES.map((name) => own[0] && nearest(name, foldersAbove(own[0])))]);
    for (const path of paths)
      for (const route of files.get(path!)?.imports ?? []) {
        const above = route.includes('FileAbove') && SHARED_FILES.find((name) => route.includes(name));
        paths.add(above ? nearest(above, foldersAbove(path!).slice(1)) : joinPath(folderOf(path!), route));
      }
    return [...paths].flatMap((path) => (files.has(path!) ? [[path!, files.get(path!)!]] : []));
  }

  /** '' stands for any project, where a property or a wildcard hides which is meant. */
  const referencesOf = remembered(String, (project: string) =>
    buildFilesOf(project).flatMap(([path, { references, compiles }]) => [
      ...references.flatMap((name) => (/[$@*]/.test(name) ? '' : (named.get(name) ?? []))),
      ...compiles.map((route) =>
        route.includes('$') ? '' : of(joinPath(folderOf(path), `${route}/_`) ?? '_') || project,
      ),
    ]),
  );

  const seenFrom = remembered(String, (project: string) => {
    const seen = new Set([project]);
    for (const next of seen) for (const other of referencesOf(next)) seen.add(other);
    return seen;
  });

  return {
    of,
    usingsOf(project) {
      const all = buildFilesOf(project).map(([, file]) => file);
      const removed = new Set(all.flatMap(({ removedUsings }) => removedUsings));
      return all.flatMap(({ usings }) => usings).filter((name) => !removed.has(name));
    },
    sees: (project, other) => other === '' || seenFrom(project).has(other) || seenFrom(project).has(''),
  };
}
