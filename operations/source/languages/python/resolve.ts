import {
  append,
  baseName,
  folderOf,
  foldersAbove,
  foldersOf,
  isTestData,
  joinPath,
} from '../../../../src/sdk/index.js';
import { eachOf, MAY_BE } from '../../resolving/globs.js';
import { COMPUTED, EXTERNAL, type MakeResolver, oneOf, type Resolution, unresolved } from '../../resolving/resolver.js';
import { PYTHON_MANIFEST, statedPlaces } from './layout.js';

const ENDINGS = ['/__init__.py', '.py', '/__init__.pyi', '.pyi'];
const NO_MODULE = 'its package is here, but has no such module';
const isInit = (path: string) => baseName(path).startsWith('__init__.');

export const makeResolver: MakeResolver = async (project, code) => {
  const folders = foldersOf(code);
  const isPackage = (folder: string) =>
    folder !== '.' && project.firstExisting([`${folder}/__init__.py`, `${folder}/__init__.pyi`]) !== undefined;
  const projects = ['.', ...project.matching(PYTHON_MANIFEST).map((path) => folderOf(path))];
  const stated = await statedPlaces(project);
  const statedRoots = stated.filter(({ name }) => name === '');
  const statedPackages = stated.filter(({ name }) => name !== '').sort((a, b) => b.name.length - a.name.length);
  const roots = new Set([
    ...projects
      .flatMap((folder) => [folder, joinPath(folder, 'src')!])
      .filter((it) => it === '.' || (folders.has(it) && !isPackage(it))),
    ...statedRoots.map(({ folder }) => folder),
  ]);
  /** Roots that hold only packages, and no scripts. */
  const isSource = (root: string) =>
    baseName(root) === 'src' || statedRoots.some(({ home, folder }) => folder === root && home !== root);

  /** What Python puts first on the path: the folder of a script, or that above a file's outermost package. */
  const ownRoot = (path: string) => foldersAbove(path).find((folder) => !isPackage(folder))!;

  function moduleIn(root: string, parts: readonly string[]): string | undefined {
    const path = joinPath(root, parts.join('/'))!;
    return project.firstExisting(
      ENDINGS.filter((ending) => parts.length > 0 || ending.startsWith('/')).map((ending) =>
        joinPath('.', path + ending),
      ),
    );
  }

  /** `from a import b` means the module `a.b` if there is one, and else a name in `a`. */
  function inRoots(some: readonly string[], parts: readonly string[], isMember: boolean): Resolution | undefined {
    const found = (module: readonly string[]) => oneOf(some.map((root) => moduleIn(root, module)));
    return found(parts) ?? (isMember ? found(parts.slice(0, -1)) : undefined);
  }

  /** A manifest may put one package in a folder of any name. */
  function inStatedPackage(parts: readonly string[], isMember: boolean): Resolution | undefined {
    const places = statedPackages.filter(({ name }) => `${parts.join('.')}.`.startsWith(`${name}.`));
    if (places.length === 0) return undefined;
    const { name } = places[0]!;
    const some = places.filter((it) => it.name === name).map(({ folder }) => folder);
    const rest = parts.slice(name.split('.').length);
    return inRoots(some, rest, isMember && rest.length > 0) ?? unresolved(NO_MODULE);
  }

  /** Folders that hold a package, and that only `sys.path` or the environment could put on the path. */
  const strays = new Map<string, string[]>();
  for (const folder of folders) {
    const above = foldersAbove(folder);
    if (isPackage(folder) && !isTestData(`${folder}/`) && !above.some((it) => isPackage(it) || isSource(it)))
      append(strays, baseName(folder), above[0]!);
  }

  // A package is named from a project's root or a `src`, since a namespace package has no __init__.py to start from.
  const packages = new Map<string, string>();
  for (const path of code) {
    const folder = folderOf(path);
    const root = foldersAbove(path).find((it) => roots.has(it))!;
    const base = baseName(ownRoot(path)) === 'src' ? ownRoot(path) : root;
    const below = (inner: string, outer: string) => inner.slice(outer === '.' ? 0 : outer.length + 1).split('/');
    const place = statedPackages.find((it) => it.folder !== '.' && path.startsWith(`${it.folder}/`));
    const parts = place
      ? [...place.name.split('.'), ...below(folder, place.folder).filter(Boolean)]
      : below(folder === base ? path.replace(/\.\w+$/, '') : folder, base);
    if (
      parts.every((part) => /^[\p{L}_][\p{L}\p{N}_]*$/u.test(part)) &&
      (!packages.has(parts.join('.')) || baseName(path) === '__init__.py')
    )
      packages.set(parts.join('.'), path);
  }

  function moduleNamed(path: string, name: string, isMember: boolean): Resolution {
    const dots = /^\.*/.exec(name)![0].length;
    const parts = name.slice(dots).split('.').filter(Boolean);
    if (dots > 0)
      return inRoots(foldersAbove(path).slice(dots - 1, dots), parts, isMember) ?? unresolved('no such module');
    const near = foldersAbove(path)
      .flatMap((folder) => [
        folder,
        joinPath(folder, 'src')!,
        ...statedRoots.flatMap((it) => (it.home === folder ? it.folder : [])),
      ])
      .filter((it) => roots.has(it));
    // A namespace package's folder is not on the path, so its modules do not hide those of the standard library.
    const own =
      isPackage(folderOf(path)) || !near.some((root) => isSource(root) && path.startsWith(`${root}/`))
        ? [ownRoot(path)]
        : [];
    for (const some of [own, near, [...roots]]) {
      const found = inRoots(some, parts, isMember);
      if (found) return found;
    }
    const placed = inStatedPackage(parts, isMember);
    if (placed) return placed;
    const top = (root: string) => moduleIn(root, parts.slice(0, 1));
    if ([...own, ...roots].some(top)) return unresolved(NO_MODULE);
    const isStray = inRoots(strays.get(parts[0]!) ?? [], parts, isMember) !== undefined;
    return isStray ? unresolved('a package of its name is here, but on no known path') : EXTERNAL;
  }

  /** The modules of one package that a name such as `plugins.*` may mean. */
  function modulesLike(path: string, name: string): Resolution | Resolution[] {
    const cut = name.lastIndexOf('.') + 1;
    const home = cut > 0 ? moduleNamed(path, name.slice(0, cut), false) : COMPUTED;
    if (!home.target || !isInit(home.target)) return home === EXTERNAL ? home : COMPUTED;
    const fits = (inside: string) =>
      inside.startsWith(name.slice(cut, -1)) && /^(?!__)\w+(\/__init__)?\.py$/.test(inside);
    const files = project.filesIn(folderOf(home.target), fits).filter((file) => file !== path);
    return files.length > 0 ? eachOf(files, MAY_BE) : COMPUTED;
  }

  return {
    packages: Array.from(packages, ([name, path]) => ({ name, path })),
    resolve({ path, name: written, form, detail }) {
      // From a module's own `__name__`, it takes one more dot to reach its package.
      const name = detail === '__name__' && !isInit(path) ? written.replace(/^\.(?=\.)/, '') : written;
      return form === 'glob' ? modulesLike(path, name) : moduleNamed(path, name, form === 'member');
    },
  };
};
