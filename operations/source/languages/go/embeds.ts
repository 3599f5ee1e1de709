// `//go:embed` builds files into a program.
import { folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import type { Fact as Found } from '../../parsing/facts.js';
import { scan } from '../../parsing/scan.js';
import { eachOf, matcherOf, UNREADABLE_PATTERN } from '../../resolving/globs.js';
import type { Project } from '../../resolving/project.js';
import type { Fact, Resolution } from '../../resolving/resolver.js';
import type { SyntaxNode } from '../../types.js';

export const EMBED = { all: [{ kind: 'comment' }, { regex: '^//go:embed\\s' }] };

export function* embedsIn(comment: SyntaxNode): Iterable<Found> {
  for (const { node, name } of scan(comment, /^\S+|("[^"]*"|`[^`]*`|\S+)/))
    yield { node, kind: 'import', name: name.replace(/^["`]|["`]$/g, ''), form: 'glob' };
}

/** A folder stands for all in it, less the names that start with `.` or `_` unless the pattern starts with `all:`. */
export function embedded(project: Project, { path, name }: Fact): Resolution | Resolution[] {
  const pattern = name.replace(/^all:/, '');
  const cut = pattern.slice(0, pattern.search(/[*?[\\]|$/)).lastIndexOf('/') + 1;
  const folder = joinPath(folderOf(path), pattern.slice(0, cut));
  const matches = matcherOf([pattern.slice(cut).replace(/\*+/g, '*').replace(/[{}]/g, '\\$&')]);
  if (folder === undefined || !matches) return UNREADABLE_PATTERN;
  function fits(inside: string): boolean {
    const matched = [inside, ...foldersAbove(inside).slice(0, -1)].find((it) => matches!(it));
    return matched !== undefined && (pattern !== name || !/\/[._]/.test(inside.slice(matched.length)));
  }
  return eachOf(project.filesIn(folder, fits).filter((file) => file !== path));
}
