import { BUILD } from '../../generated/catalog.js';
import { Refusal } from '../contracts/refusal.js';
import { polars } from '../frames/polars.js';
import { type GitOptions, openRepository } from '../providers/git/provider.js';
import type { Host, Memo } from '../sdk/host.js';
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
    providers: (signal) => ({
      git: git(signal),
      config: async () => (await readConfig(rootOf(options.folder)))?.value ?? {},
    }),
  };
}
