import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD } from '../../generated/catalog.js';
import type { GitOptions } from '../../operations/git/tool/repository.js';
import { syntax, syntaxVersion } from '../../operations/source/ast-grep/parser.js';
import { readConfig } from '../catalog/config.js';
import { own } from '../kernel/core/json.js';
import { pathToBytes } from '../kernel/core/paths.js';
import { decodeText } from '../kernel/core/text.js';
import { polars } from '../kernel/frames/polars.js';
import { attempt } from '../platform/attempt.js';
import { refuseEscapingRead } from '../platform/links.js';
import { readPlainFile } from '../platform/read-file.js';
import type { Host } from '../sdk/host.js';
import type { Memo } from '../sdk/memo.js';
import type { Providers } from '../sdk/operation.js';
import type { Portfolio } from '../sdk/portfolio.js';
import type { Store } from '../store/store.js';
import { rootOf } from './places.js';
import { openProviders } from './providers.js';
import { type Locations, locateFile } from './user-files.js';

export const VERSION = BUILD.version;
/** The digest of adit's code outside the operations. */
export const OWN_CODE = BUILD.ownCode;

function filesAt(folder: string, locations: Locations): Omit<Providers['files'], 'portfolio'> {
  return {
    config: async () => (await readConfig(rootOf(folder)))?.value ?? {},
    read: (name, most) => decodeText(readPlainFile(locateFile(rootOf(folder), name, locations), name, most), name),
    lacks(path) {
      const root = rootOf(folder);
      const name = Buffer.concat([Buffer.from(`${root}/`), pathToBytes(path)]);
      return existsSync(join(root, '.git')) && attempt(() => lstatSync(name)) === undefined;
    },
  };
}

/** This machine's tools, for one run. By default a map's item is the folder of its name in the repository. */
export function localHost(
  options: Omit<GitOptions, 'memoOf'>,
  store: Store | undefined,
  cache: boolean,
  locations: Locations,
  portfolioOf: (folder: string, signal: AbortSignal) => Promise<Portfolio>,
): Host {
  const memoOf = (scope: string): Memo => ({
    get: (key) => (cache ? store?.getMemo(`${scope} ${key}`) : undefined),
    put: (key, bytes) => store?.putMemo(`${scope} ${key}`, bytes),
  });
  const folderOf = (item: string | undefined) => {
    const named = item === undefined ? options.folder : own(locations, item);
    if (named === undefined) refuseEscapingRead(join(options.folder, item!));
    return named ?? join(options.folder, item!);
  };
  const opened = new Map<string, ReturnType<typeof openProviders>>();
  const open = (folder: string) => {
    if (!opened.has(folder))
      opened.set(
        folder,
        openProviders({ ...options, folder, memoOf: (repository) => memoOf(`${BUILD.gitProvider} ${repository}`) }),
      );
    return opened.get(folder)!;
  };
  return {
    runtime: BUILD.runtime,
    tools: {
      git: {
        provider: BUILD.gitProvider,
        version: (signal) => open(options.folder)(signal).git.version(),
        repository: (signal, item) => open(folderOf(item))(signal).git.repository(),
      },
      // The dependency is pinned exactly, so a cached run can name its version without loading it.
      polars: { version: async () => BUILD.polars, check: polars },
      'ast-grep': { provider: BUILD.syntaxProvider, version: async () => syntaxVersion() },
    },
    providers(signal, item, scope) {
      const folder = folderOf(item);
      return {
        ...open(folder)(signal),
        syntax,
        memo: scope === undefined ? { get: () => undefined, put: () => undefined } : memoOf(scope),
        files: { ...filesAt(folder, locations), portfolio: () => portfolioOf(folder, signal) },
      };
    },
  };
}
