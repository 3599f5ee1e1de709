import { append, baseName, folderOf, joinPath } from '../../../../src/sdk/index.js';
import type { Project } from '../../resolving/project.js';
import type { Fact } from '../../resolving/resolver.js';

/** The file of each module of one crate, by its path. The root's is empty. */
type Modules = Map<string, string>;

export const segmentsOf = (path: string) => path.split('::').filter(Boolean);

/** The file of the longest module that a path starts with. What it names may be exported again from there. */
export const fileOf = (modules: Modules, parts: readonly string[]): string =>
  modules.get(parts.join('::')) ?? fileOf(modules, parts.slice(0, -1));

/** Follows each `mod` from the crates' roots. Gives each crate's modules, and each file's places among them. */
export function moduleTrees(project: Project, roots: ReadonlySet<string>, facts: readonly Fact[]) {
  const declarations = new Map<string, Fact[]>();
  for (const fact of facts) if (fact.form === 'mod') append(declarations, fact.path, fact);
  /** A crate's root, a `mod.rs`, and a file that `#[path]` names keep their modules beside them. */
  const ownsFolder = new Set(roots);
  function declaredFile({ path, name, scope, detail }: Fact): string | undefined {
    const base = ownsFolder.has(path) || baseName(path) === 'mod.rs' ? folderOf(path) : path.replace(/\.rs$/, '');
    const folder = joinPath(detail && !scope ? folderOf(path) : base, segmentsOf(scope).join('/'))!;
    const file = project.firstExisting(
      (detail ? [detail] : [`${name}.rs`, `${name}/mod.rs`]).map((it) => joinPath(folder, it)),
    );
    if (file && detail) ownsFolder.add(file);
    return file;
  }

  const crates = new Map<string, Modules>();
  const places = new Map<string, { root: string; modules: Modules; path: string[] }[]>();
  for (const root of roots) {
    const modules: Modules = new Map([['', root]]);
    const seen = new Set([root]);
    crates.set(root, modules);
    for (const queue = [{ file: root, path: [] as string[] }]; queue.length > 0; ) {
      const { file, path } = queue.pop()!;
      append(places, file, { root, modules, path });
      for (const fact of declarations.get(file) ?? []) {
        const [child, inner] = [declaredFile(fact), [...path, ...segmentsOf(fact.scope), fact.name]];
        if (child === undefined || seen.has(child)) continue;
        seen.add(child);
        if (!modules.has(inner.join('::'))) modules.set(inner.join('::'), child);
        queue.push({ file: child, path: inner });
      }
    }
  }
  return { crates, places, declaredFile };
}
