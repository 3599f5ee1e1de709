import { Refusal } from '../../../../src/sdk/index.js';
import type { Memo } from '../../../../src/sdk/tools.js';
import type { CommitLink, CommitList, CommitNode, GitSource } from '../../types.js';
import type { ObjectReader } from '../object-reader.js';
import { malformed } from '../process.js';
import { isAnchor } from './segments.js';

const LINE = /^([0-9a-f]{40}|[0-9a-f]{64})(?: ([0-9a-f]{40}|[0-9a-f]{64})(?: [0-9a-f ]+)?)?$/;
const MAX_LINE = 2 ** 20;
/** Thrown from the parser to end a git whose remaining output is known. */
const ENOUGH = Symbol('enough');

interface WalkOptions<Listed> {
  readonly memo: Memo;
  readonly signal: AbortSignal;
  /** Told of all the commits so far, as git lists each. */
  onListed(commits: readonly Listed[]): void;
}

/** Parses the output of `rev-list --parents` as it streams. */
function lineReader(onLink: (commit: string, parent: string | null, line: string) => void) {
  let pending = '';
  const onOutput = (chunk: Buffer) => {
    const lines = (pending + chunk.toString('latin1')).split('\n');
    pending = lines.pop()!;
    if (pending.length > MAX_LINE) throw malformed('something other than a list of commits');
    for (const line of lines) {
      const match = LINE.exec(line);
      if (!match) throw malformed('something other than a list of commits');
      onLink(match[1]!, match[2] ?? null, line);
    }
  };
  return { onOutput, isWhole: () => pending === '' };
}

/** The first parents from a commit on. For each anchor, the memo holds the ids down to the next anchor or the root. */
class Walk {
  readonly commits: CommitLink[] = [];
  /** The commit to come; null after a root. */
  next: string | null;
  readonly #memo: Memo | undefined;
  readonly #recalled = new Set<string>();

  constructor(start: string, memo: Memo | undefined) {
    this.next = start;
    this.#memo = memo;
  }

  #step(parent: string | null): void {
    this.commits.push({ commit: this.next!, parent });
    this.next = parent;
  }

  /** Goes as far as the memo knows the way, and says whether that was anywhere. */
  recall(): boolean {
    const before = this.commits.length;
    while (this.next !== null && isAnchor(this.next)) {
      const bytes = this.#memo?.get(`parents ${this.next}`);
      if (!bytes) break;
      this.#recalled.add(this.next);
      for (const parent of Buffer.from(bytes).toString('latin1').split('\n')) this.#step(parent || null);
    }
    return this.commits.length > before;
  }

  /** Each line must be the parent of the one before, and the last must have none: a cut list cannot pass for whole. */
  async ask(read: ObjectReader, { signal, onListed }: WalkOptions<CommitLink>): Promise<void> {
    const lines = lineReader((commit, parent) => {
      if (commit !== this.next) throw malformed('something other than a chain of first parents');
      this.#step(parent);
      if (this.recall()) throw ENOUGH;
      onListed(this.commits);
    });
    const { onOutput } = lines;
    try {
      await read({ args: ['rev-list', '--first-parent', '--parents', this.next!, '--'], signal, onOutput });
    } catch (error) {
      if (error === ENOUGH) return;
      throw error;
    }
    if (this.next !== null || !lines.isWhole()) throw malformed('a list of commits that stops short');
  }

  remember(): void {
    let end = this.commits.length;
    for (let start = end - 1; start >= 0; start--) {
      const { commit } = this.commits[start]!;
      if (!isAnchor(commit)) continue;
      if (!this.#recalled.has(commit)) {
        const parents = this.commits.slice(start, end).map(({ parent }) => parent ?? '');
        this.#memo?.put(`parents ${commit}`, Buffer.from(parents.join('\n')));
      }
      end = start;
    }
  }
}

export async function walkFirstParents(
  read: ObjectReader,
  source: GitSource,
  options: WalkOptions<CommitLink>,
): Promise<CommitList> {
  // A shallow clone's commits have other parents than they have anywhere else.
  const walk = new Walk(source.commit, source.shallow_boundary.length > 0 ? undefined : options.memo);
  walk.recall();
  while (walk.next !== null) await walk.ask(read, options);
  walk.remember();
  const { commits } = walk;
  const cut = source.shallow_boundary.includes(commits.at(-1)!.commit);
  return { boundary: cut ? commits.pop()!.commit : null, commits };
}

/** Every commit that the basis reaches and `earlier` does not, but the merges: the newest first, each before its parents. */
export async function walkNonMerges(
  read: ObjectReader,
  source: GitSource,
  { signal, onListed }: WalkOptions<CommitNode>,
  earlier?: string,
): Promise<CommitList> {
  const graph: CommitNode[] = [];
  const { onOutput, isWhole } = lineReader((commit, _, line) => {
    graph.push({ commit, parents: line.split(' ').slice(1) });
    onListed(graph);
  });
  const range = earlier === undefined ? [source.commit] : [source.commit, `^${earlier}`];
  await read({ args: ['rev-list', '--date-order', '--parents', ...range, '--'], signal, onOutput });
  const hasEnd =
    earlier === undefined ? graph.at(-1)?.parents.length === 0 : graph.some(({ parents }) => parents.includes(earlier));
  if (!isWhole() || !hasEnd) throw malformed('a list of commits that stops short');
  const edge = new Set(source.shallow_boundary);
  return {
    commits: graph
      .filter(({ commit, parents }) => parents.length < 2 && !edge.has(commit))
      .map(({ commit, parents }) => ({ commit, parent: parents[0] ?? null })),
    boundary: graph.find(({ commit }) => edge.has(commit))?.commit ?? null,
    graph,
  };
}

export async function mergeBase(read: ObjectReader, commit: string, other: string, signal: AbortSignal) {
  const base = await commonAncestor(read, [commit, other], signal);
  if (base) return base;
  throw new Refusal(
    'UNKNOWN_REVISION',
    'The base shares no history with this commit. Fetch more, or give another --base.',
  );
}

/** A newest commit that all of these reach. Undefined if they share no history. */
export async function commonAncestor(read: ObjectReader, commits: readonly string[], signal: AbortSignal) {
  const args = ['merge-base', ...(commits.length === 2 ? [] : ['--octopus']), ...commits];
  const { ok, stdout } = await read({ args, signal, mayBeNo: true });
  if (ok && !LINE.test(stdout.trim())) throw malformed('no merge base');
  return ok ? stdout.trim() : undefined;
}

export async function walkMainLine(read: ObjectReader, source: GitSource, count: number, signal: AbortSignal) {
  const ids: string[] = [];
  const { onOutput, isWhole } = lineReader((commit) => ids.push(commit));
  await read({ args: ['rev-list', '--first-parent', `--max-count=${count}`, source.commit, '--'], signal, onOutput });
  if (!isWhole() || ids[0] !== source.commit) throw malformed('a list of commits that stops short');
  return ids;
}
