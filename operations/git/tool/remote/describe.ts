import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../../../../src/sdk/index.js';
import { type Describer, realPath } from '../../../../src/sdk/tools.js';
import { Discovery } from '../discover.js';
import { readAddress } from './address.js';

/** The URL of `origin`, or else of the first remote. */
async function remoteOf(discovery: Discovery): Promise<string> {
  const { stdout } = await discovery.git(['remote', '-v']);
  const remotes = Array.from(stdout.matchAll(/^(\S+)\t(.+) \(fetch\)/gm), ([, name, url]) => ({ name, url: url! }));
  return (remotes.find(({ name }) => name === 'origin') ?? remotes[0])?.url ?? '';
}

async function timeOf(discovery: Discovery, commit: string): Promise<number | null> {
  const { ok, stdout } = await discovery.git([
    'rev-list',
    '--no-walk',
    '--timestamp',
    '--end-of-options',
    commit,
    '--',
  ]);
  return ok ? Number.parseInt(stdout, 10) : null;
}

function folderNamedBy(remote: string): string | null {
  const path = remote.startsWith('file:///') ? fileURLToPath(remote) : remote;
  return isAbsolute(path) ? realPath(path.replace(/[\\/]\.git[\\/]?$/, '')) : null;
}

export const originOf = (remote: string) => readAddress(remote)?.origin ?? folderNamedBy(remote);

export const describe: Describer = async (folder, commit, signal) => {
  try {
    const discovery = new Discovery(folder, signal, () => undefined);
    await discovery.locate();
    const remote = await remoteOf(discovery);
    const time = commit === undefined ? null : await timeOf(discovery, commit);
    return { origin: originOf(remote), name: null, forge: null, ...readAddress(remote), time };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
};
