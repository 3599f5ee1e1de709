// Whether a text mentions a file that has gone.
import { baseName, folderOf, joinPath } from '../../../src/sdk/index.js';
import { extensionOf, isProse, stemOf } from '../text/kinds.js';
import { findWhole, isDistinctive, runBefore } from './names.js';
import { mentionsOfClass } from './php.js';
import { impliedRoute, ROOT, ROOT_FOLDERS } from './routes.js';

/** An import may name a file by the extension that it is compiled to, and a link by that of its page. */
const STANDS_FOR: Readonly<Record<string, readonly string[]>> = {
  '.js': ['.ts', '.tsx', '.jsx'],
  '.mjs': ['.mts'],
  '.cjs': ['.cts'],
  '.css': ['.scss', '.sass', '.less'],
  '.html': ['.md', '.rst', '.adoc'],
  '.o': ['.c', '.cc', '.cpp'],
};

const MODULES =
  `js jsx mjs cjs ts tsx mts cts vue svelte astro json css scss sass less py pyi pyx rb go rs java kt kts scala
  groovy clj cljs cljc cs fs vb swift dart php pl pm perl lua ex exs erl hs ml elm nim zig jl r c cc cpp cxx m mm sh bash
  cmake html tex`.split(/\s+/);

/** Modules, programs and pages are also named without their extension. Without its own, config.h.in is another file. */
const mayGoBare = (path: string) =>
  extensionOf(path) === '' || MODULES.includes(extensionOf(path).slice(1).toLowerCase()) || isProse(path);

interface Mention {
  /** The folders before the name, as written. */
  readonly route: string;
  readonly extension: string;
}

function fits({ route, extension }: Mention, holder: string, path: string): boolean {
  const own = extensionOf(path);
  if (extension !== '' && extension !== own && !STANDS_FOR[extension]?.includes(own)) return false;
  if (route === ROOT) return ROOT_FOLDERS.includes(folderOf(path));
  if (/^\.\.?\//.test(route)) return joinPath(folderOf(holder), route) === folderOf(path);
  return route === '' || `/${folderOf(path)}/`.endsWith(`/${route.replace(/^\//, '')}`);
}

/** Stands for a Go module's own route to a folder, which no other path fits. */
const FROM_MODULE = '@/';
const LONGEST_ROUTE = 200;
const LONGEST_IMPORT = 2_000;
const OF_MODULE = /^\s*(from|import)\s+[\w.]*$/;
/** Such a file is imported by the name of its folder. */
const ENTRY = /\/(__init__\.py|mod\.rs|index\.[cm]?[jt]sx?)$/;

export const pathsThatName = (file: string) => (ENTRY.test(file) ? [file, folderOf(file)] : [file]);

/** A file or a folder that has gone. */
interface Gone {
  readonly text: string;
  readonly namesakes: readonly string[];
  readonly namespace?: string;
  readonly isNameKept: boolean;
  readonly isFolder?: boolean;
  /** What Go writes before the name of a folder. */
  readonly importRoute?: string;
}

/** What is written before a name, if it ends in one of the `joints`. */
function routeBefore(text: string, end: number, joints: RegExp): string {
  const isPart = (char: string) => /[\w.-]/.test(char) || joints.test(char);
  return joints.test(text[end - 1] ?? '') ? runBefore(text, end, LONGEST_ROUTE, isPart) : '';
}

/** The folders before a name, where Windows parts them by `\`, or Perl by `::`. */
function otherRouteBefore(text: string, at: number, extension: string, gone: string) {
  const isPerl = gone.endsWith('.pm') && text[at - 1] === ':';
  const written = isPerl ? routeBefore(text, at, /:/) : extension === '' ? '' : routeBefore(text, at, /\\/);
  return /[\w.](\\+|::)$/.test(written) ? { written, route: written.replace(/\\+|::/g, '/') } : undefined;
}

/** Reads the name from `at` to `end` as that of a file, if it can be one. */
function mentionAt(text: string, at: number, end: number, holder: string, gone: Gone) {
  const [name, written, trail] = [text.slice(at, end), routeBefore(text, at, /[./]/), text.slice(end, end + 40)];
  const extension = /^(?:\.\w+)*/.exec(trail)![0];
  if (/^[./]\w/.test(trail.slice(extension.length)) || trail.startsWith('/')) return undefined;
  const other = otherRouteBefore(text, at, extension, gone.text);
  if (other)
    return /^::[A-Z]/.test(trail) ? undefined : { ...other, extension, text: other.written + name + extension };
  // `mentionsOfClass` knows which class this is.
  if (gone.namespace !== undefined && text[at - 1] === '\\') return undefined;

  const above = text.slice(Math.max(0, at - LONGEST_IMPORT), at);
  const line = { before: above.slice(above.lastIndexOf('\n') + 1).slice(-LONGEST_ROUTE), after: trail.split('\n')[0]! };
  const isSameLanguage = ['', extensionOf(holder)].includes(extensionOf(gone.text));
  const setting = { ...line, above, holder, folder: folderOf(gone.text) };
  // A name that is kept leaves only the paths to its file broken, and in Python the imports of the module itself.
  const isPath = extension === extensionOf(gone.text) && (extension !== '' || written.includes('/'));
  if (gone.isNameKept && !isPath && !(holder.endsWith('.py') && OF_MODULE.test(line.before))) return undefined;
  const implied = isSameLanguage ? impliedRoute(setting) : undefined;
  // Only a page is named by a slash and its stem.
  const isBare = extension === '' && (written === '' || (written === '/' && !isProse(gone.text)));
  // A distinctive name needs no folder.
  if (implied !== undefined && !(isBare && isDistinctive(name) && !holder.endsWith('.rs')))
    return { route: implied, extension: '', text: written + name };
  if (isBare && !isDistinctive(name)) return undefined;
  if (!written.endsWith('.')) return { route: written, extension, text: written + name + extension };
  // Python, Java and the like part a module's folders with dots.
  const isDotted = /^\w[^/]*$/.test(written);
  return isDotted ? { route: written.replaceAll('.', '/'), extension: '', text: written + name } : undefined;
}

/** Reads the name as that of a folder. That takes a route, and no file after it, since each file is sought by itself. */
function folderAt(text: string, at: number, end: number, { text: folder, importRoute }: Gone) {
  const [written, trail] = [routeBefore(text, at, /\//), text.slice(end, end + 40)];
  const extension = extensionOf(folder);
  if (!/[^/]/.test(written) || !trail.startsWith(extension)) return undefined;
  if (/^[./]\.?\w/.test(trail.slice(extension.length))) return undefined;
  const isImport = importRoute !== undefined && written.replace(/^\/+/, '') === importRoute;
  return { route: isImport ? FROM_MODULE : written, extension, text: written + text.slice(at, end) + extension };
}

/** Where a text mentions a file, in a way that none of its namesakes answers to. One `isExact` if it gives the folder. */
export function mentionsOf(text: string, holder: string, gone: Gone) {
  const { text: path, namesakes, namespace, isNameKept } = gone;
  const stem = stemOf(baseName(path));
  const found: { at: number; text: string; isExact: boolean }[] =
    namespace === undefined || isNameKept ? [] : mentionsOfClass(text, holder, namespace, stem);
  for (let at = findWhole(text, stem); at >= 0; at = findWhole(text, stem, at + 1)) {
    const end = at + stem.length;
    const mention = gone.isFolder ? folderAt(text, at, end, gone) : mentionAt(text, at, end, holder, gone);
    if (mention?.route === FROM_MODULE) found.push({ at, text: mention.text, isExact: true });
    if (!mention || !fits(mention, holder, path) || (mention.extension === '' && !mayGoBare(path))) continue;
    if (namesakes.some((other) => fits(mention, holder, other))) continue;
    found.push({ at, text: mention.text, isExact: !['', '/', ROOT].includes(mention.route) });
  }
  return found.sort((a, b) => a.at - b.at);
}

/** The name by which other files import one. That of an index file is its folder's. */
export function moduleOf(file: { path: string; package: string | undefined }): string {
  if (file.path.endsWith('.go') && file.package) return file.package;
  return ENTRY.test(file.path) ? baseName(folderOf(file.path)) : stemOf(baseName(file.path));
}
