import { baseName, foldersAbove } from '../../../../src/sdk/index.js';
import type { Project } from '../../resolving/project.js';
import type { Build } from './builds/build.js';
import { ANY_BUILD_FILE } from './builds/files.js';
import { isSystemHeader } from './system-headers.js';

const isHeader = (path: string) => /\.(h|hh|hpp|hxx|h\+\+)$/i.test(path);

/** Copies of other projects, and code that no user gets. */
const NOT_OFFERED =
  /(^|\/)(third[_-]?party|3rd[_-]?party|vendor(ed)?|deps|extern(al)?s?|subprojects|contrib|tests?|examples?|samples?|bench(marks?)?)\//i;
/** So many projects have one that the name alone links nothing. */
const COMMON = /^(config|version|common|types|utils?|log|debug|platform)\.h\w*$/;

/**
 * The headers that others can include, by the names that they would write: those that the build installs, and those in
 * an `include` folder or on a target's public path. With no build file at all, they are those at the root.
 */
export function publicHeaders(project: Project, code: readonly string[], { folders, installed }: Build) {
  const offered = folders.filter(({ reach, scope }) => reach === 'public' && !NOT_OFFERED.test(`${scope}/`));
  const roots = new Set(offered.map(({ folder }) => folder));
  const hasBuild = project.matching(ANY_BUILD_FILE).length > 0;
  const onPaths = code.flatMap((path) => {
    const above = foldersAbove(path);
    const root = above.findLast((it) => baseName(it) === 'include') ?? above.find((it) => roots.has(it));
    if (root !== undefined) return { path, name: root === '.' ? path : path.slice(root.length + 1) };
    return hasBuild || above.length > 1 ? [] : { path, name: path };
  });
  const headers = [...installed, ...onPaths].filter(
    ({ path, name }) =>
      isHeader(path) &&
      project.files.has(path) &&
      !NOT_OFFERED.test(path) &&
      !COMMON.test(name) &&
      !isSystemHeader(name),
  );
  return [...new Map(headers.map((header) => [`${header.name}\0${header.path}`, header])).values()];
}
