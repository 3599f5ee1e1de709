import { folderOf, joinPath } from '../../../../src/sdk/index.js';
import { asTable, asTexts } from '../../resolving/manifest-values.js';
import type { Project } from '../../resolving/project.js';

/** A folder that holds a package's modules. With the name '', it holds top-level packages. */
type Place = readonly [name: string, folder: string];

export const PYTHON_MANIFEST = /(^|\/)(pyproject\.toml|setup\.(py|cfg))$/;

const asRoots = (folders: readonly string[]) => folders.map((folder): Place => ['', folder]);

function inPyproject(manifest: unknown): Place[] {
  const at = (keys: string) => keys.split('.').reduce((table, key) => asTable(table)[key], asTable(manifest).tool);
  const hatch = ['hatch.build', 'hatch.build.targets.wheel'];
  const roots = [
    'setuptools.packages.find.where',
    'pdm.build.package-dir',
    'maturin.python-source',
    'uv.build-backend.module-root',
    'pytest.ini_options.pythonpath',
    'pytest.pythonpath',
    ...hatch.map((table) => `${table}.sources`),
  ];
  return [
    ...Object.entries(asTable(at('setuptools.package-dir'))).flatMap(([name, folder]) =>
      asTexts(folder).map((it): Place => [name, it]),
    ),
    ...asRoots(roots.flatMap((keys) => asTexts(at(keys)))),
    ...asRoots([at('poetry.packages')].flat().flatMap((it) => asTexts(asTable(it).from))),
    ...asRoots(hatch.flatMap((table) => asTexts(at(`${table}.packages`))).map((folder) => `${folder}/..`)),
  ];
}

function inSetupCfg(text: string): Place[] {
  const entries = (key: string) =>
    (new RegExp(`^${key}[ \\t]*[=:](.*(?:\\r?\\n[ \\t].*)*)`, 'm').exec(text)?.[1] ?? '').split(/[\n,]/);
  const pairs = entries('package_dir').map((entry) => entry.split('=').map((part) => part.trim()));
  return [
    ...pairs.flatMap(([name, folder]): Place[] => (folder ? [[name!, folder]] : [])),
    ...asRoots(entries('where').flatMap((folder) => folder.trim() || [])),
  ];
}

/** A setup.py is never run, so only a literal counts. */
function inSetupPy(text: string): Place[] {
  const pairs = /^[^#\n]{0,999}?\bpackage_dir\s{0,9}=\s{0,9}\{([^{}]*)\}/m.exec(text)?.[1] ?? '';
  const literals = pairs.matchAll(/["']([\w.]*)["']\s*:\s*["']([^"']+)["']/g);
  return Array.from(literals, (match) => [match[1]!, match[2]!]);
}

/** Where the manifests say that packages lie. */
export async function statedPlaces(project: Project) {
  const { parse } = await import('smol-toml');
  const read = (name: RegExp, placesIn: (text: string) => Place[]) =>
    project.manifests(project.matching(name), placesIn);
  return [
    ...(await read(/(^|\/)pyproject\.toml$/, (text) => inPyproject(parse(text)))),
    ...(await read(/(^|\/)setup\.cfg$/, inSetupCfg)),
    ...(await read(/(^|\/)setup\.py$/, inSetupPy)),
  ].flatMap(([path, places]) =>
    places.flatMap(([name, written]) => {
      const folder = joinPath(folderOf(path), written);
      return folder === undefined ? [] : [{ home: folderOf(path), name, folder }];
    }),
  );
}
