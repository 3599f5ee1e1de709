import { omission, Refusal, sortedUnique } from '../../src/sdk/index.js';
import type { GitProvider } from './git-provider.js';
import type { GitSource } from './types.js';

const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop'];

/** Advice is written for `main`, but this repository may call that branch otherwise, or have it only on its remote. */
async function branchMeant(git: GitProvider, base: string): Promise<string | undefined> {
  const name = base.replace(/^origin\//, '');
  const names = USUAL_BRANCHES.includes(name) ? [name, ...USUAL_BRANCHES] : [name];
  for (const branch of new Set(names.flatMap((it) => [it, `origin/${it}`]))) {
    if (await git.resolve(branch).catch(() => undefined)) return branch;
  }
  return undefined;
}

/** The commit at which the basis parted from `--base`. Only a probe may ask. */
export async function partingFrom(git: GitProvider, source: GitSource, base: string, allowShallow: boolean) {
  const other = await git.resolve(base).catch(async (error) => {
    if (!(error instanceof Refusal) || error.reason !== 'UNKNOWN_REVISION') throw error;
    const meant = await branchMeant(git, base);
    const advice = meant
      ? `Did you mean --base ${meant}? If not, fetch the branch.`
      : 'Give --base a branch that has been fetched.';
    throw new Refusal(error.reason, `"${base}" names no single commit here. ${advice}`);
  });
  // Behind a cut that only the base reaches, the two may have a nearer commit in common.
  const isBaseCut = other.shallow_boundary.some((commit) => !source.shallow_boundary.includes(commit));
  if (isBaseCut && !allowShallow) {
    throw new Refusal(
      'SHALLOW_CLONE',
      `The history of "${base}" is shallow, so where the change starts is not known. Run \`git fetch --unshallow\`.`,
    );
  }
  const shallow_boundary = sortedUnique([...source.shallow_boundary, ...other.shallow_boundary]);
  const commit = await git.mergeBase({ ...source, shallow_boundary }, other.commit);
  return {
    commit,
    omissions: isBaseCut ? [omission('unsupported', "Commits behind the base's shallow boundary")] : [],
  };
}
