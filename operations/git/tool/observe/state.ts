// Reads HEAD, the watched refs and the index.
import { AditError, Refusal } from '../../../../src/sdk/index.js';
import { digestBytes, type RepositoryState } from '../../../../src/sdk/tools.js';
import type { Discovery } from '../discover.js';
import { readFields } from '../process.js';

/** What git prints, or null for its answer "no". */
async function ask(discovery: Discovery, ...args: string[]): Promise<string | null> {
  const exit = await discovery.git(args);
  if (!exit.ok && exit.status !== 1) throw discovery.failure(exit);
  return exit.ok ? exit.stdout.replace(/\n$/, '') : null;
}

export async function fullName(discovery: Discovery, typed: string): Promise<string> {
  const isFull = typed.startsWith('refs/');
  const isPlain = !typed.startsWith('-') && !typed.includes('\0') && typed !== '@';
  if (!isPlain || (await ask(discovery, 'check-ref-format', isFull ? typed : `refs/heads/${typed}`)) === null)
    throw new AditError(`"${typed}" cannot be the name of a ref`, 'Give one branch or tag, such as origin/main.');
  if (isFull) return typed;
  const [tag, branch, remote] = [`refs/tags/${typed}`, `refs/heads/${typed}`, `refs/remotes/${typed}`];
  const found = Object.entries(await readRefs(discovery, [branch, tag, remote])).find(([, id]) => id !== null);
  const remotes = (await ask(discovery, 'remote'))?.split('\n') ?? [];
  return found?.[0] ?? (remotes.some((name) => typed.startsWith(`${name}/`)) ? remote : branch);
}

async function readRefs(discovery: Discovery, names: readonly string[]): Promise<RepositoryState['refs']> {
  const refs = new Map<string, string | null>(names.map((name) => [name, null]));
  if (names.length === 0) return {};
  const exit = await discovery.git(['for-each-ref', '--format=%(refname) %(objectname) %(objecttype)', ...names]);
  if (!exit.ok) throw discovery.failure(exit);
  // git leaves such a ref out, which must not pass for its deletion.
  const broken = names.find((name) => exit.stderr.includes(`ignoring broken ref ${name}\n`));
  if (broken) throw new Refusal('GIT_FAILED', `${broken} is a broken ref. Run \`git fsck\`.`);
  for (const line of exit.stdout.split('\n')) {
    const [name = '', id = '', type] = line.split(' ');
    if (refs.has(name)) refs.set(name, type === 'tag' ? await ask(discovery, 'rev-parse', `${id}^{}`) : id);
  }
  return Object.fromEntries(refs);
}

/** Times and sizes are left out, so a `git status` that refreshes those changes nothing. */
async function readIndex(discovery: Discovery) {
  const entries = await readFields(async (onOutput) => {
    const exit = await discovery.git(['ls-files', '--stage', '--full-name', '-z', '--', ':/'], { onOutput });
    if (!exit.ok) throw discovery.failure(exit);
  });
  return {
    index: digestBytes(Buffer.from(entries.join('\0'), 'latin1')),
    is_conflicted: entries.some((entry) => entry[entry.indexOf('\t') - 1] !== '0'),
  };
}

export async function readState(
  discovery: Discovery,
  names: readonly string[],
  hasWorkTree: boolean,
): Promise<RepositoryState> {
  const [head, branch, refs, index] = await Promise.all([
    ask(discovery, 'rev-parse', '--quiet', '--verify', 'HEAD'),
    ask(discovery, 'symbolic-ref', '--quiet', 'HEAD'),
    readRefs(discovery, names),
    hasWorkTree ? readIndex(discovery) : { index: null, is_conflicted: false },
  ]);
  return { head, branch, refs, ...index };
}
