// Shorter ways to write the paths of one table. A file's name is never cut, and no two paths read alike.
import { widthOf } from './wrap.js';

export const OMITTED = '…';
const LIFTED = '»';
/** A heading that saves no more characters than this is not worth reading. */
const LEAST_SAVED = 10;

/** A path that holds one of the marks could pass for a shortened one. */
export const hasMark = (path: string) => path.includes(OMITTED) || path.includes(LIFTED);

/** Its folders, and then its name. In `FILE::FUNCTION`, a slash after the colons is part of the name. */
function partsOf(path: string): string[] {
  const colons = path.indexOf('::');
  const slash = path.lastIndexOf('/', colons === -1 ? path.length : colons);
  return slash === -1 ? [path] : [...path.slice(0, slash).split('/'), path.slice(slash + 1)];
}

interface Lift {
  readonly heading: string;
  apply(path: string): string;
}

/**
 * Names once the folder that saves the most room. If anything in the columns of paths lies outside it, each path within
 * it starts with a mark, so that the others cannot be taken to be in it.
 */
export function liftFolder(paths: readonly string[], cells: number): Lift | undefined {
  const counts = new Map<string, number>();
  for (const path of paths) {
    let folder = '';
    for (const part of partsOf(path).slice(0, -1)) {
      folder += `${part}/`;
      counts.set(folder, (counts.get(folder) ?? 0) + 1);
    }
  }
  let best = { folder: '', saved: LEAST_SAVED };
  for (const [folder, count] of counts) {
    const saved = count * (widthOf(folder) - (count === cells ? 0 : `${LIFTED}/`.length));
    if (count > 1 && saved > best.saved) best = { folder, saved };
  }
  const { folder } = best;
  if (folder === '') return undefined;
  if (counts.get(folder) === cells) return { heading: `In ${folder}`, apply: (path) => path.slice(folder.length) };
  return {
    heading: `${LIFTED} stands for ${folder.slice(0, -1)}`,
    apply: (path) => (path.startsWith(folder) ? `${LIFTED}/${path.slice(folder.length)}` : path),
  };
}

/** Without some of its folders. The first one tells the parts of a monorepo apart, so it goes last. */
function elisionsOf(path: string): string[] {
  const parts = partsOf(path);
  const keeping = (head: number) =>
    Array.from({ length: Math.max(0, parts.length - head - 1) }, (_, at) =>
      [...parts.slice(0, head), OMITTED, ...parts.slice(head + 1 + at)].join('/'),
    );
  const withFirst = [...keeping(1), ...keeping(2)].sort((a, b) => b.length - a.length);
  return [...withFirst, ...keeping(0)].filter((form) => widthOf(form) < widthOf(path));
}

/** For each path, the forms that could mean no other of them, the best first. The first is the path itself. */
export function formsOfPaths(paths: readonly string[]): Map<string, string[]> {
  const elisions = new Map([...new Set(paths)].map((path) => [path, elisionsOf(path)]));
  const uses = new Map<string, number>();
  for (const forms of elisions.values()) for (const form of forms) uses.set(form, (uses.get(form) ?? 0) + 1);
  return new Map([...elisions].map(([path, forms]) => [path, [path, ...forms.filter((it) => uses.get(it) === 1)]]));
}
