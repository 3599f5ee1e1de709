import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD } from '../../generated/catalog.js';
import { Refusal } from '../contracts/refusal.js';
import { pathToBytes } from '../core/paths.js';
import { polars } from '../frames/polars.js';
import { type GitOptions, openRepository } from '../providers/git/provider.js';
import type { Host, Memo } from '../sdk/host.js';
import type { Providers } from '../sdk/operation.js';
import { attempt } from '../store/files.js';
import type { Store } from '../store/store.js';
import { readConfig } from './config.js';
import { rootOf } from './places.js';

export const VERSION = BUILD.version;
/** The digest of adit's code outside the operations. */
export const OWN_CODE = BUILD.ownCode;

function preloadPolars(): void {
  try {
    polars();
  } catch (error) {
    // The node that needs it will refuse.
    if (!(error instanceof Refusal)) throw error;
  }
}

function filesAt(folder: string): Providers['files'] {
  return {
    config: async () => (await readConfig(rootOf(folder)))?.value ?? {},
    lacks(path) {
      const root = rootOf(folder);
      const name = Buffer.concat([Buffer.from(`${root}/`), pathToBytes(path)]);
      return existsSync(join(root, '.git')) && attempt(() => lstatSync(name)) === undefined;
    },
  };
}

/** This machine's tools, for one run on one repository. */
export function localHost(options: Omit<GitOptions, 'memo'>, store: Store | undefined, cache: boolean): Host {
  const memo: Memo = {
    get: (key) => (cache ? store?.getMemo(`${BUILD.gitProvider} ${key}`) : undefined),
    put: (key, bytes) => store?.putMemo(`${BUILD.gitProvider} ${key}`, bytes),
  };
  const git = openRepository({ ...options, memo });
  return {
    runtime: BUILD.runtime,
    tools: {
      git: { provider: BUILD.gitProvider, version: (signal) => git(signal).version() },
      // The dependency is pinned exactly, so a cached run can name its version without loading it.
      polars: { version: async () => BUILD.polars, preload: preloadPolars },
    },
    providers: (signal) => ({ git: git(signal), files: filesAt(options.folder) }),
  };
}
