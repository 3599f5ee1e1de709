import { type Discovery, OBJECT_ID } from '../discover.js';

const USUAL_DEFAULTS = ['main', 'master', 'trunk'];
/** A branch with more commits of its own is a line of development, such as develop, and not one change. */
const MOST_BRANCH_COMMITS = 100;

/** The default branch's local and remote refs; none if it is checked out. */
async function defaultBranchRefs(discovery: Discovery): Promise<string[]> {
  const answer = async (...args: string[]) => (await discovery.git(args)).stdout.trim();
  const [remote, configured, current] = await Promise.all([
    answer('symbolic-ref', '-q', 'refs/remotes/origin/HEAD'),
    answer('config', 'init.defaultBranch'),
    answer('symbolic-ref', '-q', 'HEAD'),
  ]);
  const names = remote ? [remote.replace('refs/remotes/origin/', '')] : [configured, ...USUAL_DEFAULTS].filter(Boolean);
  const refsOf = (name: string) => [
    `refs/heads/${name}`,
    `refs/remotes/origin/${name}`,
    `refs/remotes/upstream/${name}`,
  ];
  const existing = (await answer('for-each-ref', '--format=%(refname)', '--', ...names.flatMap(refsOf))).split('\n');
  const refs = names.map(refsOf).find((some) => some.some((ref) => existing.includes(ref))) ?? [];
  return refs.includes(current) ? [] : refs.filter((ref) => existing.includes(ref));
}

export async function branchStart(discovery: Discovery, head: string): Promise<string> {
  const refs = await defaultBranchRefs(discovery);
  if (refs.length === 0) return head;
  const start = (await discovery.git(['merge-base', head, ...refs])).stdout.trim();
  if (!OBJECT_ID.test(start)) return head;
  const own = await discovery.git([
    'rev-list',
    '--count',
    `--max-count=${MOST_BRANCH_COMMITS + 1}`,
    head,
    `^${start}`,
    '--',
  ]);
  return Number(own.stdout) > MOST_BRANCH_COMMITS ? head : start;
}
