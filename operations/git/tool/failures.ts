import { Refusal } from '../../../src/sdk/index.js';
import type { GitExit } from './process.js';

const DAMAGE =
  /bad (tree )?object|corrupt|could not read|unable to (read|unpack|parse)|missing|inflate|is empty|packfile|not a tree|malformed|too-short|empty filename|hash mismatch|failed to (read|traverse)|from promisor remote/i;
const MAX_LINES = 4;

export function missingObjects(cause: string): Refusal {
  return new Refusal(
    'MISSING_OBJECTS',
    `The repository lacks an object, or holds a damaged one (${cause}). ` +
      'Run `git fsck` to find it, then clone again. A partial clone needs its trees: use --filter=blob:none.',
  );
}

/** Git's last words, with local folders taken out, since a refusal is hashed and shared. */
export function gitSaid({ stderr, status }: GitExit, folders: readonly string[]): string {
  let text = stderr;
  for (const folder of folders.toSorted((a, b) => b.length - a.length)) {
    // On Windows, git writes a folder with either kind of slash.
    for (const spelling of [folder, folder.replaceAll('\\', '/')])
      if (folder.length > 1) text = text.replaceAll(spelling, '<repository>');
  }
  const lines = text
    .replace(/(?<=^|[\s'"(])(?:\/|[A-Za-z]:[\\/]|\\\\)[^\s'")]+/g, '<path>')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return lines.length > 0 ? `git said: ${[...new Set(lines)].slice(-MAX_LINES).join(' ')}` : `git ended with ${status}`;
}

export function failureOf(exit: GitExit, folders: readonly string[]): Refusal {
  const said = gitSaid(exit, folders);
  // A folder or a branch may itself be called "missing".
  if (DAMAGE.test(exit.stderr.replace(/'[^'\n]*'|\S*\/\S*/g, ''))) return missingObjects(said);
  return new Refusal('GIT_FAILED', `git failed (${said}). Check that \`git log\` works in the repository.`);
}
