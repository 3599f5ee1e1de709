// A path of Windows in the form of other systems: `C:\a` is `/C/a`, and `\\server\share` is `/UNC/server/share`.
// Such paths have one root and one separator, so one can be put under another, or compared as text.

const WINDOWS_START = String.raw`(?<![\w.~-])[a-z]:[\\/](?!/)`;
const WINDOWS_REST = String.raw`[^\x00-\x20"'\x60:;,<>()[\]{}|&*?]*`;

export const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** A relative path stays relative. On other systems, nothing changes. */
export function toRooted(path: string, platform = process.platform): string {
  if (platform !== 'win32') return path;
  return path
    .replaceAll('\\', '/')
    .replace(/^\/\/\?\/(UNC\/)?/, (_, share) => (share ? '//' : ''))
    .replace(/^\/\//, '/UNC/')
    .replace(/^([a-z]):/i, (_, drive: string) => `/${drive.toUpperCase()}`);
}

export function fromRooted(path: string, platform = process.platform): string {
  if (platform !== 'win32') return path;
  return path
    .replace(/^\/UNC\//, '//')
    .replace(/^\/([A-Z])(\/|$)/, '$1:/')
    .replaceAll('/', '\\');
}

/**
 * Gives a function that moves each path with a drive in a text, and keeps its kind of separator: `\`, `/`, or `\\` as in
 * JSON. A space or a bracket ends a path, unless it is part of one of the `known`. Those and `move` have rooted paths.
 */
export function windowsPathMover(known: readonly string[], move: (path: string) => string): (text: string) => string {
  const spellings = (path: string) =>
    fromRooted(path, 'win32').split('\\').map(escapeRegExp).join(String.raw`[\\/]{1,2}`);
  const starts = [...known.toSorted((a, b) => b.length - a.length).map(spellings), WINDOWS_START];
  const paths = new RegExp(`(?:${starts.join('|')})${WINDOWS_REST}`, 'gi');
  return (text) =>
    text.replace(paths, (written) => {
      const separator = /\\\\|[\\/]/.exec(written.slice(2))![0];
      const path = toRooted(written.replaceAll(separator, '\\'), 'win32');
      const moved = move(path);
      return moved === path ? written : fromRooted(moved, 'win32').replaceAll('\\', separator);
    });
}
