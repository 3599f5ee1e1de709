import { folderOf, joinPath } from '../../../../src/sdk/index.js';
import type { Project } from '../../resolving/project.js';
import { type FilesUnder, type Module, moduleName } from './module.js';
import type { PackageManifest, Target } from './package-manifest.js';

const SOURCES = ['Sources', 'Source', 'src', 'srcs'];
const homesOf = ({ kind }: Target) =>
  kind === 'testTarget' ? ['Tests', ...SOURCES] : kind === 'plugin' ? ['Plugins'] : SOURCES;

/** The modules of one Package.swift. */
export function packageModules(
  manifest: string,
  stated: PackageManifest,
  project: Project,
  under: FilesUnder,
): Module[] {
  const root = folderOf(manifest);
  const existing = (routes: string[]) => routes.map((it) => joinPath(root, it)).find((it) => project.folders.has(it!));

  function folderFor(target: Target): string | undefined {
    if (target.path !== undefined) return joinPath(root, target.path);
    const homes = homesOf(target);
    const isOnly = () => stated.targets.every((other) => other.name === target.name || homesOf(other)[0] !== homes[0]);
    // The only target of its kind needs no folder of its own.
    return existing(homes.map((home) => `${home}/${target.name}`)) ?? (isOnly() ? existing([homes[0]!]) : undefined);
  }

  const modules = stated.targets.flatMap((target): Module[] => {
    const folder = target.kind === 'binaryTarget' ? undefined : folderFor(target);
    if (folder === undefined) return [];
    const filesOf = (routes: readonly string[]) => routes.flatMap((route) => under(joinPath(folder, route)));
    const excluded = new Set(filesOf(target.exclude));
    const files = filesOf(target.sources ?? ['.']).filter((path) => !excluded.has(path));
    const isLibrary = target.kind === 'target' || target.kind === 'systemLibrary';
    return [{ name: moduleName(target.name), manifest, isLibrary, files }];
  });
  if (!stated.computesTargets && stated.targets.length > 0) return modules;

  // What the manifest computes is taken from the folders where targets lie by default.
  const claimed = new Set(modules.flatMap(({ files }) => files));
  const byDefault = [...SOURCES, 'Tests'].flatMap((home) => {
    const folder = joinPath(root, home)!;
    const inner = under(folder).map((path) => path.slice(folder.length + 1).split('/'));
    const names = new Set(inner.flatMap(([name, ...rest]) => (rest.length > 0 ? name! : [])));
    return Array.from(names, (name) => ({
      name: moduleName(name),
      manifest,
      isLibrary: home !== 'Tests',
      files: under(joinPath(folder, name)),
    }));
  });
  return [...modules, ...byDefault.filter(({ files }) => !files.some((path) => claimed.has(path)))];
}
