import picomatch from 'picomatch';
import { AditError } from '../../kernel/core/errors.js';
import { readable } from './path-parts.js';

const MAX_LENGTH = 500;
/** A glob becomes a backtracking regular expression, whose worst case grows by a power for each star. */
const MAX_STARS = 6;

/** Matches a whole path from the root. `*` stays within a folder, `**` crosses them, and both match leading dots. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.map((glob) => {
    const stars = glob.match(/\*+/g)?.length ?? 0;
    if (glob === '' || glob.length > MAX_LENGTH || stars > MAX_STARS) {
      throw new AditError(
        `the glob "${glob.slice(0, 60)}" must have 1 to 500 characters and at most 6 stars`,
        'Split it up.',
      );
    }
    // Parentheses and bars would pass into the expression as its own syntax.
    const plain = glob.replace(/\\.|[()|]/g, (found) => (found.length === 1 ? `\\${found}` : found));
    return picomatch.makeRe(plain.replace(/(^|\/)\*\*(?=[^/*])/g, '$1**/*'), {
      posix: true,
      dot: true,
      windows: false,
      nonegate: true,
      noextglob: true,
      flags: 's',
    });
  });
  return (path) => patterns.some((pattern) => pattern.test(readable(path)));
}

const leadingFolders = (path: string) => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

/**
 * For the lists of paths that people write. A folder matches all in it, `!` takes paths out again, and the last entry that
 * fits decides. A list that starts with a `!` starts from every path.
 */
export function pathMatcher(entries: readonly string[]): (path: string) => boolean {
  const rules = entries.map((entry) => {
    const glob = entry.replace(/^!/, '').replace(/^(\.?\/|\.$)/, '');
    const [takes, matches] = [!entry.startsWith('!'), globMatcher([glob.replace(/\/$/, '') || (entry && '**')])];
    // As a whole part of a path, a star means what is in one folder.
    if (/(^|\/)\*+$/.test(glob)) return { takes, fits: matches };
    const isInside = (path: string) => leadingFolders(readable(path)).some(matches);
    return { takes, fits: (path: string) => (!glob.endsWith('/') && matches(path)) || isInside(path) };
  });
  return (path) => rules.findLast(({ fits }) => fits(path))?.takes ?? rules[0]?.takes === false;
}
