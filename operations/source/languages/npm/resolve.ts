import builtins from 'builtin-modules';
import { resolve as resolveEntry } from 'resolve.exports';
import { folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import { asTexts } from '../../resolving/manifest-values.js';
import { remembered } from '../../resolving/remembered.js';
import { EXTERNAL, type MakeResolver, oneOf, type Resolution, unresolved } from '../../resolving/resolver.js';
import { aliasedBy, readFrameworks } from './frameworks.js';
import { type NpmPackage, readNpmPackages, splitSpecifier } from './packages.js';
import { aliasesOf, readTsconfigs } from './tsconfig.js';

const TYPED = ['.ts', '.tsx', '.d.ts'];
const PLAIN = ['.js', '.jsx', '.mjs', '.cjs', '.json'];
const CONDITIONS = [{ conditions: ['source', 'development'] }, {}, { require: true }, { conditions: ['types'] }];

/** The files that a path may mean, in the order in which TypeScript, or else Node, tries them. */
function spellings(path: string, typed: boolean): string[] {
  const [, stem, kind] = /^(.*?)(?:\.d)?\.([cm]?)[jt]sx?$/s.exec(path) ?? [];
  const sources = stem === undefined ? [] : TYPED.map((extension) => stem + extension.replace('ts', `${kind}ts`));
  const extended = (typed ? [...TYPED, ...PLAIN] : [...PLAIN, ...TYPED]).map((extension) => path + extension);
  const isCompiled = typed && /\.[cm]?jsx?$/.test(path);
  return isCompiled ? [...sources, path, ...extended] : [path, ...extended, ...sources];
}

/** What `exports` or `imports` gives for a subpath, under each usual set of conditions in turn. */
function entriesOf({ name = 'package', manifest }: NpmPackage, subpath: string): string[] {
  return CONDITIONS.flatMap((options) => {
    try {
      return asTexts(resolveEntry({ ...manifest, name }, subpath, options));
    } catch {
      return [];
    }
  });
}

export const makeResolver: MakeResolver = async (project, code) => {
  const { byFolder, above, dependency, linked } = await readNpmPackages(project);
  const optionsFor = await readTsconfigs(project, (from, specifier) => {
    const [name, subpath] = splitSpecifier(specifier) ?? [];
    const found = name && linked(from, name);
    return found && 'folder' in found ? joinPath(found.folder, subpath!) : undefined;
  });
  const frameworkOf = remembered(
    folderOf,
    await readFrameworks(project, byFolder.keys(), (file, name) => dependency(file, name) !== undefined),
  );
  const mainOf = (folder: string) =>
    ['source', 'module', 'main', 'types'].flatMap((field) => asTexts(byFolder.get(folder)?.manifest[field]));

  /** Build output is seldom in the tree, but `outDir` and `rootDir` say what it is built from. */
  function sourcesOf(path: string): string[] {
    return optionsFor(path).flatMap(({ outDir, rootDir }) =>
      outDir && rootDir && path.startsWith(`${outDir}/`)
        ? (joinPath(rootDir, path.slice(outDir.length + 1)) ?? [])
        : [],
    );
  }

  const spelled = (paths: readonly (string | undefined)[], typed: boolean) =>
    project.firstExisting(paths.flatMap((it) => (it ? spellings(it, typed) : [])));

  /** The file that a path means: itself with some extension, the entry of its folder, or what either is built from. */
  function fileAt(path: string | undefined, typed: boolean, onlyFolder = false): string | undefined {
    if (path === undefined) return undefined;
    const itself = onlyFolder ? [] : [path];
    const direct = spelled(itself, typed);
    if (direct) return direct;
    const entries = [...mainOf(path).flatMap((main) => [main, `${main}/index`]), 'index'];
    const inside = entries.flatMap((name) => joinPath(path, name) ?? []);
    return (
      spelled(inside, typed) ??
      spelled([...itself, ...inside].flatMap(sourcesOf), typed) ??
      project.firstExisting([...itself, ...inside].map((it) => `${it}.vue`))
    );
  }

  const firstFile = (paths: readonly (string | undefined)[], typed: boolean) =>
    paths.map((path) => fileAt(path, typed)).find(Boolean);

  function entryOf(found: NpmPackage, subpath: string, typed: boolean): Resolution {
    const { folder, manifest } = found;
    const file = manifest.exports
      ? firstFile(
          entriesOf(found, subpath).map((entry) => joinPath(folder, entry)),
          typed,
        )
      : fileAt(joinPath(folder, subpath), typed, subpath === '.');
    return (
      oneOf([file]) ?? {
        ...unresolved(`its entry in ${folder === '.' ? 'this package' : folder} is not among the files`),
        target_package: `npm:${folder}`,
      }
    );
  }

  const inPackage = remembered(({ folder }, subpath, typed) => [folder, subpath, typed].join('\0'), entryOf);

  function byName(path: string, specifier: string, typed: boolean): Resolution {
    const [name, subpath] = splitSpecifier(specifier) ?? [];
    if (/^(node|npm|jsr|bun|cloudflare|https?):/.test(specifier) || builtins.includes(specifier))
      return { ...EXTERNAL, why: 'built in, or a URL' };
    if (specifier.startsWith('~icons/') && dependency(path, 'unplugin-icons'))
      return { ...EXTERNAL, why: 'unplugin-icons generates it' };
    if (name === undefined) return unresolved('a bundler or a plugin must define it');
    const found = linked(path, name);
    if (found) return 'folder' in found ? inPackage(found, subpath!, typed) : found;
    const range = dependency(path, name)?.range;
    if (range !== undefined)
      return /^(workspace|file|link):/.test(range) ? unresolved('its package is not among the files') : EXTERNAL;
    const places = foldersAbove(path).flatMap((folder) => [name, `src/${name}`].map((it) => joinPath(folder, it)!));
    const mayBeAlias = subpath !== '.' && places.some((place) => project.folders.has(place));
    return mayBeAlias ? unresolved('it is no declared dependency, and may be an alias') : EXTERNAL;
  }

  return {
    packages: [...byFolder.values()].flatMap(({ name, folder, manifest }) =>
      name ? [{ name, path: joinPath(folder, 'package.json')!, isPrivate: manifest.private === true }] : [],
    ),
    members: code.flatMap((path) =>
      above(path)
        .slice(0, 1)
        .map(({ folder }) => ({
          package: `npm:${folder}`,
          path,
          exported: true,
          implicit: frameworkOf(path)?.hasAutoImports === true,
        })),
    ),
    resolve({ path, name, form }) {
      const typed = /\.[cm]?tsx?$/.test(path);
      const specifier = name.replace(/\?.*$/s, '');
      if (form === 'file') {
        const file = joinPath(folderOf(path), name);
        return oneOf([project.firstExisting([file]) ?? fileAt(file, true)]) ?? unresolved('no such file');
      }
      const framework = frameworkOf(path);
      if (framework?.generates?.test(specifier)) return { ...EXTERNAL, why: `${framework.name} generates it` };
      if (/^\.\.?(\/|$)/.test(specifier)) {
        const file = fileAt(joinPath(folderOf(path), specifier), typed, /(^|\/)\.{0,2}$/.test(specifier));
        return oneOf([file]) ?? unresolved('no such file');
      }
      const options = optionsFor(path);
      const aliases = options.map((it) => aliasesOf(it, specifier));
      const aliased = options.map(({ baseUrl }, at) =>
        firstFile([...(aliases[at]?.targets ?? []), baseUrl && joinPath(baseUrl, specifier)], typed),
      );
      const found = oneOf(aliased);
      if (found) return found;
      const inApp = framework && aliasedBy(framework, specifier);
      if (inApp) return oneOf([fileAt(inApp, typed)]) ?? unresolved('no such file');
      const [owner] = above(path);
      const [entry, ...more] = owner && specifier.startsWith('#') ? entriesOf(owner, specifier) : [];
      if (entry && !entry.startsWith('.')) return byName(path, entry, typed);
      if (entry)
        return (
          oneOf([
            firstFile(
              [entry, ...more].map((it) => joinPath(owner!.folder, it)),
              typed,
            ),
          ]) ?? unresolved('no such file')
        );
      const named = byName(path, specifier, typed);
      const isAliased =
        aliases.some((alias) => alias && alias.pattern !== '*') &&
        !dependency(path, splitSpecifier(specifier)?.[0] ?? '');
      return isAliased && named.resolution !== 'resolved' && !named.target_package
        ? unresolved("tsconfig's paths lead to no file")
        : named;
    },
  };
};
