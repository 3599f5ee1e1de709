import { append, baseName, folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import { asTable, asText, type Table } from '../../resolving/manifest-values.js';
import type { Project } from '../../resolving/project.js';
import { crateName, isUnpublished } from './cargo-manifest.js';

const ROOT_FILE = /^(build\.rs|src\/(lib|main)\.rs|(src\/bin|tests|examples|benches)\/[^/]+(\.rs|\/main\.rs))$/;
/** For each kind of target, the key that stops Cargo from finding it by its place. */
const DISCOVERY_KEYS = { bin: 'autobins', test: 'autotests', example: 'autoexamples', bench: 'autobenches' };

/** Whether Cargo takes a file for a crate's root by its place alone. `within` is its path from the manifest's folder. */
function isDiscovered(within: string, manifest: Table): boolean {
  const [, key] = Object.entries(DISCOVERY_KEYS).find(([kind]) => within.replace(/^src\//, '').startsWith(kind)) ?? [];
  const isTurnedOff = key !== undefined && asTable(manifest.package)[key] === false;
  return ROOT_FILE.test(within) && !isTurnedOff;
}

/** The packages that the manifests declare, and the files at which their crates start. */
export function findCrates(project: Project, code: readonly string[], manifests: ReadonlyMap<string, Table>) {
  const packages: { name: string; path: string; isPrivate: boolean }[] = [];
  /** The root file of each library, by its crate's name and by its manifest's path. */
  const libraries = new Map<string, string[]>();
  const libraryOf = new Map<string, string | undefined>();
  const roots = new Set<string>();
  for (const [path, manifest] of manifests) {
    const fileAt = (written: unknown) => project.firstExisting([joinPath(folderOf(path), asText(written) ?? '')]);
    const name = crateName(manifest);
    const library = fileAt(asTable(manifest.lib).path ?? 'src/lib.rs');
    if (name) packages.push({ name, path, isPrivate: isUnpublished(path, manifests) });
    if (name && library) append(libraries, name, library);
    libraryOf.set(path, library);
    const targets = Object.keys(DISCOVERY_KEYS).flatMap((kind) => [manifest[kind]].flat());
    for (const root of [library, ...targets.map((target) => fileAt(asTable(target).path))]) if (root) roots.add(root);
  }

  /** The path of the manifest nearest above each file. */
  const owners = new Map<string, string>();
  for (const path of code) {
    const folder = foldersAbove(path).find((it) => manifests.has(joinPath(it, 'Cargo.toml')!));
    if (folder === undefined) {
      if (/^(lib|main)\.rs$/.test(baseName(path))) roots.add(path);
      continue;
    }
    const owner = joinPath(folder, 'Cargo.toml')!;
    owners.set(path, owner);
    if (isDiscovered(folder === '.' ? path : path.slice(folder.length + 1), manifests.get(owner)!)) roots.add(path);
  }
  return { packages, libraries, libraryOf, roots, owners };
}
