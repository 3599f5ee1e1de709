// What the `store` option names: a folder, or a place in S3.
import { AditError } from '../../kernel/core/errors.js';
import type { Backend } from '../../store/backend.js';
import { folderBackend } from '../../store/backends/folder.js';
import { Store } from '../../store/store.js';
import { storeFolder, userStoreFolder } from './store-folder.js';

/** Undefined for a folder. A scheme has two letters or more, which tells it from a drive. */
function s3UrlIn(given: string | undefined): string | undefined {
  const named = (given ?? process.env.ADIT_STORE ?? '').trim();
  if (/^s3:/i.test(named)) return named;
  const scheme = /^[a-z][a-z0-9+.-]+:\/\//i.exec(named)?.[0];
  if (scheme)
    throw new AditError(
      `a store cannot be kept at a URL that starts with ${scheme}`,
      'Give a folder, or s3://BUCKET/PREFIX.',
    );
  return undefined;
}

/** The memo is always on this machine: in the store if that is a folder, and else in the user's own store. */
export function memoFolder(given: string | undefined, root: string): string {
  return s3UrlIn(given) ? userStoreFolder() : storeFolder(given, root);
}

/** The local store that holds the memo, if the store itself does not. */
export function memoBackend(given: string | false | undefined): Backend | undefined {
  return given !== false && s3UrlIn(given) ? folderBackend(userStoreFolder()) : undefined;
}

/** The memo keeps nothing until its folder is marked as a store. If that cannot be, runs only take longer. */
async function prepareMemo(): Promise<void> {
  try {
    await (await Store.open(folderBackend(userStoreFolder()), () => undefined)).prepare();
  } catch (error) {
    if (!(error instanceof AditError)) throw error;
  }
}

/** The backend for the `store` option, which defaults to ADIT_STORE. It also makes `memoFolder` ready for an S3 store. */
export async function storeBackend(given: string | undefined, root: string): Promise<Backend> {
  const url = s3UrlIn(given);
  if (!url) return folderBackend(storeFolder(given, root));
  const backend = (await import('../../store/backends/s3.js')).s3Backend(url, process.env);
  await prepareMemo();
  return backend;
}
