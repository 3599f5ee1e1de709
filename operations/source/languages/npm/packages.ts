import { append, folderOf, foldersAbove, joinPath, own } from '../../../../src/sdk/index.js';
import { matcherOf } from '../../resolving/globs.js';
import { asTable, asText, asTexts, type Table } from '../../resolving/manifest-values.js';
import type { Project } from '../../resolving/project.js';
import { remembered } from '../../resolving/remembered.js';
import { ambiguous, type Resolution } from '../../resolving/resolver.js';
import { parseJson } from './tsconfig.js';

const DEPENDENCIES = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];

export interface NpmPackage {
  readonly folder: string;
  readonly name: string | undefined;
  readonly manifest: Table;
}

export function splitSpecifier(specifier: string): [name: string, subpath: string] | undefined {
  const match = /^((?:@[\w.-]+\/)?\w[\w.-]*)(\/.*)?$/s.exec(specifier);
  return match ? [match[1]!, `.${match[2] ?? ''}`] : undefined;
}

function workspaceMatcher(root: string, globs: readonly string[]): (folder: string) => boolean {
  const [included, excluded] = [false, true].map((negated) => {
    const some = globs.filter((glob) => glob.startsWith('!') === negated);
    return matcherOf(some.flatMap((glob) => joinPath(root, glob.replace(/^!/, '')) ?? []));
  });
  return (folder) => folder === root || (included?.(folder) === true && excluded?.(folder) === false);
}

export type NpmPackages = Awaited<ReturnType<typeof readNpmPackages>>;

/** Every package.json, and which of them a package manager would link to which. */
export async function readNpmPackages(project: Project) {
  const byFolder = new Map<string, NpmPackage>();
  const byName = new Map<string | undefined, NpmPackage[]>();
  const workspaces = new Map<string, (folder: string) => boolean>();
  for (const [path, manifest] of await project.manifests(project.matching(/(^|\/)package\.json$/), parseJson)) {
    const found = { folder: folderOf(path), name: asText(manifest.name), manifest };
    byFolder.set(found.folder, found);
    append(byName, found.name, found);
    const globs = asTexts(asTable(manifest.workspaces).packages ?? manifest.workspaces);
    if (globs.length > 0) workspaces.set(found.folder, workspaceMatcher(found.folder, globs));
  }
  const pnpm = project.matching(/(^|\/)pnpm-workspace\.yaml$/);
  for (const [path, file] of pnpm.length > 0 ? await project.manifests(pnpm, (await import('./yaml.js')).parse) : [])
    workspaces.set(folderOf(path), workspaceMatcher(folderOf(path), asTexts(asTable(file).packages)));

  /** The packages that hold a file, the nearest first. */
  const above = remembered(folderOf, (file: string) =>
    foldersAbove(file).flatMap((folder) => byFolder.get(folder) ?? []),
  );

  /** The nearest declaration of a dependency above a file. */
  function dependency(file: string, name: string): { folder: string; range: string } | undefined {
    for (const { folder, manifest } of above(file))
      for (const section of DEPENDENCIES) {
        const declared = own(asTable(manifest[section]), name);
        const [range] = declared === undefined ? [] : asTexts(declared);
        if (range !== undefined) return { folder, range };
      }
    return undefined;
  }

  /** The package here that a name means to a file: its own, one that it links to by path, or one of its workspace. */
  function linked(file: string, name: string): NpmPackage | Resolution | undefined {
    const [nearest] = above(file);
    if (nearest?.name === name) return nearest;
    const { folder, range = '' } = dependency(file, name) ?? {};
    const path = /^(?:file:|link:|portal:|workspace:(?=\.))(.*)$/.exec(range)?.[1];
    if (path !== undefined) return byFolder.get(joinPath(folder!, path) ?? '');
    // `npm:` always means the registry, and `workspace:other@1` gives a package here another name.
    if (range.startsWith('npm:')) return undefined;
    const namesakes = byName.get(/^workspace:(@?[^@]+)@/.exec(range)?.[1] ?? name);
    if (!namesakes) return undefined;
    const isMember = foldersAbove(file)
      .map((it) => workspaces.get(it))
      .find(Boolean);
    const members = namesakes.filter((it) => isMember?.(it.folder));
    return members.length > 1 ? ambiguous(members.map((it) => it.folder)) : members[0];
  }

  const keyOf = (file: string, name: string) => `${folderOf(file)}\0${name}`;
  return { byFolder, above, dependency: remembered(keyOf, dependency), linked: remembered(keyOf, linked) };
}
