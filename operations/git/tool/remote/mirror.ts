// The one place where adit uses the network, and only in a worker that was given consent.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Mirrorer, removePath, renamePath } from '../../../../src/sdk/tools.js';
import { isolatedEnvironment } from '../environment.js';
import { runGit } from '../process.js';

const TIP = 'refs/adit/head';
const REFS = ['+refs/heads/*:refs/heads/*', '+refs/tags/*:refs/tags/*', `+HEAD:${TIP}`];
const SETTINGS = ['core.hooksPath=/dev/null', 'gc.autoDetach=false', 'http.lowSpeedLimit=1', 'http.lowSpeedTime=120'];
const LONGEST_MS = 4 * 3_600_000;

/** Credentials come from the account's own git settings. Nothing may ask for one, and no helper program may be named. */
function fetchEnvironment() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY)$/.test(name),
  );
  return {
    GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file',
    ...Object.fromEntries(inherited),
    GIT_TERMINAL_PROMPT: '0',
    LC_ALL: 'C',
  };
}

/** The caller alone uses the folder, so a lock in it is one that a killed git left. */
function removeLocks(gitFolder: string): void {
  const refs = readdirSync(join(gitFolder, 'refs'), { recursive: true, encoding: 'utf8' }).map((name) =>
    join('refs', name),
  );
  for (const name of [...readdirSync(gitFolder), ...refs])
    if (name.endsWith('.lock')) rmSync(join(gitFolder, name), { force: true });
}

export const mirror: Mirrorer = async (url, folder, outer) => {
  const signal = AbortSignal.any([outer, AbortSignal.timeout(LONGEST_MS)]);
  async function git(env: Record<string, string | undefined>, ...args: string[]): Promise<string | undefined> {
    const { ok, stderr } = await runGit({ args: [...SETTINGS.flatMap((it) => ['-c', it]), ...args], env, signal });
    const cause = /^(?:fatal|error): (.*)/m.exec(stderr)?.[1] ?? 'git failed';
    return ok ? undefined : cause.replace(/(?<=:\/\/)\S*@/g, '');
  }
  if (!existsSync(folder)) {
    const draft = `${folder}.new`;
    removePath(draft);
    const failure = await git(fetchEnvironment(), 'clone', '--quiet', '--no-checkout', '--template=', '--', url, draft);
    if (failure) return failure;
    renamePath(draft, folder);
  }
  removeLocks(join(folder, '.git'));
  return (
    (await git(
      fetchEnvironment(),
      '-C',
      folder,
      'fetch',
      '--quiet',
      '--prune',
      '--update-head-ok',
      '--no-recurse-submodules',
      '--',
      url,
      ...REFS,
    )) ??
    // With none of the account's settings, no filter can run or fetch anything.
    (await git(isolatedEnvironment(), '-C', folder, 'checkout', '--quiet', '--force', '--detach', TIP)) ??
    git(isolatedEnvironment(), '-C', folder, 'clean', '--quiet', '-ffdx')
  );
};
