// An Xcode project lists its objects by id, in an old style of property list.
import { baseName, folderOf, joinPath } from '../../../../src/sdk/index.js';
import { asTable, asText, asTexts, type Table } from '../../resolving/manifest-values.js';
import { type FilesUnder, type Module, moduleName } from './module.js';

const TOKEN = /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|"((?:\\[\s\S]|[^"\\])*)"?|([{}()])|([^\s{}();,="]+)/g;

export function parsePropertyList(text: string): Table {
  const open: unknown[][] = [[]];
  for (const [, quoted, bracket, word] of text.matchAll(TOKEN)) {
    if (bracket === '{' || bracket === '(') open.push([]);
    else if (bracket) {
      const items = open.pop()!;
      const pairs = items.flatMap((key, at) => (at % 2 === 0 ? [[key, items[at + 1]]] : []));
      open.at(-1)?.push(bracket === ')' ? items : Object.fromEntries(pairs));
    } else if ((quoted ?? word) !== undefined) open.at(-1)?.push(quoted?.replace(/\\(.)/g, '$1') ?? word);
  }
  if (open.length !== 1) throw new Error('its brackets do not match');
  return asTable(open[0]![0]);
}

/** The path of each file and group, by id. A group's children lie within it, unless they say otherwise. */
function pathsIn(objects: Table, project: Table, root: string): Map<string, string | undefined> {
  const paths = new Map<string, string | undefined>();
  const pending: [string, string | undefined][] = asTexts(project.mainGroup).map((id) => [id, root]);
  for (const [id, parent] of pending) {
    if (paths.has(id)) continue;
    const { sourceTree, path, children } = asTable(objects[id]);
    const base = sourceTree === 'SOURCE_ROOT' ? root : sourceTree === '<group>' ? parent : undefined;
    paths.set(id, base && joinPath(base, asText(path) ?? '.'));
    for (const child of asTexts(children)) pending.push([child, paths.get(id)]);
  }
  return paths;
}

/** The modules of one project.pbxproj. */
export function xcodeModules(manifest: string, list: Table, under: FilesUnder): Module[] {
  const objects = asTable(list.objects);
  const all = (ids: unknown) => asTexts(ids).map((id) => asTable(objects[id]));
  const [project = {}] = all(list.rootObject);
  const root = joinPath(folderOf(folderOf(manifest)), asText(project.projectDirPath) ?? '.') ?? '.';
  const paths = pathsIn(objects, project, root);

  /** A target has all of a folder that is kept in step with the disk, but for its exceptions. */
  function filesOfFolder(id: string, targetId: string): string[] {
    const folder = paths.get(id);
    const exceptions = all(asTable(objects[id]).exceptions).filter(({ target }) => target === targetId);
    const routes = exceptions.flatMap(({ membershipExceptions }) => asTexts(membershipExceptions));
    const excluded = new Set(routes.flatMap((route) => under(joinPath(folder ?? '.', route))));
    return under(folder).filter((path) => !excluded.has(path));
  }

  function nameOf(target: Table): string | undefined {
    const configurations = all(all(target.buildConfigurationList)[0]?.buildConfigurations);
    const stated = configurations.flatMap(({ buildSettings }) => asTexts(asTable(buildSettings).PRODUCT_MODULE_NAME));
    const product = asText(all(target.productReference)[0]?.path);
    const ofProduct = product && baseName(product).replace(/^lib(.*)\.a$|\.\w+$/, '$1');
    return stated.find((name) => !name.includes('$')) ?? ofProduct ?? asText(target.name);
  }

  return asTexts(project.targets).flatMap((id) => {
    const target = asTable(objects[id]);
    const name = nameOf(target);
    if (target.isa !== 'PBXNativeTarget' || name === undefined) return [];
    const phases = all(target.buildPhases).filter(({ isa }) =>
      /^PBX(Sources|Headers)BuildPhase$/.test(asText(isa) ?? ''),
    );
    const listed = phases
      .flatMap(({ files }) => all(files))
      .flatMap(({ fileRef }) => under(paths.get(asText(fileRef)!)));
    const inFolders = asTexts(target.fileSystemSynchronizedGroups).flatMap((group) => filesOfFolder(group, id));
    const isLibrary = /framework|library/.test(asText(target.productType) ?? '');
    return { name: moduleName(name), manifest, isLibrary, files: [...listed, ...inFolders] };
  });
}
