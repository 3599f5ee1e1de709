import { folderOf, joinPath } from '../../../../src/sdk/index.js';
import { asTexts } from '../../resolving/manifest-values.js';
import type { Project } from '../../resolving/project.js';
import { remembered } from '../../resolving/remembered.js';
import { type MakeResolver, oneOf } from '../../resolving/resolver.js';
import { readFrameworks } from './frameworks.js';
import { governing } from './governing.js';
import { loadResolvers } from './loads/resolve.js';
import { moduleResolver, type Workspace } from './modules.js';
import { targetsOf } from './package-maps.js';
import { readNpmPackages, splitSpecifier } from './packages.js';
import { readTsconfigs } from './tsconfig.js';

async function readWorkspace(project: Project): Promise<Workspace> {
  const packages = await readNpmPackages(project);
  const configs = await readTsconfigs(project, (from, specifier) => {
    const [name, subpath = '.'] = splitSpecifier(specifier) ?? [];
    const found = name && packages.linked(from, name);
    if (!found || !('folder' in found)) return [];
    const exported = targetsOf(found.manifest.exports, subpath, ['require', 'types', 'node']);
    const stated = [...exported, ...(subpath === '.' ? asTexts(found.manifest.tsconfig) : [])];
    return [...stated.filter((it) => it.endsWith('.json')), subpath].map((it) => joinPath(found.folder, it));
  });
  const dependsOn = (file: string, name: string) => packages.dependency(file, name) !== undefined;
  const frameworkOf = remembered(folderOf, await readFrameworks(project, packages.byFolder.keys(), dependsOn));
  return { project, ...packages, ...governing(configs), frameworkOf };
}

export const makeResolver: MakeResolver = async (project, code, facts) => {
  const workspace = await readWorkspace(project);
  const { byFolder, above, frameworkOf } = workspace;
  const moduleNamed = moduleResolver(workspace);
  const loaders = await loadResolvers(workspace, facts);
  return {
    packages: [...byFolder.values()].flatMap(({ name, folder, manifest }) =>
      name ? [{ name, path: joinPath(folder, 'package.json')!, isPrivate: manifest.private === true }] : [],
    ),
    members: code.flatMap((path) => {
      const [owner] = above(path);
      const implicit = frameworkOf(path)?.hasAutoImports === true;
      return owner ? [{ package: `npm:${owner.folder}`, path, exported: true, implicit }] : [];
    }),
    resolve(fact) {
      const { path, name, form, detail } = fact;
      if (loaders.has(form)) return loaders.get(form)!(fact);
      if (form === 'file')
        return (
          oneOf([project.firstExisting([joinPath(folderOf(path), name)])]) ?? moduleNamed(path, `./${name}`, 'type')
        );
      // webpack's loaders stand before the name, and Vite's options after it.
      return moduleNamed(path, name.replace(/^(?!\.)(.*!)/s, '').replace(/\?.*$/s, ''), detail);
    },
  };
};
