import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal, sortPaths } from '../../../src/sdk/index.js';
import { pathFromLatin1 } from '../../../src/sdk/tools.js';
import type { Discovery } from '../../git/index.js';
import { type GitExit, readFields, withObjects } from '../../git/index.js';
import type { Corpus } from '../types.js';

const LIST = ['ls-files', '-z', '-t', '--cached', '--others', '--exclude-standard'];
const NO_HISTORY = { object_format: 'sha1', shallow_boundary: [] } as const;

/** Where the files lie: in a checkout, or in a plain folder. Undefined for a bare repository. */
export async function findRoot(discovery: Discovery) {
  const exit = await discovery.git(['rev-parse', '--show-object-format', '--show-toplevel']);
  const [, format, top] = /^(sha1|sha256)\n(.+)\n$/s.exec(exit.stdout) ?? [];
  if (exit.ok && top) return { root: top, format: format as Corpus['object_format'], isPlain: false };
  if (/must be run in a work tree/.test(exit.stderr)) return undefined;
  if (/not a git repository/i.test(exit.stderr))
    return { root: discovery.folder, format: 'sha1' as const, isPlain: true };
  throw exit.ok
    ? new Refusal('MALFORMED_OUTPUT', 'git named no work tree. Check the git on PATH.')
    : discovery.failure(exit);
}

/** Whether HEAD has files of which the work tree has none, and there is no index, as after `git clone --no-checkout`. */
export async function wasNeverCheckedOut(discovery: Discovery, root: string): Promise<boolean> {
  const index = await discovery.git(['rev-parse', '--path-format=absolute', '--git-path', 'index']);
  if (existsSync(index.stdout.trimEnd())) return false;
  const top = await discovery.git(['ls-tree', '-z', '--name-only', '--full-tree', 'HEAD']);
  // Either there is no commit yet, or a filter left out its tree, which a checkout would have fetched.
  if (!top.ok) return (await discovery.git(['rev-parse', '--verify', '--quiet', 'HEAD'])).ok;
  const names = top.stdout.split('\0').slice(0, -1);
  return names.length > 0 && !names.some((name) => existsSync(join(root, name)));
}

/** The tracked files, and the untracked ones that no rule ignores. A plain folder borrows an empty git folder for it. */
export async function listWorkTree(
  discovery: Discovery,
  { root, isPlain }: { root: string; isPlain: boolean },
  signal: AbortSignal,
) {
  let exit!: GitExit;
  const fields = await readFields(async (onOutput) => {
    exit = isPlain
      ? await withObjects(undefined, NO_HISTORY, (read) =>
          read({ args: ['-C', root, '-c', 'core.bare=false', '--work-tree=.', ...LIST], signal, onOutput }),
        )
      : await discovery.git(['-C', root, ...LIST], { onOutput });
    if (!exit.ok) throw discovery.failure(exit);
  });
  const pathOf = (field: string) => pathFromLatin1(field.slice(2).replace(/\/$/, ''));
  return {
    paths: sortPaths([...new Set(fields.map(pathOf))]),
    /** Those that a sparse checkout may have left out. */
    sparse: new Set(fields.filter((field) => field.startsWith('S')).map(pathOf)),
    tracksNothing: fields.every((field) => field.startsWith('?')),
    unreadableFolders: exit.stderr.match(/could not open directory/g)?.length ?? 0,
  };
}
