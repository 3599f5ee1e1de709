import { append, baseName, folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import { asTable, asText } from '../../resolving/manifest-values.js';
import { EXTERNAL, type MakeResolver, oneOf, type Resolution, unresolved } from '../../resolving/resolver.js';
import { crateName, dependenciesOf, isUnpublished } from './cargo-manifest.js';
import { fileOf, moduleTrees, split } from './modules.js';

const ROOT_FILE = /^(build\.rs|src\/(lib|main)\.rs|(src\/bin|tests|examples|benches)\/[^/]+(\.rs|\/main\.rs))$/;

export const makeResolver: MakeResolver = async (project, code, facts) => {
  const { parse } = await import('smol-toml');
  const manifests = await project.manifests(project.matching(/(^|\/)Cargo\.toml$/), parse);
  // An old name is often a link to the new, and a link is not read.
  const configs = await project.manifests(
    project.matching(/(^|\/)\.cargo\/config(\.toml)?$/).filter((path) => project.files.get(path)!.kind !== 'symlink'),
    parse,
  );
  const packages: { name: string; path: string; isPrivate: boolean }[] = [];
  const libraries = new Map<string, string[]>();
  const libraryOf = new Map<string, string | undefined>();
  const roots = new Set<string>();
  const owners = new Map<string, string>();
  for (const [path, manifest] of manifests) {
    const at = (written: unknown) => project.firstExisting([joinPath(folderOf(path), asText(written) ?? '')]);
    const name = crateName(manifest);
    const library = at(asTable(manifest.lib).path ?? 'src/lib.rs');
    if (name) packages.push({ name, path, isPrivate: isUnpublished(path, manifests) });
    if (name && library) append(libraries, name, library);
    libraryOf.set(path, library);
    const stated = ['bin', 'test', 'example', 'bench'].flatMap((kind) =>
      [manifest[kind]].flat().map((it) => at(asTable(it).path)),
    );
    for (const root of [library, ...stated]) if (root) roots.add(root);
  }
  for (const path of code) {
    const folder = foldersAbove(path).find((it) => manifests.has(joinPath(it, 'Cargo.toml')!));
    if (folder !== undefined) owners.set(path, joinPath(folder, 'Cargo.toml')!);
    const within = path.slice(folder === undefined || folder === '.' ? 0 : folder.length + 1);
    const kind = /^(?:src\/)?(bin|test|example|bench)/.exec(within)?.[1];
    const isFound =
      folder !== undefined &&
      asTable(manifests.get(joinPath(folder, 'Cargo.toml')!)!.package)[
        `auto${kind}${kind === 'bench' ? 'es' : 's'}`
      ] !== false;
    if (folder === undefined ? /^(lib|main)\.rs$/.test(baseName(path)) : isFound && ROOT_FILE.test(within))
      roots.add(path);
  }

  const { crates, places, declaredFile } = moduleTrees(project, roots, facts);
  const dependencies = new Map([...manifests.keys()].map((path) => [path, dependenciesOf(path, manifests, configs)]));
  /** `extern crate a as b` in a crate's root gives the name to all of the crate. */
  const aliases = new Map<string, string>();
  const used = new Set<string>();
  for (const { kind, form, path, name, detail } of facts) {
    if (kind !== 'import' || form !== 'plain') continue;
    if (detail) aliases.set(`${detail} ${path}`, name);
    else if (split(name).length > 1 && split(name)[0] !== split(name).at(-1)) used.add(`${split(name).at(-1)} ${path}`);
  }

  /** Undefined if the path starts at no crate that the file's package depends on. */
  function inDependency(path: string, [first = '', ...rest]: readonly string[]): Resolution | undefined {
    const homes = (places.get(path) ?? []).map(({ root }) => root);
    const name = homes.map((root) => aliases.get(`${first} ${root}`)).find(Boolean) ?? first;
    if (name === 'self' && first !== 'self') return oneOf(homes.map((root) => fileOf(crates.get(root)!, rest)));
    const targets = dependencies.get(owners.get(homes[0]!) ?? owners.get(path)!)?.get(name);
    // A package with no library is no crate to its own code.
    const found = targets?.filter((it) => it !== owners.get(path) || libraryOf.get(it)).map((it) => libraryOf.get(it));
    if (targets?.length === 0) return EXTERNAL;
    if (!found?.length) return undefined;
    return (
      oneOf(found.map((root) => root && fileOf(crates.get(root)!, rest))) ??
      unresolved('its crate is not among the files')
    );
  }

  /** In the 2015 edition, which is the default, a `use` starts at the crate's root. */
  function fromRoot(path: string, parts: readonly string[]): Resolution | undefined {
    const { edition = '2015' } = asTable(manifests.get(owners.get(path)!)?.package);
    const homes = edition === '2015' ? (places.get(path) ?? []) : [];
    return oneOf(homes.map(({ modules }) => (modules.has(parts[0]!) ? fileOf(modules, parts) : undefined)));
  }

  return {
    packages,
    resolve(fact) {
      if (fact.form === 'mod') return oneOf([declaredFile(fact)]) ?? unresolved('no such file');
      const parts = split(fact.name);
      const [first = ''] = parts;
      const local = (places.get(fact.path) ?? []).map(({ modules, path }) => {
        const here = [...path, ...split(fact.scope)];
        const ups = parts.filter((part) => part === 'super').length;
        if (first === 'crate') return fileOf(modules, parts.slice(1));
        if (first === 'self' || first === 'super')
          return fileOf(modules, [
            ...here.slice(0, Math.max(0, here.length - ups)),
            ...parts.slice(ups + Number(first === 'self')),
          ]);
        // By convention a capital starts a type in scope, and never a crate.
        if (/^[A-Z]/.test(first) || modules.has([...here, first].join('::')))
          return fileOf(modules, [...here, ...parts]);
        return undefined;
      });
      if (fact.form === 'absolute') return inDependency(fact.path, parts) ?? fromRoot(fact.path, parts);
      if (fact.kind === 'path' && first !== 'crate') {
        // A module hides a crate of its name, and its `mod` has a row already.
        const found = oneOf(local) ? undefined : inDependency(fact.path, parts);
        if (!found || !used.has(`${first} ${fact.path}`)) return found;
        return found === EXTERNAL ? undefined : unresolved('a `use` in its file may hide the crate of this name');
      }
      return (
        oneOf(local) ??
        inDependency(fact.path, parts) ??
        fromRoot(fact.path, parts) ??
        oneOf((libraries.get(first) ?? []).map((root) => fileOf(crates.get(root)!, parts.slice(1)))) ??
        (/^(crate|self|super)$/.test(first) ? unresolved('no `mod` leads to this file from a crate') : EXTERNAL)
      );
    },
  };
};
