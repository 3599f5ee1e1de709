import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD } from '../../generated/catalog.js';
import { pathToBytes } from '../core/paths.js';
import { polars } from '../frames/polars.js';
import type { GitOptions } from '../providers/git/provider.js';
import { openProviders } from '../providers/index.js';
import { syntax, syntaxVersion } from '../providers/syntax.js';
import type { Host } from '../sdk/host.js';
import type { Memo } from '../sdk/memo.js';
import type { Providers } from '../sdk/operation.js';
import type { Portfolio } from '../sdk/portfolio.js';
import { attempt } from '../store/files.js';
import type { Store } from '../store/store.js';
import { readConfig } from './config.js';
import { rootOf } from './places.js';

export const VERSION = BUILD.version;
/** The digest of adit's code outside the operations. */
export const OWN_CODE = BUILD.ownCode;

function filesAt(folder: string): Omit<Providers['files'], 'portfolio'> {
  return {
    config: async () => (await readConfig(rootOf(folder)))?.value ?? {},
    lacks(path) {
      const root = rootOf(folder);
      const name = Buffer.concat([Buffer.from(`${root}/`), pathToBytes(path)]);
      return existsSync(join(root, '.git')) && attempt(() => lstatSync(name)) === undefined;
    },
  };
}

/** This machine's tools, for one run. `locate` gives the folder of a map's item. */
export function localHost(
  options: Omit<GitOptions, 'memo'>,
  store: Store | undefined,
  cache: boolean,
  locate: (item: string) => string,
  portfolioOf: (folder: string, signal: AbortSignal) => Promise<Portfolio>,
): Host {
  const memoOf = (scope: string): Memo => ({
    get: (key) => (cache ? store?.getMemo(`${scope} ${key}`) : undefined),
    put: (key, bytes) => store?.putMemo(`${scope} ${key}`, bytes),
  });
  const opened = new Map<string, ReturnType<typeof openProviders>>();
  const open = (folder: string) => {
    if (!opened.has(folder)) opened.set(folder, openProviders({ ...options, folder }, memoOf(BUILD.gitProvider)));
    return opened.get(folder)!;
  };
  return {
    runtime: BUILD.runtime,
    tools: {
      git: { provider: BUILD.gitProvider, version: (signal) => open(options.folder)(signal).git.version() },
      // The dependency is pinned exactly, so a cached run can name its version without loading it.
      polars: { version: async () => BUILD.polars, check: polars },
      'ast-grep': { provider: BUILD.syntaxProvider, version: async () => syntaxVersion() },
    },
    providers(signal, item, scope) {
      const folder = item === undefined ? options.folder : locate(item);
      return {
        ...open(folder)(signal),
        syntax,
        memo: memoOf(scope),
        files: { ...filesAt(folder), portfolio: () => portfolioOf(folder, signal) },
      };
    },
  };
}
