import { append } from '../shared/lists.js';
import { folderOf, foldersAbove, joinPath } from '../shared/path-parts.js';
import { ambiguous, EXTERNAL, type MakeResolver, unresolved } from './project.js';

const moduleOf = (text: string) => /^[ \t]*module[ \t]+"?([^\s"]+)/m.exec(text)?.[1];

export const go: MakeResolver = async (project, code) => {
  const manifests = await project.manifests(project.named(/(^|\/)go\.mod$/), moduleOf);
  const packages = [...manifests].flatMap(([path, name]) => (name ? [{ name, path }] : []));
  const modules = new Map<string, string[]>();
  for (const { name, path } of packages) append(modules, name, folderOf(path));
  const members = code.map((path) => ({
    package: `go:${folderOf(path)}`,
    path,
    exported: !path.endsWith('_test.go'),
    implicit: true,
  }));
  const importable = new Set(members.filter(({ exported }) => exported).map((it) => it.package));

  return {
    packages,
    members,
    resolve({ path, name }) {
      const inFolder = (folder: string | undefined) =>
        importable.has(`go:${folder}`)
          ? ({ resolution: 'resolved', target_package: `go:${folder}` } as const)
          : undefined;
      if (name.startsWith('.')) return inFolder(joinPath(folderOf(path), name)) ?? unresolved('no such package');
      const module = foldersAbove(`${name}/`).find((prefix) => modules.has(prefix));
      if (module === undefined) {
        const isStandard = !name.split('/')[0]!.includes('.');
        const hasModule = foldersAbove(path).some((folder) => manifests.has(joinPath(folder, 'go.mod')!));
        return isStandard || hasModule ? EXTERNAL : unresolved('no go.mod says what the packages here are called');
      }
      const roots = modules.get(module)!;
      const root = roots.length === 1 ? roots[0] : foldersAbove(path).find((folder) => roots.includes(folder));
      if (root === undefined) return ambiguous(roots);
      const rest = name.slice(module.length + 1);
      // `module/v2` is another module.
      return (
        inFolder(joinPath(root, rest)) ??
        (/^v\d+(\/|$)/.test(rest) ? EXTERNAL : unresolved('its module is here, but has no such package'))
      );
    },
  };
};
