import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { digestJson, Refusal } from '../../../src/sdk/index.js';
import type { Memo } from '../../../src/sdk/tools.js';
import { type Digest, type Place, realPath } from '../../../src/sdk/tools.js';
import type {
  CommitLink,
  CommitList,
  CommitNode,
  GitProvider,
  GitSource,
  HistoryKind,
  PathTest,
  Rename,
} from '../types.js';
import { readObjects } from './batch.js';
import { readBlobEnds } from './blob-ends.js';
import { Discovery, type Location } from './discover.js';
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
import { commonAncestor, walkFirstParents, walkMainLine, walkNonMerges } from './history/walk.js';
import { findHiddenMoves, unpackMoves } from './moves/hidden-moves.js';
import { diffBirths, traceBirths } from './moves/merge-moves.js';
import { diffRenames, unpackRenames } from './moves/renames.js';
import { type ObjectReader, type Objects, withObjects } from './object-reader.js';
import { changesSince, mergeBase, pendingChanges } from './pending.js';
import { cutsIn } from './shallow.js';
import { applyAttributes, listEntries, listTree, readAttributes, readFilesAt } from './tree.js';
import { gitVersion } from './version.js';

/** What the nodes of one run share. */
interface Shared {
  location?: Location;
  version?: Promise<string>;
  readonly histories: Map<string, Promise<CommitList>>;
}

const nothingShared = (): Shared => ({ histories: new Map() });

/** One repository, for one node. It stops with that node's signal. */
export class Repository implements GitProvider {
  readonly #place: Place;
  readonly #shared: Shared;
  readonly #signal: AbortSignal;

  constructor(place: Place) {
    this.#place = place;
    this.#shared = place.once(nothingShared);
    this.#signal = place.signal;
  }

  #discovery(): Discovery {
    return new Discovery(this.#place.folder, this.#signal, this.#place.notice);
  }

  async #commonDir(): Promise<string> {
    this.#shared.location ??= await this.#discovery().locate();
    return this.#shared.location.commonDir;
  }

  /**
   * Says whose objects are read. git does not hash what it reads, so an id proves nothing of another repository's
   * object, and all that is cached is kept under this. It is the git folder's place, which worktrees share.
   */
  async identity(): Promise<Digest> {
    const place = await this.#commonDir().catch((error) => {
      if (error instanceof Refusal && error.reason === 'NO_REPOSITORY') return this.#discovery().folder;
      throw error;
    });
    return digestJson(realPath(place));
  }

  async #memo(): Promise<Memo> {
    return this.#place.memo(await this.identity());
  }

  async reading<T>(source: Objects, use: (read: ObjectReader) => Promise<T>): Promise<T> {
    return withObjects(await this.#commonDir(), source, use);
  }

  /** Returns a function to call as each commit is done. */
  #counter(doing: string, total: number): () => void {
    let done = 0;
    this.#place.progress({ doing, done, total });
    return () => this.#place.progress({ doing, done: ++done, total });
  }

  async #newest(commits: readonly CommitLink[], count: number): Promise<Omit<Wanted, 'name'>> {
    return { memo: await this.#memo(), commits, wants: (_, index) => index < count };
  }

  version(): Promise<string> {
    this.#shared.version ??= gitVersion(this.#signal);
    return this.#shared.version;
  }

  async resolve(revision: string) {
    const { location, source } = await this.#discovery().resolve(revision);
    this.#shared.location = location;
    if (source.shallow_boundary.length === 0) return source;
    return { ...source, shallow_boundary: await this.reading(source, (read) => cutsIn(read, source, this.#signal)) };
  }

  async holds(commit: string): Promise<boolean> {
    const objects = { object_format: commit.length === 40 ? 'sha1' : 'sha256', shallow_boundary: [] } as const;
    const call = { args: ['cat-file', '-e', '--end-of-options', commit], signal: this.#signal, mayBeNo: true };
    return (await this.reading(objects, (read) => read(call))).ok;
  }

  async partialClone() {
    const folder = join(await this.#commonDir(), 'objects', 'pack');
    const packs = existsSync(folder) ? readdirSync(folder).filter((name) => /\.(pack|promisor)$/.test(name)) : [];
    return packs.some((name) => name.endsWith('.promisor')) ? digestJson(packs.sort()) : null;
  }

  pending(source: GitSource, workTree: boolean) {
    return pendingChanges(this.#discovery(), source.commit, workTree);
  }

  mergeBase(source: GitSource, other: string) {
    return this.reading(source, (read) => mergeBase(read, source.commit, other, this.#signal));
  }

  since(source: GitSource, other: string) {
    return this.reading(source, (read) => changesSince(read, source.commit, other, this.#signal));
  }

  async history(source: GitSource, kind: HistoryKind) {
    const { progress } = this.#place;
    const memo = await this.#memo();
    const key = JSON.stringify([source, kind]);
    const walk = kind === 'commits' ? walkNonMerges : walkFirstParents;
    const options = {
      memo,
      signal: this.#signal,
      onProgress: (done: number) => progress({ doing: 'Listing commits', done }),
    };
    const list = () => this.reading(source, (read) => walk(read, source, options));
    // Another node's walk may have been stopped by that node's own time limit.
    const history = this.#shared.histories.get(key)?.catch(list) ?? list();
    this.#shared.histories.set(key, history);
    return history;
  }

  async historyAfter(source: GitSource, earlier: string): Promise<CommitList> {
    if (earlier === source.commit) return { commits: [], boundary: null, graph: [] };
    const options = { memo: await this.#memo(), signal: this.#signal, onProgress: () => undefined };
    return this.reading(source, (read) => walkNonMerges(read, source, options, earlier));
  }

  async historyBeside(source: GitSource, earlier: readonly string[]): Promise<CommitList> {
    const base = await this.reading(source, (read) => commonAncestor(read, earlier, this.#signal));
    return base === undefined ? this.history(source, 'commits') : this.historyAfter(source, base);
  }

  mainLine(source: GitSource, count: number) {
    return this.reading(source, (read) => walkMainLine(read, source, count, this.#signal));
  }

  /** Hands a function the means to diff the commits that the memo lacks. */
  #searching(
    source: GitSource,
    doing: string,
    diff: (search: BlobSearch, missing: readonly CommitLink[]) => Promise<Map<string, string>>,
  ) {
    const { jobs } = this.#place;
    return (missing: readonly CommitLink[]) =>
      this.reading(source, (read) =>
        diff({ read, jobs, signal: this.#signal, onCommit: this.#counter(doing, missing.length) }, missing),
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
  ) {
    const memo = await this.#memo();
    const asked = commits.slice(0, count).filter((_, index) => isCounted(index));
    const counting = perCommit(
      {
        memo,
        commits,
        name: `lines ${await this.#blobScope(partialClone)}`,
        wants: (_, at) => at < count && isCounted(at),
      },
      this.#searching(source, 'Counting lines', diffLines),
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
      this.reading(source, (read) => packCommits(read, packing, missing, this.#signal)),
    );
    return packed.map((it) => unpackCommit(packing, it!));
  }

  facts(source: GitSource, commits: readonly CommitLink[], count: number) {
    return this.#described(FACTS, source, commits, count);
  }

  factsOf(source: GitSource, commits: readonly CommitLink[], wanted: ReadonlySet<string>) {
    const compute = (missing: readonly CommitLink[]) =>
      this.reading(source, (read) => packCommits(read, FACTS, missing, this.#signal));
    return this.#ofWanted(FACTS.name, commits, wanted, compute, (packed) => unpackCommit(FACTS, packed));
  }

  authorship(source: GitSource, commits: readonly CommitLink[], count: number) {
    return this.#described(AUTHORSHIP, source, commits, count);
  }

  async commitTime(source: GitSource) {
    const packed = await this.reading(source, (read) => packCommits(read, FACTS, [source], this.#signal));
    return unpackCommit(FACTS, packed.get(source.commit)!).time;
  }

  mailmap(source: GitSource, contacts: readonly string[]) {
    return this.reading(source, (read) => mapContacts(read, source.commit, contacts, this.#signal));
  }

  /** With a `side`, the commits are merges, each linked to that parent. */
  async renames(
    source: GitSource,
    commits: readonly CommitLink[],
    wanted: ReadonlySet<string>,
    partialClone: string | null,
    side?: number,
  ) {
    const memo = await this.#memo();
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
    const packed = await perCommit({ memo: await this.#memo(), name, commits, wants }, compute);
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
  ) {
    const compute = this.#searching(source, 'Counting lines without white space', diffBeyondWhiteSpace);
    const name = `lines beyond white space ${await this.#blobScope(partialClone)}`;
    return this.#ofWanted(name, commits, wanted, compute, unpackCounts);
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
      { memo: await this.#memo(), name: 'births', commits: linked(-1), wants },
      this.#searching(source, 'Reading merges', diffBirths),
    );
    return traceBirths(merges.filter(wants), births as string[], (side, some) =>
      this.renames(source, linked(side), some, partialClone, side),
    );
  }

  tree(source: GitSource, path?: string) {
    return this.reading(source, (read) => listTree(read, source.commit, path ? [path] : [], this.#signal));
  }

  async entries(source: GitSource, paths: readonly string[]) {
    if (paths.length === 0) return [];
    return this.reading(source, (read) => listEntries(read, source.commit, paths, this.#signal));
  }

  async blobEnds(...[source, wanted, onBlob]: Parameters<GitProvider['blobEnds']>) {
    if (wanted.length > 0) await this.reading(source, (read) => readBlobEnds(read, wanted, this.#signal, onBlob));
  }

  async blobs(source: GitSource, ids: readonly string[]) {
    const texts: (string | undefined)[] = [];
    if (ids.length === 0) return texts;
    await this.reading(source, (read) =>
      readObjects(read, ids, this.#signal, (_, bytes) => texts.push(bytes?.toString())),
    );
    return texts;
  }

  filesAt(source: GitSource, files: readonly { commit: string; path: string }[], most: number) {
    return this.reading(source, (read) => readFilesAt(read, files, most, this.#signal));
  }

  attributes(source: GitSource, paths: readonly string[], names: readonly string[], marked: readonly string[]) {
    return this.reading(source, (read) => readAttributes(read, source.commit, paths, names, marked, this.#signal));
  }

  attributesBy(...[rules, paths, names]: Parameters<GitProvider['attributesBy']>) {
    const none = { object_format: 'sha1', shallow_boundary: [] } as const;
    return withObjects(undefined, none, (read) => applyAttributes(read, rules, paths, names, this.#signal));
  }
}
