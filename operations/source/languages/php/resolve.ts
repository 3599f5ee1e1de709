import { append, folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import { remembered } from '../../resolving/remembered.js';
import {
  EXTERNAL,
  type Fact,
  type MakeResolver,
  oneOf,
  type Resolution,
  unresolved,
} from '../../resolving/resolver.js';
import { lists, parseComposer, placesOf } from './composer.js';
import { keyOf, namespaceOf, qualified } from './names.js';

const STAND_INS = /^(?:.*?\/)??_?(fixtures?|stubs?|testdata|polyfill[\w-]*)\//i;
const TESTS = /^(?:.*?\/)??tests?\//;
const isVendored = (path: string) => /(^|\/)vendor\//.test(path);

/** A fixture, a stub or a polyfill stands in for code that is elsewhere. Only nearby files mean one, or a test's. */
function isInSight(file: string, user: string): boolean {
  const folder = STAND_INS.exec(file)?.[0] ?? '';
  const installedIn = /^(.*\/)vendor\//.exec(file)?.[1] ?? '';
  const around = [folder.replace(/[^/]*\/$/, '') || folder, installedIn, TESTS.exec(file)?.[0] ?? ''];
  return around.every((start) => user.startsWith(start));
}

export const makeResolver: MakeResolver = async (project, _code, facts) => {
  const manifests = await project.manifests(project.matching(/(^|\/)composer\.json$/), parseComposer);
  const declarations = new Map<string, string[]>();
  const namespaces = new Map<string, Fact>();
  for (const fact of facts) {
    const { kind, form, scope, name, path } = fact;
    if (kind === 'class' || kind === 'symbol') append(declarations, keyOf(form, qualified(scope, name)), path);
    if (kind === 'package') namespaces.set(`${name} ${path}`, fact);
  }
  const declaredHere = new Set(Array.from(namespaces.values(), ({ name }) => name));
  const withParents = new Set(
    [...declaredHere].flatMap((name) => name.split('\\').map((_, at, all) => all.slice(0, at + 1).join('\\'))),
  );

  const manifestsAbove = remembered(
    (path: string) => folderOf(path),
    (path) =>
      foldersAbove(path).flatMap((folder) => [joinPath(folder, 'composer.json')!].filter((it) => manifests.has(it))),
  );

  /** The files among `declaring` that a manifest loads for a name. With none, as for an alias, PSR still says which. */
  function loadedBy(manifest: string, name: string, form: string, declaring: readonly string[]): string[] {
    const composer = manifests.get(manifest)!;
    const listed = declaring.filter((file) => lists(file, composer, manifest));
    const placed = form === 'plain' ? project.firstExisting(placesOf(name, composer, manifest)) : undefined;
    return listed.length === 0 && placed && (declaring.length === 0 || declaring.includes(placed)) ? [placed] : listed;
  }

  /** The file's own manifests decide, then that of each file that declares the name, and then the declarations alone. */
  function filesOf(name: string, form: string, path: string): readonly string[] {
    const declaring = declarations.get(keyOf(form, name)) ?? [];
    if (declaring.includes(path)) return [path];
    for (const manifest of manifestsAbove(path)) {
      const loaded = loadedBy(manifest, name, form, declaring);
      if (loaded.length > 0) return loaded;
    }
    const inSight = declaring.filter((file) => isInSight(file, path));
    const loaded = inSight.filter((file) =>
      manifestsAbove(file).some((it) => loadedBy(it, name, form, [file]).length > 0),
    );
    return loaded.length > 0 ? loaded : inSight;
  }

  /** Another package may share a namespace, but hardly one that has its own folder here. */
  function isMissing(name: string, path: string): boolean {
    const above = manifestsAbove(path);
    const isMapped = above.some((it) => manifests.get(it)!.prefixes.some(({ prefix }) => name.startsWith(prefix)));
    return declaredHere.has(namespaceOf(name)) && (isMapped || above.length === 0);
  }

  function resolveName({ kind, name, form, scope, detail, path }: Fact): Resolution | undefined {
    const files = (detail === 'bare' ? [qualified(scope, name), name] : [name])
      .map((full) => filesOf(full, form, path))
      .find((found) => found.length > 0);
    if (files) return kind === 'path' && files[0] === path ? undefined : oneOf(files);
    if (kind === 'import' && form === 'plain' && withParents.has(name))
      return { resolution: 'resolved', target_package: `php:${name}` };
    // Most names of the global namespace are PHP's own.
    if (kind === 'path' && !name.includes('\\')) return undefined;
    return isMissing(name, path) ? unresolved('its namespace is here, but does not declare it') : EXTERNAL;
  }

  /** PHP looks for a bare path in the working folder, which is taken to be the project's, and beside the file. */
  function resolveFile({ name, form, path }: Fact): Resolution {
    if (/^(\/|\w+:)/.test(name)) return EXTERNAL;
    const [manifest] = manifestsAbove(path);
    const root = manifest ? folderOf(manifest) : '.';
    const places = (form === 'file' ? [folderOf(path)] : [folderOf(path), root]).map((folder) =>
      joinPath(folder, name),
    );
    const found = oneOf(places.filter((place) => project.files.has(place!)));
    if (found) return found;
    const vendor = `${joinPath(root, manifests.get(manifest!)?.vendorFolder ?? 'vendor')}/`;
    const isInstalled = isVendored(name) || places.some((place) => place === undefined || place.startsWith(vendor));
    return isInstalled ? EXTERNAL : unresolved(form === 'file' ? 'no such file' : 'it depends on include_path');
  }

  const named = [...manifests].flatMap(([path, { name }]) => (name ? [{ name, path }] : []));
  const declared = Array.from(namespaces.values(), (fact) => ({ name: fact.name, path: fact.path, fact }));
  return {
    packages: [...named, ...declared].filter(({ path }) => !isVendored(path) && !/(^|\/)fixtures\//i.test(path)),
    resolve: (fact) => (fact.form === 'file' || fact.form === 'include' ? resolveFile(fact) : resolveName(fact)),
  };
};
