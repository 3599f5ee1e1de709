import { folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import { eachOf, escapedGlob, matcherOf, UNREADABLE_PATTERN } from '../../resolving/globs.js';
import {
  EXTERNAL,
  type Fact,
  type MakeResolver,
  oneOf,
  type Resolution,
  unresolved,
} from '../../resolving/resolver.js';
import { constantResolver } from './constants.js';
import { folded, readLayout } from './layout.js';
import { STANDARD_LIBRARY } from './standard-library.js';

const BUILT_IN: Resolution = { ...EXTERNAL, why: 'built in' };

/** Each way in which a path may end: `a/b.rb` ends in `b.rb` too. */
const endingsOf = (path: string) => path.split('/').map((_, at, steps) => steps.slice(at).join('/'));

export const makeResolver: MakeResolver = async (project, code, facts) => {
  const layout = await readLayout(project, code, facts);
  const resolveConstant = constantResolver(facts, layout);
  const endings = new Set(code.flatMap(endingsOf));
  const ownNames = new Set(layout.gems.map(({ name }) => folded(name)));

  const within = (folders: readonly string[], file: string) =>
    oneOf(folders.map((folder) => project.firstExisting([joinPath(folder, file)])));

  function onLoadPath(file: string, path: string): Resolution | undefined {
    for (const folders of layout.loadPathOf(path)) {
      const found = within(folders, file);
      if (found) return found;
    }
    return undefined;
  }

  /** For a feature that is not on the load path. Any gem may bring one, whatever the gem is called. */
  function elsewhere(feature: string, file: string): Resolution {
    const starts = foldersAbove(`${feature}/`).slice(0, -1);
    const gem = starts.map(folded).find((name) => layout.dependencies.has(name) || ownNames.has(name));
    if (gem !== undefined && layout.dependencies.has(gem)) return EXTERNAL;
    if (STANDARD_LIBRARY.has(starts.at(-1)!)) return BUILT_IN;
    if (endings.has(file)) return unresolved('a file of that name is here, but not on the load path');
    return gem === undefined ? EXTERNAL : unresolved('its gem is here, but has no such file');
  }

  function matching({ path, name, detail }: Fact): Resolution | Resolution[] {
    const base = detail === 'file' ? folderOf(path) : layout.rootsOf(path)[0]!;
    const pattern = name.startsWith('/') ? undefined : joinPath(escapedGlob(base), name);
    if (pattern === undefined) return EXTERNAL;
    const matches = matcherOf([pattern]);
    return matches ? eachOf(code.filter((file) => file !== path && matches(file))) : UNREADABLE_PATTERN;
  }

  function resolve(fact: Fact): Resolution | Resolution[] | undefined {
    const { path, name, form, detail } = fact;
    if (form === 'constant') return resolveConstant(fact);
    if (form === 'route') return /(^|\/)config\/routes[./]/.test(path) ? resolveConstant(fact) : undefined;
    if (form === 'glob') return matching(fact);
    // Bundler tries `a/b` for the gem `a-b`. An application's own `lib` holds no gem.
    if (form === 'gem') {
      const found = onLoadPath(`${name}.rb`, path) ?? onLoadPath(`${name.replaceAll('-', '/')}.rb`, path);
      return found && !layout.dependencies.has(folded(name)) ? found : EXTERNAL;
    }
    if (name.startsWith('/') || /\.(so|bundle|dll|jar)$/.test(name)) return EXTERNAL;
    const file = detail === 'load' || name.endsWith('.rb') ? name : `${name}.rb`;
    if (form === 'file') return within([folderOf(path)], file) ?? unresolved('no such file');
    // The working folder is the project's, or that of a script.
    const fromWorkingFolder = () => within([layout.rootsOf(path)[0]!, folderOf(path)], file);
    if (name.startsWith('.')) return fromWorkingFolder() ?? unresolved('it depends on the working folder');
    const found = onLoadPath(file, path) ?? (detail === 'load' ? fromWorkingFolder() : undefined);
    return found ?? elsewhere(name.replace(/\.rb$/, ''), file);
  }

  /** A gem is known by its name, and by that of its main file: `rack-test` by `rack/test`, `activejob` by `active_job`. */
  const mainFiles = new Map<string, string>();
  for (const path of code) mainFiles.set(folded(path), path);
  const packages = layout.gems.flatMap(({ name, path, folders }) => {
    const features = folders.flatMap((folder) => {
      const main = mainFiles.get(folded(joinPath(folder, `${name}.rb`) ?? ''));
      return main?.slice(folder === '.' ? 0 : folder.length + 1, -'.rb'.length) ?? [];
    });
    return Array.from(new Set([name, name.replaceAll('-', '/'), ...features]), (name) => ({ name, path }));
  });
  return { packages, resolve };
};
