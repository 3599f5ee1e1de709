import { append } from '../shared/lists.js';
import { baseName, folderOf, foldersAbove, joinPath } from '../shared/path-parts.js';
import { asTable, asText, EXTERNAL, type Fact, type MakeResolver, oneOf, unresolved } from './project.js';

const ROOT_FILE = /^(build\.rs|src\/(lib|main)\.rs|(src\/bin|tests|examples|benches)\/[^/]+(\.rs|\/main\.rs))$/;

/** The file of each module of one crate, by its path. The root's is empty. */
type Modules = Map<string, string>;

const split = (path: string) => path.split('::').filter(Boolean);

export const cargo: MakeResolver = async (project, code, facts) => {
  const manifests = await project.manifests(project.named(/(^|\/)Cargo\.toml$/), (await import('smol-toml')).parse);
  const packages: { name: string; path: string }[] = [];
  const libraries = new Map<string, string[]>();
  const roots = new Set<string>();
  for (const [path, manifest] of manifests) {
    const at = (written: unknown) => project.first([joinPath(folderOf(path), asText(written) ?? '')]);
    const name = asText(asTable(manifest.lib).name ?? asTable(manifest.package).name)?.replaceAll('-', '_');
    const library = at(asTable(manifest.lib).path ?? 'src/lib.rs');
    if (name) packages.push({ name, path });
    if (name && library) append(libraries, name, library);
    const stated = ['bin', 'test', 'example', 'bench'].flatMap((kind) =>
      [manifest[kind]].flat().map((it) => at(asTable(it).path)),
    );
    for (const root of [library, ...stated]) if (root) roots.add(root);
  }
  for (const path of code) {
    const folder = foldersAbove(path).find((it) => manifests.has(joinPath(it, 'Cargo.toml')!));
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

  const declarations = new Map<string, Fact[]>();
  for (const fact of facts) if (fact.form === 'mod') append(declarations, fact.path, fact);
  /** A crate's root, a `mod.rs`, and a file that `#[path]` names keep their modules beside them. */
  const ownsFolder = new Set(roots);
  function declaredFile({ path, name, scope, detail }: Fact): string | undefined {
    const base = ownsFolder.has(path) || baseName(path) === 'mod.rs' ? folderOf(path) : path.replace(/\.rs$/, '');
    const folder = joinPath(detail && !scope ? folderOf(path) : base, split(scope).join('/'))!;
    const file = project.first(
      (detail ? [detail] : [`${name}.rs`, `${name}/mod.rs`]).map((it) => joinPath(folder, it)),
    );
    if (file && detail) ownsFolder.add(file);
    return file;
  }

  const crates = new Map<string, Modules>();
  const places = new Map<string, { modules: Modules; path: string[] }[]>();
  for (const root of roots) {
    const modules: Modules = new Map([['', root]]);
    const seen = new Set([root]);
    crates.set(root, modules);
    for (const queue = [{ file: root, path: [] as string[] }]; queue.length > 0; ) {
      const { file, path } = queue.pop()!;
      append(places, file, { modules, path });
      for (const fact of declarations.get(file) ?? []) {
        const [child, inner] = [declaredFile(fact), [...path, ...split(fact.scope), fact.name]];
        if (child === undefined || seen.has(child)) continue;
        seen.add(child);
        if (!modules.has(inner.join('::'))) modules.set(inner.join('::'), child);
        queue.push({ file: child, path: inner });
      }
    }
  }

  /** The file of the longest module that a path starts with. What it names may be exported again from there. */
  const fileOf = (modules: Modules, parts: readonly string[]): string =>
    modules.get(parts.join('::')) ?? fileOf(modules, parts.slice(0, -1));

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
      const found =
        oneOf(local) ?? oneOf((libraries.get(first) ?? []).map((root) => fileOf(crates.get(root)!, parts.slice(1))));
      return (
        found ??
        (/^(crate|self|super)$/.test(first) ? unresolved('no `mod` leads to this file from a crate') : EXTERNAL)
      );
    },
  };
};
