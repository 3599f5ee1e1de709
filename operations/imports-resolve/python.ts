import { baseName, folderOf, foldersAbove, joinPath } from '../shared/path-parts.js';
import { foldersOf } from '../shared/typed-paths.js';
import { EXTERNAL, type MakeResolver, oneOf, type Resolution, unresolved } from './project.js';

const ENDINGS = ['/__init__.py', '.py', '/__init__.pyi', '.pyi'];

export const python: MakeResolver = (project, code) => {
  const folders = foldersOf(code);
  const isPackage = (folder: string) =>
    folder !== '.' && project.first([`${folder}/__init__.py`, `${folder}/__init__.pyi`]) !== undefined;
  const projects = ['.', ...project.named(/(^|\/)(pyproject\.toml|setup\.(py|cfg))$/).map((path) => folderOf(path))];
  const roots = new Set(
    projects
      .flatMap((folder) => [folder, joinPath(folder, 'src')!])
      .filter((it) => it === '.' || (folders.has(it) && !isPackage(it))),
  );

  /** What Python puts first on the path: the folder of a script, or that above a file's outermost package. */
  const ownRoot = (path: string) => foldersAbove(path).find((folder) => !isPackage(folder))!;

  function moduleIn(root: string, parts: readonly string[]): string | undefined {
    const path = joinPath(root, parts.join('/'))!;
    return project.first(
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

  // A package is named from a project's root or a `src`, since a namespace package has no __init__.py to start from.
  const packages = new Map<string, string>();
  for (const path of code) {
    const folder = folderOf(path);
    const root = foldersAbove(path).find((it) => roots.has(it))!;
    const base = baseName(ownRoot(path)) === 'src' ? ownRoot(path) : root;
    const parts = (folder === base ? path.replace(/\.\w+$/, '') : folder)
      .slice(base === '.' ? 0 : base.length + 1)
      .split('/');
    if (
      parts.every((part) => /^[\p{L}_][\p{L}\p{N}_]*$/u.test(part)) &&
      (!packages.has(parts.join('.')) || baseName(path) === '__init__.py')
    )
      packages.set(parts.join('.'), path);
  }

  return {
    packages: Array.from(packages, ([name, path]) => ({ name, path })),
    resolve({ path, name, form }) {
      const dots = /^\.*/.exec(name)![0].length;
      const parts = name.slice(dots).split('.').filter(Boolean);
      const isMember = form === 'member';
      if (dots > 0)
        return inRoots(foldersAbove(path).slice(dots - 1, dots), parts, isMember) ?? unresolved('no such module');
      const near = foldersAbove(path)
        .flatMap((folder) => [folder, joinPath(folder, 'src')!])
        .filter((it) => roots.has(it));
      // A namespace package's folder is not on the path, so its modules do not hide those of the standard library.
      const own =
        isPackage(folderOf(path)) || !near.some((root) => baseName(root) === 'src' && path.startsWith(`${root}/`))
          ? [ownRoot(path)]
          : [];
      for (const some of [own, near, [...roots]]) {
        const found = inRoots(some, parts, isMember);
        if (found) return found;
      }
      const top = (root: string) => moduleIn(root, parts.slice(0, 1));
      return [...own, ...roots].some(top) ? unresolved('its package is here, but has no such module') : EXTERNAL;
    },
  };
};
