// Reads what a user gives for many repositories: folders, and YAML lists of folders and URLs.
import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { RepositoryEntry, RepositoryList } from '../../catalog/repositories.schema.js';
import { readOnly } from '../../catalog/yaml/files.js';
import { AditError, ValueError, within } from '../../kernel/core/errors.js';
import { located } from '../../kernel/core/source.js';
import { attempt } from '../../platform/attempt.js';
import { realPath } from '../../platform/paths.js';
import { rootOf } from '../places/repository-root.js';

export interface Listed {
  readonly name: string;
  readonly folder: string;
  /** It holds no credential. */
  readonly url?: string;
}

const WITH_SCHEME = /^(https?|ssh|git|file):\/\//i;
const SHORT_SSH = /^\w[\w.-]*@\w[\w.-]*:[^:]/;

const isUrl = (text: string) => WITH_SCHEME.test(text) || SHORT_SSH.test(text);

/** Whatever could be a secret stays on this machine. An SSH user is none. */
function withoutCredentials(text: string, notice: (text: string) => void): string {
  if (SHORT_SSH.test(text)) return text;
  const url = WITH_SCHEME.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url || (url.protocol !== 'file:' && url.pathname.includes('@')))
    throw new ValueError(
      [],
      'this is no URL of a repository',
      'Start it with https://, ssh://, git://, file:// or USER@HOST:.',
    );
  const whole = url.href;
  Object.assign(url, { password: '', search: '', hash: '', ...(url.protocol !== 'ssh:' && { username: '' }) });
  if (url.href !== whole)
    notice(`The credential in the URL ${url.href} is not passed on. A worker's git needs its own.`);
  return url.href;
}

function listedOf(entry: RepositoryEntry, from: string, notice: (text: string) => void): Listed {
  const given = typeof entry !== 'string' ? entry : isUrl(entry) ? { url: entry } : { path: entry };
  const url = given.url === undefined ? undefined : withoutCredentials(given.url, notice);
  const nameInUrl = url
    ?.replace(/(\/?\.git)?\/*$/, '')
    .split(/[/:]/)
    .at(-1);
  // Here, a URL stands for a clone of that name beside the list.
  const path = given.path ?? (url && (given.name ?? nameInUrl));
  if (!path) throw new ValueError([], 'a repository has neither a path nor a URL', 'Give its folder.');
  const folder = resolve(from, path);
  const root = given.path === undefined ? realPath(folder) : rootOf(folder);
  // A link to a repository lends it its own name, and a folder within one does not.
  return { name: given.name ?? basename(root === realPath(folder) ? folder : root), folder: root, url };
}

export async function repositoriesAt(path: string, notice: (text: string) => void): Promise<Listed[]> {
  if (path === '') throw new AditError('a repository is named by an empty path', 'Give its folder.');
  const isList = attempt(() => statSync(path).isFile()) ?? /\.ya?ml$/i.test(path);
  if (!isList) return [listedOf({ path }, '.', notice)];
  const list = await readOnly<RepositoryList>([path], 'repositories');
  const [at, entries] = 'repositories' in list.value ? [['repositories'], list.value.repositories] : [[], list.value];
  return located(list, () =>
    entries.map((entry, index) => within([...at, index], () => listedOf(entry, dirname(path), notice))),
  );
}
