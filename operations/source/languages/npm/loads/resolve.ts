// Resolves what code loads by a URL or a pattern.
import { AditError, compileExpression, folderOf, foldersAbove, joinPath } from '../../../../../src/sdk/index.js';
import { eachOf, escapedGlob, MAY_BE, matcherOf, UNREADABLE_PATTERN } from '../../../resolving/globs.js';
import { COMPUTED, EXTERNAL, type Fact, oneOf, type Resolution, unresolved } from '../../../resolving/resolver.js';
import { aliasedBy } from '../frameworks.js';
import { RELATIVE, type Workspace } from '../modules.js';
import { mapped, targetsOf } from '../package-maps.js';
import { splitSpecifier } from '../packages.js';
import { spellings } from '../rules.js';
import { type Patterns, SCRIPT } from './extract.js';

const NO_FOLDER = unresolved('a bundler or a plugin must define it');
const NOT_OF_THE_TREE = /^([a-z][\w+.-]*:|\/|$)/i;
const HIDDEN = /(^|\/)(\.|node_modules\/)/;
const ROOT_SIGNS = [
  'package.json',
  'index.html',
  'vite.config.js',
  'vite.config.ts',
  'vite.config.mjs',
  'vite.config.mts',
];

/** The folder before a glob's first wildcard, and the rest. `(a|b)` becomes `{a,b}`. */
function splitGlob(glob: string): [folder: string, rest: string] {
  const braced = glob.replace(/@?\(([^()|]*\|[^()]*)\)/g, (_, some: string) => `{${some.replaceAll('|', ',')}}`);
  const cut = braced.slice(0, braced.search(/[*?[{\\]|$/)).lastIndexOf('/') + 1;
  return [braced.slice(0, cut), braced.slice(cut)];
}

async function compiled(expression: string) {
  try {
    return await compileExpression('it', expression, false);
  } catch (error) {
    if (error instanceof AditError) return undefined;
    throw error;
  }
}

export async function loadResolvers(workspace: Workspace, facts: readonly Fact[]) {
  const { project, above, dependency, linked, configsFor, frameworkOf } = workspace;
  const filters = new Map<string, { test(text: string): boolean } | undefined>();
  for (const { form, detail } of facts)
    if (form === 'context' && !filters.has(detail)) filters.set(detail, await compiled(JSON.parse(detail).expression));

  /** The paths that a specifier stands for by an alias, as it is and with no ending added. */
  function aliased(from: string, specifier: string): string[] {
    const [framework, [owner]] = [frameworkOf(from), above(from)];
    const byPaths = configsFor(from)
      .flat()
      .flatMap((config) => mapped(config.paths, specifier)?.targets.map(({ path }) => config.place(path)));
    const byImports = targetsOf(owner?.manifest.imports, specifier, ['import']).map((it) =>
      joinPath(owner!.folder, it),
    );
    return [...byPaths, framework && aliasedBy(framework, specifier), ...byImports].filter((it) => it !== undefined);
  }

  /** For Vite, `/` is the root of the app. */
  function folderNamed(from: string, written: string, start = folderOf(from)): string | undefined {
    if (written === '' || RELATIVE.test(written)) return joinPath(start, written);
    const isRoot = (folder: string) => project.firstExisting(ROOT_SIGNS.map((name) => joinPath(folder, name)));
    if (written.startsWith('/')) return joinPath(foldersAbove(from).find(isRoot) ?? '.', written);
    const inside = aliased(from, `${written.replace(/\/$/, '')}/_`).filter((it) => it === '_' || it.endsWith('/_'));
    return inside.map((it) => folderOf(it)).find((it) => it === '.' || project.folders.has(it));
  }

  /** A URL often names a folder, or a file that is yet to be written. Only a missing script is worth a row. */
  function url({ path, name }: Fact): Resolution | undefined {
    const written = name.replace(/[?#].*/s, '');
    if (NOT_OF_THE_TREE.test(written)) return undefined;
    const place = joinPath(folderOf(path), written);
    if (place === '.' || (place && project.folders.has(place)) || written.endsWith('/')) return undefined;
    const places = [place ?? [], RELATIVE.test(written) ? [] : aliased(path, written)].flat();
    const all = [...places, ...places.flatMap(workspace.sourcesOf)];
    const file = project.firstExisting(all.flatMap((it) => spellings(it, 'any', true)));
    if (file === path) return undefined;
    return oneOf([file]) ?? (SCRIPT.test(written) ? unresolved('no such file') : undefined);
  }

  function glob({ path, name, detail }: Fact): Resolution | Resolution[] {
    const { except, base = './', isExhaustive }: Patterns['glob'] = JSON.parse(detail);
    const start = folderNamed(path, base);
    const placed = (written: string, loose: string | undefined) => {
      const [folder, rest] = splitGlob(written);
      return { folder: folder === '' ? loose : start && folderNamed(path, folder, start), rest };
    };
    const { folder, rest } = placed(name, folderNamed(path, '/'));
    if (folder === undefined) return NO_FOLDER;
    const excepted = except
      .map((it) => placed(it, '.'))
      .flatMap((it) => (it.folder ? joinPath(escapedGlob(it.folder), it.rest)! : []));
    const [matches, isExcepted] = [matcherOf([rest]), matcherOf(excepted)];
    if (!matches || !isExcepted || /[!+*?]\(/.test(rest)) return UNREADABLE_PATTERN;
    const mayBeHidden = isExhaustive || HIDDEN.test(rest);
    const files = project.filesIn(folder, (inside) => matches(inside) && (mayBeHidden || !HIDDEN.test(inside)));
    return eachOf(files.filter((file) => file !== path && !isExcepted(file)));
  }

  function context({ path, name, detail }: Fact): Resolution | Resolution[] {
    const { isDeep }: Patterns['context'] = JSON.parse(detail);
    const [folder, filter] = [folderNamed(path, name), filters.get(detail)];
    if (folder === undefined || !filter) return filter ? NO_FOLDER : UNREADABLE_PATTERN;
    const fits = (inside: string) =>
      (isDeep || !inside.includes('/')) && !HIDDEN.test(inside) && filter.test(`./${inside}`);
    return eachOf(project.filesIn(folder, fits).filter((file) => file !== path));
  }

  /** As in Vite, a computed part stands for one name. If no file fits that, it may hold slashes, as in webpack. */
  function template({ path, detail }: Fact): Resolution | Resolution[] {
    const { parts, isUrl }: Patterns['template'] = JSON.parse(detail);
    const none = isUrl ? [] : COMPUTED;
    const [first = ''] = parts;
    const written = first.slice(0, first.lastIndexOf('/') + 1);
    // `./${name}` could be anything.
    if (/^[./]*$/.test(parts.join('')) || (written === '' && !isUrl) || first.startsWith('/')) return none;
    const folder = folderNamed(path, written) ?? (isUrl ? joinPath(folderOf(path), written) : undefined);
    if (folder === undefined) {
      const [name = ''] = splitSpecifier(written) ?? [];
      return !isUrl && dependency(path, name) && !linked(path, name) ? EXTERNAL : none;
    }
    const rest = [first.slice(written.length), ...parts.slice(1)].map(escapedGlob).join('*').replace(/\*+/g, '*');
    const hasExtension = /\.\w+$/.test(parts.at(-1)!);
    const isExact = isUrl && !SCRIPT.test(rest);
    for (const pattern of [rest, rest.replace(/(^|\/)\*/, '$1**/*')]) {
      const stems = hasExtension ? [pattern] : [pattern, `${pattern}/index`];
      const globs = isExact
        ? [pattern]
        : stems.flatMap((it) => spellings(it, 'any', !hasExtension).slice(hasExtension ? 0 : 1));
      const matches = matcherOf(globs);
      const files = project.filesIn(folder, (inside) => matches?.(inside) === true && !HIDDEN.test(inside));
      const loaded = files.filter((file) => file !== path && !/\.d\.[cm]?ts$/.test(file));
      if (loaded.length > 0) return eachOf(loaded, MAY_BE);
    }
    return none;
  }

  return new Map(Object.entries({ url, glob, context, template }));
}
