import { folderOf, joinPath } from '../../../../../src/sdk/index.js';
import { asTable, asText, asTexts } from '../../../resolving/manifest-values.js';
import type { Project } from '../../../resolving/project.js';
import { includeFlagsIn, wordsOf } from './build.js';

const isAbsolute = (path: string) => /^([\\/]|[A-Za-z]:)/.test(path);
const from = (folder: string, path: string) => joinPath(isAbsolute(path) ? '.' : folder, path.replaceAll('\\', '/'));

/** The longest end of a path on its author's machine that is a file here. */
function endHere(path: string, project: Project): string | undefined {
  const segments = path.split('/');
  return project.firstExisting(segments.map((_, at) => segments.slice(at).join('/')));
}

/** The include path of each file in a compilation database, in the compiler's order. */
export function searchPathsIn(path: string, entries: unknown, project: Project): [string, string[]][] {
  const commands = [entries].flat().flatMap((value) => {
    const entry = asTable(value);
    const written = asText(entry.directory) ?? '.';
    const directory = from(folderOf(path), written) ?? '.';
    const file = from(directory, asText(entry.file) ?? '');
    const here = file && (isAbsolute(written) ? endHere(file, project) : project.firstExisting([file]));
    const words = entry.arguments ? asTexts(entry.arguments) : wordsOf(asText(entry.command) ?? '');
    return here ? [{ directory, here, root: file.slice(0, -here.length), words }] : [];
  });
  // A file from elsewhere may end like one here, but most agree on where the repository lay.
  const votes = new Map<string, number>();
  for (const { root } of commands) votes.set(root, (votes.get(root) ?? 0) + 1);
  const [root = ''] = [...votes].sort((a, b) => b[1] - a[1])[0] ?? [];
  return commands
    .filter((command) => command.root === root)
    .map(({ directory, here, words }) => {
      const folders = includeFlagsIn(words).map((flag) => `${from(directory, flag)}/`);
      const inside = folders.filter((folder) => folder.startsWith(root));
      return [here, inside.map((folder) => folder.slice(root.length, -1) || '.')];
    });
}
