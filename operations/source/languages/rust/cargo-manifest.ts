import { folderOf, foldersAbove, joinPath, own } from '../../../../src/sdk/index.js';
import { asTable, asText, type Table } from '../../resolving/manifest-values.js';

const SECTIONS = ['dependencies', 'dev-dependencies', 'build-dependencies', 'dev_dependencies', 'build_dependencies'];

/** The name by which code knows a package's library. */
export const crateName = (manifest: Table | undefined) =>
  asText(asTable(manifest?.lib).name ?? asTable(manifest?.package).name)?.replaceAll('-', '_');

/** The manifest at the root of a package's workspace, or else its own. */
function workspaceOf(path: string, manifests: ReadonlyMap<string, Table>): string {
  const stated = asText(asTable(manifests.get(path)!.package).workspace);
  const folders = stated ? [joinPath(folderOf(path), stated) ?? '.'] : foldersAbove(path);
  return folders.map((folder) => joinPath(folder, 'Cargo.toml')!).find((it) => manifests.get(it)?.workspace) ?? path;
}

export function isUnpublished(path: string, manifests: ReadonlyMap<string, Table>): boolean {
  const stated = asTable(manifests.get(path)!.package).publish;
  const inherited = asTable(asTable(manifests.get(workspaceOf(path, manifests))!.workspace).package).publish;
  const publish = asTable(stated).workspace ? inherited : stated;
  return publish === false || (Array.isArray(publish) && publish.length === 0);
}

/** What stands in for a dependency, the strongest first. Each has the folder that its `path` starts from. */
function overridesOf(root: string, manifest: Table, configs: ReadonlyMap<string, Table>) {
  const configured = foldersAbove(root).map((folder) => {
    const [older, newer] = ['config', 'config.toml'].map((name) => configs.get(joinPath(folder, `.cargo/${name}`)!));
    return { folder, tables: Object.values(asTable((older ?? newer)?.patch)) };
  });
  const stated = { folder: folderOf(root), tables: [...Object.values(asTable(manifest.patch)), manifest.replace] };
  return [...configured, stated].flatMap(({ folder, tables }) =>
    tables.flatMap((table) => Object.entries(asTable(table)).map(([name, entry]) => ({ folder, name, entry }))),
  );
}

/**
 * The crates that a package's code can name, its own among them. Each has the paths of the manifests that it may mean:
 * none if it comes from a registry, from git or from outside the repository.
 */
export function dependenciesOf(
  path: string,
  manifests: ReadonlyMap<string, Table>,
  configs: ReadonlyMap<string, Table>,
): Map<string, string[]> {
  const manifest = manifests.get(path)!;
  const root = workspaceOf(path, manifests);
  const { workspace } = manifests.get(root)!;
  const overrides = overridesOf(root, manifests.get(root)!, configs);
  const manifestOf = (from: string, entry: unknown) => {
    const folder = asText(asTable(entry).path);
    return folder && joinPath(from, `${folder}/Cargo.toml`);
  };

  const crates = new Map<string, string[]>();
  const add = (name: string, target: string | undefined) =>
    crates.set(name, [...new Set([...(crates.get(name) ?? []), ...(target ? [target] : [])])]);
  const tables = [manifest, ...Object.values(asTable(manifest.target))].flatMap((table) =>
    SECTIONS.map((section) => asTable(asTable(table)[section])),
  );
  for (const [key, written] of tables.flatMap((table) => Object.entries(table))) {
    const inherits = asTable(written).workspace === true;
    const entry = inherits ? own(asTable(asTable(workspace).dependencies), key) : written;
    const renamed = asText(asTable(entry).package);
    const override = overrides.find(
      (it) => (asTable(it.entry).package ?? it.name.split(/[:@]/)[0]) === (renamed ?? key),
    );
    const target = asTable(entry).path
      ? manifestOf(folderOf(inherits ? root : path), entry)
      : override && manifestOf(override.folder, override.entry);
    add((renamed ? undefined : crateName(manifests.get(target!))) ?? key.replaceAll('-', '_'), target);
  }
  const name = crateName(manifest);
  if (name && !crates.has(name)) add(name, path);
  return crates;
}
