// The folder that an import or a link means, where its language lets it leave the folder out.
import { baseName, folderOf, joinPath } from '../../../src/sdk/index.js';
import { extensionOf, stemOf } from '../text/kinds.js';
import { rustPathEnding } from './import-statements.js';

/** Where a name stands, and the file that it may mean. */
interface Setting {
  /** The text before the name, with some earlier lines. */
  readonly above: string;
  /** The text of its line, on either side. */
  readonly before: string;
  readonly after: string;
  readonly holder: string;
  /** That of the file that has gone. */
  readonly folder: string;
}

/** Stands for the folders from which a project's modules are imported by their names alone. */
export const ROOT = '~/';
export const ROOT_FOLDERS = ['.', 'src', 'lib'];

function routeOfPackage(name: string): string {
  const dots = /^\.*/.exec(name)![0].length;
  const folders = name.slice(dots).split('.').filter(Boolean);
  return [...(dots > 0 ? ['.', ...Array(dots - 1).fill('..')] : []), ...folders, ''].join('/');
}

function inPython({ before }: Setting): string | undefined {
  if (/^\s*(from|import)\s+$/.test(before)) return ROOT;
  const from = /^\s*from\s+(\.[\w.]*)$|^\s*from\s+([\w.]+)\s+import\s+\(?(?:\w+,\s*)*$/.exec(before);
  return from ? routeOfPackage(from[1] ?? from[2]!) : undefined;
}

/** The ways from a Rust file to where its crate may start: its `src`, or with none any folder above. */
function routesToCrate(holder: string): string[] {
  const folders = folderOf(holder).split('/');
  const up = (steps: number) => `./${'../'.repeat(steps)}`;
  const root = folders.lastIndexOf('src');
  if (root >= 0 && folders[root + 1] !== 'bin') return [up(folders.length - 1 - root)];
  return folders.slice(root + 1).map((_, steps) => up(steps));
}

function inRust({ above, before, after, holder, folder }: Setting): string | undefined {
  const module = stemOf(baseName(holder));
  const isEntry = ['lib', 'main', 'mod'].includes(module);
  if (/^\s*(pub(\(\w+\))?\s+)?mod\s+$/.test(before) && after.startsWith(';')) return isEntry ? './' : `./${module}/`;
  const { segments, isInUse } = rustPathEnding(above);
  const [start, ...modules] = segments;
  // A function or a macro may have the name of a module.
  if (!isInUse && !after.startsWith('::')) return undefined;
  const starts = start === 'crate' ? routesToCrate(holder) : start === 'super' ? [isEntry ? '../' : './'] : [];
  const routes = starts.map((it) => it + modules.map((name) => `${name === 'super' ? '..' : name}/`).join(''));
  return routes.find((route) => joinPath(folderOf(holder), route) === folder);
}

function inRuby({ before, after }: Setting): string | undefined {
  const call = /^\s*(require|require_relative)[\s(]+["']$/.exec(before);
  if (!call || !/^["']/.test(after)) return undefined;
  return call[1] === 'require' ? ROOT : './';
}

/** A `:doc:` link, or an entry in a table of contents. */
const inSphinx = ({ before, after }: Setting) =>
  /:doc:`([^`<]*<)?$/.test(before) || (/^ +$/.test(before) && after.trim() === '') ? './' : undefined;

const BY_EXTENSION: Readonly<Record<string, (setting: Setting) => string | undefined>> = {
  '.py': inPython,
  '.rs': inRust,
  '.rb': inRuby,
  '.rst': inSphinx,
};

/** Such a route leads only to a file in the holder's own language. */
export const impliedRoute = (setting: Setting) => BY_EXTENSION[extensionOf(setting.holder)]?.(setting);
