import type { Description } from '../../../../src/sdk/tools.js';

const LIKE_GITHUB = { commit: 'commit/{commit}', file: 'blob/{commit}/{path}', line: '#L{line}' };
const FORGES = new Map(
  Object.entries({
    'github.com': { name: 'GitHub', ...LIKE_GITHUB },
    'gitlab.com': { name: 'GitLab', commit: '-/commit/{commit}', file: '-/blob/{commit}/{path}', line: '#L{line}' },
    'bitbucket.org': {
      name: 'Bitbucket',
      commit: 'commits/{commit}',
      file: 'src/{commit}/{path}',
      line: '#lines-{line}',
    },
    'codeberg.org': { name: 'Codeberg', ...LIKE_GITHUB, file: 'src/commit/{commit}/{path}' },
    'git.sr.ht': { name: 'SourceHut', ...LIKE_GITHUB, file: 'tree/{commit}/item/{path}' },
  }),
);

/** `git@host:path`, which git takes for SSH. One letter before the colon is a Windows drive. */
const SHORT_SSH = /^((?:[^/]*@)?[^/:@]{2,}):(?!\/\/|:)(.*)$/;
const PLAIN_PATH = /^[\w.~+-]+(\/[\w.~+-]+)*$/;

/** The host and the path of a remote on a server. All else in a URL may be a credential, and is dropped. */
function hostAndPath(remote: string): { host: string; path: string } | undefined {
  const url = remote.replace(SHORT_SSH, 'ssh://$1/$2');
  if (!URL.canParse(url)) return undefined;
  const { hostname, pathname } = new URL(url);
  const path = pathname.replace(/^\/+/, '').replace(/(\.git)?\/?$/, '');
  const host = hostname.toLowerCase().replace(/^(www|ssh|altssh)\./, '');
  return host !== '' && PLAIN_PATH.test(path) ? { host, path } : undefined;
}

/** What a remote's URL says of a repository, or undefined if it names no server. */
export function readAddress(remote: string): Omit<Description, 'time'> | undefined {
  const { host, path } = hostAndPath(remote) ?? {};
  if (host === undefined || path === undefined) return undefined;
  const forge = FORGES.get(host);
  const home = `https://${host}/${path}`;
  return {
    origin: `${host}/${path}`,
    name: path.split('/').at(-1)!,
    forge: forge ? { ...forge, commit: `${home}/${forge.commit}`, file: `${home}/${forge.file}` } : null,
  };
}
