import { append, baseName, folderOf, foldersAbove, isTestData, joinPath } from '../../../../src/sdk/index.js';
import type { Project } from '../../resolving/project.js';
import { remembered } from '../../resolving/remembered.js';
import type { Fact } from '../../resolving/resolver.js';

const LOCKED_GEM = /^ {4}([\w.-]+) \(/gm;

/** Gems, files and constants spell one name in different ways: `rack-test`, `rack/test` and `Rack::Test`. */
export const folded = (name: string) => name.toLowerCase().replace(/::|[-_/]/g, '');

export interface Gem {
  readonly name: string;
  /** Of its gemspec. */
  readonly path: string;
  readonly folders: readonly string[];
}

export interface Layout {
  readonly gems: readonly Gem[];
  /** The folded names of the gems that manifests depend on, other than those that lie here. */
  readonly dependencies: ReadonlySet<string>;
  /** The folders with a Gemfile or a gemspec above a file, nearest first, and then the repository's. */
  rootsOf(path: string): string[];
  /** The folders of a file's load path, in groups. The order within a group is not known. */
  loadPathOf(path: string): string[][];
}

export async function readLayout(project: Project, code: readonly string[], facts: readonly Fact[]): Promise<Layout> {
  const stated = new Map<string, Fact[]>();
  for (const fact of facts) if (fact.kind !== 'path') append(stated, `${fact.kind} ${fact.path}`, fact);
  const statedIn = (path: string, kind: string) => stated.get(`${kind} ${path}`) ?? [];
  const folderIn = (base: string, { name, form, path }: Fact) =>
    name.startsWith('/') ? [] : (joinPath(form === 'file' ? folderOf(path) : base, name) ?? []);

  const manifests = code.filter((path) => /(^|\/)Gemfile$|\.gemspec$/.test(path));
  const gems = manifests
    .filter((path) => path.endsWith('.gemspec'))
    .map((path): Gem => {
      const folders = statedIn(path, 'require_path').flatMap((fact) => folderIn(folderOf(path), fact));
      const name = statedIn(path, 'gem_name')[0]?.name ?? baseName(path).replace(/\.gemspec$/, '');
      return { name, path, folders: folders.length > 0 ? folders : [joinPath(folderOf(path), 'lib')!] };
    });
  const gemFolders = new Map<string, string[]>();
  for (const { path, folders } of gems) for (const folder of folders) append(gemFolders, folderOf(path), folder);
  const libraryOf = (root: string) => gemFolders.get(root) ?? [joinPath(root, 'lib')!];

  const roots = new Set(['.', ...manifests.map((path) => folderOf(path))]);
  const rootsOf = remembered(
    (path: string) => folderOf(path),
    (path) => foldersAbove(path).filter((it) => roots.has(it)),
  );
  const editsIn = (path: string) => statedIn(path, 'load_path').flatMap((fact) => folderIn(rootsOf(path)[0]!, fact));

  // A helper or a Rakefile edits the load path for the other files of its project, and Rails adds each folder in `app`.
  const added = new Map<string, string[]>();
  for (const path of code) {
    const root = rootsOf(path)[0]!;
    const pathGems = statedIn(path, 'gem_folder').flatMap((fact) => folderIn(folderOf(path), fact));
    const inApp = foldersAbove(path).filter((folder) => folderOf(folder) === joinPath(root, 'app'));
    for (const folder of [...editsIn(path), ...pathGems.flatMap(libraryOf), ...inApp]) append(added, root, folder);
  }
  const groupsAt = remembered(String, (root: string) => [
    libraryOf(root),
    ['test', 'spec'].map((name) => joinPath(root, name)!),
    [...new Set(added.get(root))],
  ]);
  const ofOtherGems = gems.filter(({ path }) => !isTestData(path)).flatMap(({ folders }) => folders);

  const locks = await project.manifests(project.matching(/(^|\/)(Gemfile\.lock|gems\.locked)$/), (text) =>
    Array.from(text.matchAll(LOCKED_GEM), (match) => match[1]!),
  );
  const wanted = [...[...locks.values()].flat(), ...facts.flatMap(({ kind, name }) => (kind === 'gem' ? name : []))];
  const own = new Set(gems.map(({ name }) => folded(name)));
  return {
    gems,
    dependencies: new Set(
      wanted.flatMap((name) => [name, name.replace(/^ruby-|-ruby$/, '')].map(folded)).filter((name) => !own.has(name)),
    ),
    rootsOf,
    loadPathOf: (path) => [editsIn(path), ...rootsOf(path).flatMap(groupsAt), ofOtherGems],
  };
}
