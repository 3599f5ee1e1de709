import { folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import { asTable } from '../../resolving/manifest-values.js';
import {
  EXTERNAL,
  type Fact,
  type MakeResolver,
  oneOf,
  type Resolution,
  unresolved,
} from '../../resolving/resolver.js';
import { dependenciesOf } from './cargo-manifest.js';
import { findCrates } from './crates.js';
import { fileOf, moduleTrees, segmentsOf } from './modules.js';

/** The crates that need no line in Cargo.toml. */
const BUILT_IN = ['std', 'core', 'alloc'];

export const makeResolver: MakeResolver = async (project, code, facts) => {
  const { parse } = await import('smol-toml');
  const manifests = await project.manifests(project.matching(/(^|\/)Cargo\.toml$/), parse);
  // `.cargo/config` is often a link to `config.toml`, and a link is not read.
  const configs = await project.manifests(
    project.matching(/(^|\/)\.cargo\/config(\.toml)?$/).filter((path) => project.files.get(path)!.kind !== 'symlink'),
    parse,
  );
  const { packages, libraries, libraryOf, roots, owners } = findCrates(project, code, manifests);
  const { crates, places, declaredFile } = moduleTrees(project, roots, facts);
  const dependencies = new Map([...manifests.keys()].map((path) => [path, dependenciesOf(path, manifests, configs)]));
  /** `extern crate a as b` in a crate's root gives the name to all of the crate. */
  const aliases = new Map<string, string>();
  /** Each name that a `use` brings into a file, where it may hide a crate. */
  const used = new Set<string>();
  for (const { kind, form, path, name, detail } of facts) {
    if (kind !== 'import' || form !== 'plain') continue;
    if (detail) aliases.set(`${detail} ${path}`, name);
    else if (segmentsOf(name).length > 1 && segmentsOf(name)[0] !== segmentsOf(name).at(-1))
      used.add(`${segmentsOf(name).at(-1)} ${path}`);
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

  /** A missing file gets a row only if it is code, since any other could import nothing. */
  function included({ path, name, detail }: Fact): Resolution | undefined {
    const from = detail ? foldersAbove(path).find((it) => manifests.has(joinPath(it, 'Cargo.toml')!)) : folderOf(path);
    const file = project.firstExisting([from && joinPath(from, name)]);
    return oneOf([file]) ?? (name.endsWith('.rs') ? unresolved('no such file') : undefined);
  }

  return {
    packages,
    resolve(fact) {
      if (fact.form === 'mod') return oneOf([declaredFile(fact)]) ?? unresolved('no such file');
      if (fact.form === 'file') return included(fact);
      const parts = segmentsOf(fact.name);
      const [first = ''] = parts;
      const local = (places.get(fact.path) ?? []).map(({ modules, path }) => {
        const here = [...path, ...segmentsOf(fact.scope)];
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
        const builtIn = BUILT_IN.includes(first) ? EXTERNAL : undefined;
        const found = oneOf(local) ? undefined : (inDependency(fact.path, parts) ?? builtIn);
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
