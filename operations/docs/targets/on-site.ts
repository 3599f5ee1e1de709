// Where a link leads on the site that a generator builds.

import { baseName, folderOf, foldersAbove, joinPath } from '../../../src/sdk/index.js';
import { isMarkdown } from '../../source/index.js';
import type { Reference } from '../markdown/document.js';
import { isUnder, type Site } from '../sites/sites.js';
import { type Files, GENERATED, type Located } from './files.js';

const MEDIA = /\.(?:a?png|jpe?g|gif|svg|webp|avif|mp4|webm)$/i;
const INDEXES = ['index.md', 'index.mdx', '_index.md', 'README.md'];

/** The page or the file that a site serves at a path. */
function servedAt(files: Files, path: string | undefined): Located | undefined {
  if (path === undefined) return undefined;
  if (files.isFile(path)) return files.first([path]);
  const stem = path.replace(/\.html?$/, '');
  const pages = [...['md', 'mdx', 'markdown'].map((it) => `${stem}.${it}`), ...INDEXES.map((it) => joinPath(stem, it))];
  const readme = /^index(?:\.md)?$/.test(baseName(stem)) ? [joinPath(folderOf(path), 'README.md')] : [];
  const found = files.first([...pages, ...readme].filter(files.isFile));
  return found && { ...found, route: stem };
}

function firstServed(files: Files, bases: readonly string[], route: string): Located | undefined {
  return bases.reduce<Located | undefined>((found, base) => found ?? servedAt(files, joinPath(base, route)), undefined);
}

/** A link from the root of a site. A folder outside the site is not one of its pages, and nor is the README at its top. */
export function fromRoot(files: Files, site: Site, route: string): Located {
  if (route === '.') {
    const indexes = site.roots.flatMap((root) => INDEXES.slice(0, -1).map((name) => joinPath(root, name)));
    return files.first(indexes) ?? GENERATED;
  }
  const asFile = [...site.pages, site.folder, '.'].map((base) => joinPath(base, route)).filter(files.isFile);
  return (
    firstServed(files, site.roots, route) ??
    (site.servesCollections ? firstServed(files, site.roots, `_${route}`) : undefined) ??
    files.first(asFile) ??
    GENERATED
  );
}

/** Whether a theme, or a folder that is served from the root, has a file that an absent image may mean. */
function isServedElsewhere(files: Files, site: Site, written: string): boolean {
  const tail = `/${written.replace(/^(?:\.\.?\/)+/, '')}`;
  const isAside = (path: string) =>
    site.served.some((it) => isUnder(path, it)) || !site.pages.some((it) => isUnder(path, it));
  return files.namedLike(written).some((path) => path.endsWith(tail) && isAside(path));
}

export function fromPage(files: Files, site: Site, source: string, written: string, kind: Reference['kind']): Located {
  const { hasFolderUrls, findsImagesByFile, syntax } = site.generator;
  const bases = [folderOf(source)];
  if (hasFolderUrls && !isMarkdown(written) && !INDEXES.includes(baseName(source)))
    bases.push(source.replace(/\.\w+$/, ''));
  // Docusaurus also looks for a file from the top of the docs, or of one version of them.
  if (syntax === 'mdx' && isMarkdown(written) && !written.startsWith('.'))
    bases.push(...foldersAbove(source).filter((it) => site.pages.includes(it) || /(?:^|\/)version-[^/]+$/.test(it)));
  const path = joinPath(folderOf(source), written)!;
  const found = firstServed(files, bases, written) ?? files.first([path]);
  if (found) return found;
  // A translation falls back on the original's files.
  if (site.makesPages || /(?:^|\/)i18n\//.test(source)) return GENERATED;
  const isImage = kind === 'image' && findsImagesByFile && MEDIA.test(path) && !isServedElsewhere(files, site, written);
  return isMarkdown(path) || isImage ? files.absent(path) : GENERATED;
}

/** `@/` and `@site/` mean the top of the pages or of the site. */
export const ALIAS = /^@(?:site)?\//;

export function fromAlias(files: Files, site: Site, written: string): Located {
  return (
    files.first([...site.pages, site.folder].map((base) => joinPath(base, written.replace(ALIAS, '')))) ?? GENERATED
  );
}

export function locateInclude(files: Files, site: Site, source: string, { target, include }: Reference): Located {
  if (ALIAS.test(target)) return fromAlias(files, site, target);
  const beside = joinPath(folderOf(source), target);
  // A package's or a plugin's search path may hold it too.
  const isPlain = include!.isRelative && beside !== undefined && !/^[@/]/.test(target);
  if (isPlain) return files.first([beside]) ?? files.absent(beside);
  const bases = [`${site.folder}/_includes`, site.folder, ...site.pages, folderOf(source)];
  const paths = [...(target.startsWith('.') ? [beside] : []), ...bases.map((base) => joinPath(base, target))];
  return files.first(paths.filter(files.isFile)) ?? GENERATED;
}

const BASE_URL = /^\{\{-? *site\.baseurl *-?\}\}/;
const LIQUID_LINK = /^\/?\{%-? *link +\/?([^\s{}]+) *-?%\}/;
const LIQUID_URL = /^\{\{-? *["']\/?([^"']*)["'] *\| *(?:relative|absolute)_url *-?\}\}/;
const HUGO_REF = /^\{\{[<%] *(?:rel)?ref +"?([^\s"]+)"? *[>%]\}\}/;

/** The target that a template plainly stands for. `finder` says who looks for it, if it is no URL. */
export function untemplated(target: string): { target: string; finder?: 'jekyll' | 'hugo' } {
  const rest = target.replace(BASE_URL, '');
  if (LIQUID_LINK.test(rest)) return { target: rest.replace(LIQUID_LINK, '/$1'), finder: 'jekyll' };
  if (HUGO_REF.test(rest)) return { target: rest.replace(HUGO_REF, '$1'), finder: 'hugo' };
  return { target: rest === target || rest.startsWith('/') ? rest.replace(LIQUID_URL, '/$1') : target };
}
