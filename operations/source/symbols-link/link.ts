import { append, type Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';
import type { ImportRow, Module } from './modules.js';

type Inputs = Parameters<Run<typeof contract>>[0]['inputs'];

/** Tells each module which packages it lies in. Gives what an import of each package brings. */
function joinPackages(modules: ReadonlyMap<string, Module>, members: Inputs['members']) {
  const rows = members.rows().filter(({ path }) => modules.has(path));
  const isExported = new Set(rows.flatMap(({ path, exported }) => (exported ? path : [])));
  const packages = new Map<string | null, { exported: Set<Module>; tests: Set<Module> }>();
  for (const { package: name, path, exported, implicit } of rows) {
    if (!packages.has(name)) packages.set(name, { exported: new Set(), tests: new Set() });
    const [module, home] = [modules.get(path)!, packages.get(name)!];
    if (exported) home.exported.add(module);
    if (implicit) module.packages.push(home.exported);
    // Files that no import can bring, such as Go's tests, still see each other.
    if (implicit && !isExported.has(path)) module.packages.push(home.tests.add(module));
  }
  return new Map(Array.from(packages, ([name, { exported }]) => [name, [...exported]]));
}

/** Tells each module what its imports lead to. */
export function link(modules: ReadonlyMap<string, Module>, { facts, imports, members }: Inputs): void {
  const exported = joinPackages(modules, members);
  const wildcards = new Set(
    facts.rows().flatMap(({ form, path, start_byte }) => (form === 'all' ? `${start_byte} ${path}` : [])),
  );
  const paths = new Set(
    facts.rows().flatMap(({ kind, path, start_byte }) => (kind === 'path' ? `${start_byte} ${path}` : [])),
  );
  const rowsOf = new Map<string, ImportRow[]>();
  for (const row of imports.rows()) {
    const place = `${row.start_byte} ${row.path}`;
    append(rowsOf, row.path, { ...row, isWildcard: wildcards.has(place), isPath: paths.has(place) });
  }
  function targetsOf({ resolution, target, target_package }: ImportRow): readonly Module[] {
    if (resolution !== 'resolved') return [];
    return target === null ? (exported.get(target_package) ?? []) : [modules.get(target) ?? []].flat();
  }
  for (const [path, module] of modules) module.link(rowsOf.get(path) ?? [], targetsOf);
}
