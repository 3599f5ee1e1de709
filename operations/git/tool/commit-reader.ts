import type { GitProvider } from '../git-provider.js';
import type { CommitLink, CommitNode, GitSource, PathTest, Rename } from '../types.js';
import { diffLineEdits, unpackLineEdits } from './edits/line-edits.js';
import { digestPatches } from './edits/patches.js';
import { findSweeps, unpackSweep } from './edits/sweeps.js';
import { diffBeyondWhiteSpace, unpackCounts } from './edits/white-space.js';
import type { BlobSearch } from './history/blob-gaps.js';
import { tabulate, tabulateLines } from './history/change-table.js';
import { AUTHORSHIP, FACTS, type Packing, packCommits, unpackCommit } from './history/commits.js';
import { diffCommits } from './history/diff.js';
import { diffLines } from './history/line-counts.js';
import { mapContacts } from './history/mailmap.js';
import { perCommit, type Wanted } from './history/segments.js';
import { findHiddenMoves, unpackMoves } from './moves/hidden-moves.js';
import { diffBirths, traceBirths } from './moves/merge-moves.js';
import { diffRenames, unpackRenames } from './moves/renames.js';

import { Repository } from './repository.js';

/** A repository, with all that is worked out for each commit and then kept in the memo. */
export class CommitReader extends Repository implements GitProvider {
  /** Returns a function to call as each commit is done. */
  #counter(doing: string, total: number): () => void {
    let done = 0;
    this.place.progress({ doing, done, total });
    return () => this.place.progress({ doing, done: ++done, total });
  }

  async #newest(commits: readonly CommitLink[], count: number): Promise<Omit<Wanted, 'name'>> {
    return { memo: await this.memo(), commits, wants: (_, index) => index < count };
  }

  /** Hands a function the means to diff the commits that the memo lacks. */
  #searching(
    source: GitSource,
    doing: string,
    diff: (search: BlobSearch, missing: readonly CommitLink[]) => Promise<Map<string, string>>,
    undiffed: readonly string[] = [],
  ) {
    const { jobs } = this.place;
    return (missing: readonly CommitLink[]) =>
      this.reading(
        source,
        (read) => diff({ read, jobs, signal: this.signal, onCommit: this.#counter(doing, missing.length) }, missing),
        undiffed,
      );
  }

  #packedChanges(source: GitSource, wanted: Omit<Wanted, 'name'>) {
    const compute = this.#searching(source, 'Reading commits', async (search, missing) => {
      const found = new Map<string, string>();
      const onCommit = (commit: string, changes: string) => {
        found.set(commit, changes);
        search.onCommit();
      };
      await diffCommits(search.read, missing, { ...search, onCommit });
      return found;
    });
    return perCommit({ ...wanted, name: 'changes' }, compute) as Promise<string[]>;
  }

  async changes(source: GitSource, commits: readonly CommitLink[], count: number) {
    return tabulate(await this.#packedChanges(source, await this.#newest(commits, count)));
  }

  /** Versions of git diff differently, and a partial clone must not borrow what it could not find itself. */
  async #blobScope(partialClone: string | null): Promise<string> {
    return `${await this.version()} ${partialClone}`;
  }

  async lineChanges(
    source: GitSource,
    commits: readonly CommitLink[],
    count: number,
    partialClone: string | null,
    isCounted: (index: number) => boolean = () => true,
    undiffed: readonly string[] = [],
  ) {
    const memo = await this.memo();
    const asked = commits.slice(0, count).filter((_, index) => isCounted(index));
    const counting = perCommit(
      {
        memo,
        commits,
        name: `lines ${undiffed} ${await this.#blobScope(partialClone)}`,
        wants: (_, at) => at < count && isCounted(at),
      },
      this.#searching(source, 'Counting lines', diffLines, undiffed),
    );
    const packed = new Map((await counting).map((lines, index) => [asked[index]!.commit, lines]));
    const isPlain = ({ commit }: CommitLink, index: number) => index < count && packed.get(commit) === undefined;
    const plain = await this.#packedChanges(source, { memo, commits, wants: isPlain });
    let next = 0;
    const all = commits.slice(0, count).map(({ commit }) => packed.get(commit) ?? plain[next++]!);
    return { ...tabulateLines(all), uncounted: asked.filter(({ commit }) => packed.get(commit) === undefined).length };
  }

  async #described<T>(packing: Packing<T>, source: GitSource, commits: readonly CommitLink[], count: number) {
    const packed = await perCommit({ ...(await this.#newest(commits, count)), name: packing.name }, (missing) =>
      this.reading(source, (read) => packCommits(read, packing, missing, this.signal)),
    );
    return packed.map((it) => unpackCommit(packing, it!));
  }

  facts(source: GitSource, commits: readonly CommitLink[], count: number) {
    const read = () => this.#described(FACTS, source, commits, count);
    return count === commits.length ? this.shared(commits, read) : read();
  }

  factsOf(source: GitSource, commits: readonly CommitLink[], wanted: ReadonlySet<string>) {
    const compute = (missing: readonly CommitLink[]) =>
      this.reading(source, (read) => packCommits(read, FACTS, missing, this.signal));
    return this.#ofWanted(FACTS.name, commits, wanted, compute, (packed) => unpackCommit(FACTS, packed));
  }

  authorship(source: GitSource, commits: readonly CommitLink[], count: number) {
    return this.#described(AUTHORSHIP, source, commits, count);
  }

  async commitTime(source: GitSource) {
    const packed = await this.reading(source, (read) => packCommits(read, FACTS, [source], this.signal));
    return unpackCommit(FACTS, packed.get(source.commit)!).time;
  }

  mailmap(source: GitSource, contacts: readonly string[]) {
    return this.reading(source, (read) => mapContacts(read, source.commit, contacts, this.signal));
  }

  /** With a `side`, the commits are merges, each linked to that parent. */
  async renames(
    source: GitSource,
    commits: readonly CommitLink[],
    wanted: ReadonlySet<string>,
    partialClone: string | null,
    side?: number,
  ) {
    const memo = await this.memo();
    const scope = await this.#blobScope(partialClone);
    const found = new Map<string, { renames: Rename[]; exact: boolean }>();
    for (const exact of [false, true]) {
      const compute = this.#searching(source, 'Finding renames', (search, missing) =>
        diffRenames(search, missing, exact, side !== undefined),
      );
      const wants = ({ commit }: CommitLink) => wanted.has(commit) && !found.has(commit);
      const name = (side === undefined ? '' : `side ${side} `) + (exact ? 'exact renames' : `renames ${scope}`);
      const packed = await perCommit({ memo, name, commits, wants }, compute);
      for (const [index, { commit }] of commits.filter(wants).entries()) {
        if (packed[index] !== undefined) found.set(commit, { renames: unpackRenames(packed[index]), exact });
      }
    }
    return found;
  }

  /** What the memo or `compute` has for each wanted commit. One for which neither has anything is left out. */
  async #ofWanted<T>(
    name: string,
    commits: readonly CommitLink[],
    wanted: ReadonlySet<string>,
    compute: (missing: readonly CommitLink[]) => Promise<Map<string, string>>,
    unpack: (packed: string) => T,
  ): Promise<Map<string, T>> {
    const wants = ({ commit }: CommitLink) => wanted.has(commit);
    const packed = await perCommit({ memo: await this.memo(), name, commits, wants }, compute);
    const found = commits.filter(wants).map(({ commit }, index) => [commit, packed[index]] as const);
    return new Map(found.flatMap(([commit, entry]) => (entry === undefined ? [] : [[commit, unpack(entry)]])));
  }

  hiddenMoves(
    source: GitSource,
    commits: readonly CommitLink[],
    wanted: ReadonlySet<string>,
    partialClone: string | null,
  ) {
    const compute = this.#searching(source, 'Finding moves', findHiddenMoves);
    return this.#ofWanted(`hidden moves ${partialClone}`, commits, wanted, compute, unpackMoves);
  }

  async patches(
    source: GitSource,
    commits: readonly CommitLink[],
    wanted: ReadonlySet<string>,
    partialClone: string | null,
  ) {
    const compute = this.#searching(source, 'Comparing patches', digestPatches);
    const name = `patches ${await this.#blobScope(partialClone)}`;
    return this.#ofWanted(name, commits, wanted, compute, (packed) => packed.slice(0, -1));
  }

  sweeps(
    source: GitSource,
    commits: readonly CommitLink[],
    wanted: ReadonlySet<string>,
    partialClone: string | null,
    paths: PathTest,
  ) {
    const compute = this.#searching(source, 'Finding sweeps', (search, missing) =>
      findSweeps(search, missing, paths.has),
    );
    return this.#ofWanted(`sweeps ${paths.name} ${partialClone}`, commits, wanted, compute, unpackSweep);
  }

  async linesBeyondWhiteSpace(
    source: GitSource,
    commits: readonly CommitLink[],
    wanted: ReadonlySet<string>,
    partialClone: string | null,
    undiffed: readonly string[] = [],
  ) {
    const compute = this.#searching(source, 'Counting lines without white space', diffBeyondWhiteSpace, undiffed);
    const name = `lines beyond white space ${undiffed} ${await this.#blobScope(partialClone)}`;
    return this.#ofWanted(name, commits, wanted, compute, unpackCounts);
  }

  async lineEdits(...[source, graph, count, partialClone, extensions]: Parameters<GitProvider['lineEdits']>) {
    const links = graph.map((node) => ({ ...node, parent: node.parents[0] ?? null }));
    const compute = this.#searching(source, 'Following lines', (search, missing) =>
      diffLineEdits(search, missing as typeof links, extensions),
    );
    const name = `line edits ${extensions} ${await this.#blobScope(partialClone)}`;
    const packed = await perCommit({ ...(await this.#newest(links, count)), name }, compute);
    return packed.map((it) => (it === undefined ? undefined : unpackLineEdits(it)));
  }

  async mergeMoves(
    source: GitSource,
    graph: readonly CommitNode[],
    wanted: ReadonlySet<string>,
    partialClone: string | null,
  ) {
    const merges = graph.filter(({ parents }) => parents.length > 1);
    const linked = (side: number) => merges.map(({ commit, parents }) => ({ commit, parent: parents[side] ?? null }));
    const wants = ({ commit }: { commit: string }) => wanted.has(commit);
    // Given no parent, git compares a merge with all of its own.
    const births = await perCommit(
      { memo: await this.memo(), name: 'births', commits: linked(-1), wants },
      this.#searching(source, 'Reading merges', diffBirths),
    );
    return traceBirths(merges.filter(wants), births as string[], (side, some) =>
      this.renames(source, linked(side), some, partialClone, side),
    );
  }
}
