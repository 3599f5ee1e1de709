import { append, folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import { ambiguous, EXTERNAL, type MakeResolver, type Resolution, unresolved } from '../../resolving/resolver.js';
import { embedded } from './embeds.js';
import { parseGoMod } from './go-mod.js';

export const makeResolver: MakeResolver = async (project, code) => {
  const manifests = await project.manifests(project.matching(/(^|\/)go\.(mod|work)$/), parseGoMod);
  const packages = [...manifests].flatMap(([path, { module: name }]) => (name ? [{ name, path }] : []));
  const modules = new Map<string, string[]>();
  for (const { name, path } of packages) append(modules, name, folderOf(path));
  const members = code.map((path) => ({
    package: `go:${folderOf(path)}`,
    path,
    exported: !path.endsWith('_test.go'),
    implicit: true,
  }));
  const importable = new Set(members.filter(({ exported }) => exported).map((it) => it.package));
  const inFolder = (folder: string | undefined): Resolution | undefined =>
    importable.has(`go:${folder}`) ? { resolution: 'resolved', target_package: `go:${folder}` } : undefined;
  const nearest = (path: string, name: string) =>
    project.firstExisting(foldersAbove(path).map((folder) => joinPath(folder, name)));

  /** The folders here that a module may be, to a file under these manifests. A go.work's `replace` comes first. */
  function rootsOf(module: string, work: string | undefined, own: string | undefined): string[] {
    const required = manifests.get(own!)?.requires.get(module);
    for (const manifest of [work, own]) {
      const stated = manifests.get(manifest!)?.replaces.filter((it) => it.module === module) ?? [];
      const { by } = stated.find(({ version }) => version === required) ?? stated.find(({ version }) => !version) ?? {};
      if (by === undefined) continue;
      if (by.startsWith('.')) return [joinPath(folderOf(manifest!), by) ?? []].flat();
      return modules.get(by) ?? [];
    }
    return modules.get(module) ?? [];
  }

  return {
    packages,
    members,
    resolve(fact) {
      if (fact.form === 'glob') return embedded(project, fact);
      const { path, name } = fact;
      if (name.startsWith('.')) return inFolder(joinPath(folderOf(path), name)) ?? unresolved('no such package');
      const [work, own] = [nearest(path, 'go.work'), nearest(path, 'go.mod')];
      let failure: Resolution | undefined;
      for (const module of foldersAbove(`${name}/`).slice(0, -1)) {
        const roots = rootsOf(module, work, own);
        if (roots.length === 0) {
          if (manifests.get(own!)?.requires.has(module)) failure ??= EXTERNAL;
          continue;
        }
        const root = roots.length === 1 ? roots[0] : foldersAbove(path).find((folder) => roots.includes(folder));
        if (root === undefined) return ambiguous(roots);
        const rest = name.slice(module.length + 1);
        const folder = joinPath(root, rest);
        const found = inFolder(folder);
        // A folder with a go.mod of its own is no part of the module around it.
        if (found && nearest(joinPath(folder!, 'go.mod')!, 'go.mod') === nearest(joinPath(root, 'go.mod')!, 'go.mod'))
          return found;
        if (found) failure ??= unresolved('its folder belongs to a module of another name');
        // `module/v2` is another module.
        failure ??= /^v\d+(\/|$)/.test(rest) ? EXTERNAL : unresolved('its module is here, but has no such package');
      }
      const isStandard = !name.split('/')[0]!.includes('.');
      return (
        failure ??
        (isStandard || manifests.has(own!) ? EXTERNAL : unresolved('no go.mod says what the packages here are called'))
      );
    },
  };
};
