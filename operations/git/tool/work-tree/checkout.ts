import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute } from 'node:path';
import { Refusal } from '../../../../src/sdk/index.js';
import type { Discovery } from '../discover.js';

export interface Checkout {
  readonly root: string;
  /** This work tree's own git folder. */
  readonly gitDir: string;
  /** The index to read, if not the usual one. */
  readonly index: string | undefined;
}

/** In a hook, `GIT_INDEX_FILE` names the index that is being committed. One of another repository is not ours to read. */
function indexIn(gitDir: string): string | undefined {
  const { GIT_INDEX_FILE: named } = process.env;
  // Git gives a relative name only for the usual index.
  const index = named && isAbsolute(named) && existsSync(named) ? realpathSync.native(named) : undefined;
  return index && dirname(index) === realpathSync.native(gitDir) ? index : undefined;
}

export async function findCheckout(discovery: Discovery): Promise<Checkout> {
  const exit = await discovery.git(['rev-parse', '--is-inside-work-tree', '--show-cdup', '--absolute-git-dir']);
  if (!exit.ok) throw discovery.failure(exit);
  const [, wayUp, gitDir] = /^true\n([./]*)\n(.+)\n$/s.exec(exit.stdout) ?? [];
  if (!gitDir)
    throw new Refusal('UNSUPPORTED_INPUT', 'There is no work tree here. Run it in a checkout, or pass --base REV.');
  return { root: realpathSync.native(`${discovery.folder}/${wayUp}`), gitDir, index: indexIn(gitDir) };
}
