import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { digestJson, Refusal } from '../../../src/sdk/index.js';
import type { Memo } from '../../../src/sdk/tools.js';
import { type Digest, type Place, realPath } from '../../../src/sdk/tools.js';
import type { GitProvider } from '../git-provider.js';
import type { CommitLink, CommitList, GitSource, HistoryKind } from '../types.js';
import { readObjects } from './blobs/batch.js';
import { readBlobEnds } from './blobs/blob-ends.js';
import { readTexts } from './blobs/texts.js';
import { Discovery, type Location } from './discover.js';
import { dismissedByCaller, dismissedInTrailers } from './dismissals.js';
import { FACTS, packCommits, unpackCommit } from './history/commits.js';
import { commonAncestor, mergeBase, walkFirstParents, walkMainLine, walkNonMerges } from './history/walk.js';
import { type ObjectReader, type Objects, withObjects } from './object-reader.js';
import { changesOfEach, changesSince } from './raw-diff.js';
import { cutsIn } from './shallow.js';
import { applyAttributes, findBlobs, listEntries, listTree, readAttributes, readFilesAt } from './tree.js';
import { gitVersion } from './version.js';
import { branchStart } from './work-tree/branch-start.js';
import { type Checkout, findCheckout } from './work-tree/checkout.js';
import { type PendingRequest, stagedChanges, workTreeChanges } from './work-tree/pending.js';
import { reworkInProgress } from './work-tree/rework.js';
import { StableFiles } from './work-tree/stable-files.js';

/** What the nodes of one run share. */
interface Shared {
  location?: Location;
  checkout?: Checkout;
  version?: Promise<string>;
  readonly answers: Map<unknown, Promise<unknown>>;
}

const nothingShared = (): Shared => ({ answers: new Map() });

/** One repository, for one node: its place, its lists of commits and its trees. It stops with that node's signal. */
export class Repository {
  protected readonly place: Place;
  protected readonly signal: AbortSignal;
  readonly #shared: Shared;

  constructor(place: Place) {
    this.place = place;
    this.#shared = place.once(nothingShared);
    this.signal = place.signal;
  }

  #discovery(): Discovery {
    return new Discovery(this.place.folder, this.signal, this.place.notice);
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

  /** Asks once for all the nodes of a run. None may change the answer. */
  protected shared<T>(key: unknown, ask: () => Promise<T>): Promise<T> {
    // Another node's question may have been stopped by that node's own time limit.
    const answer = (this.#shared.answers.get(key) as Promise<T> | undefined)?.catch(ask) ?? ask();
    this.#shared.answers.set(key, answer);
    return answer;
  }

  protected async memo(): Promise<Memo> {
    return this.place.memo(await this.identity());
  }

  async reading<T>(
    source: Objects,
    use: (read: ObjectReader) => Promise<T>,
    undiffed: readonly string[] = [],
  ): Promise<T> {
    return withObjects(await this.#commonDir(), source, use, undiffed);
  }

  version(): Promise<string> {
    this.#shared.version ??= gitVersion(this.signal);
    return this.#shared.version;
  }

  async resolve(revision: string) {
    const { location, source } = await this.#discovery().resolve(revision);
    this.#shared.location = location;
    if (source.shallow_boundary.length === 0) return source;
    return { ...source, shallow_boundary: await this.reading(source, (read) => cutsIn(read, source, this.signal)) };
  }

  async holds(commit: string): Promise<boolean> {
    const objects = { object_format: commit.length === 40 ? 'sha1' : 'sha256', shallow_boundary: [] } as const;
    const call = { args: ['cat-file', '-e', '--end-of-options', commit], signal: this.signal, mayBeNo: true };
    return (await this.reading(objects, (read) => read(call))).ok;
  }

  async partialClone() {
    const folder = join(await this.#commonDir(), 'objects', 'pack');
    const packs = existsSync(folder) ? readdirSync(folder).filter((name) => /\.(pack|promisor)$/.test(name)) : [];
    return packs.some((name) => name.endsWith('.promisor')) ? digestJson(packs.sort()) : null;
  }

  async #checkout(): Promise<Checkout> {
    this.#shared.checkout ??= await findCheckout(this.#discovery());
    return this.#shared.checkout;
  }

  pending(source: GitSource, workTree: boolean) {
    const request: PendingRequest = {
      discovery: this.#discovery(),
      checkout: this.#checkout(),
      source,
      signal: this.signal,
      reading: (use) => this.reading(source, use),
    };
    return workTree ? workTreeChanges(request) : stagedChanges(request);
  }

  async reworkInProgress() {
    return reworkInProgress(await this.#checkout());
  }

  branchStart(source: GitSource) {
    return branchStart(this.#discovery(), source.commit);
  }

  async dismissals(source: GitSource, start: string) {
    const inTrailers = (read: ObjectReader) => dismissedInTrailers(read, source.commit, start, this.signal);
    return [...dismissedByCaller(), ...(start === source.commit ? [] : await this.reading(source, inTrailers))];
  }

  async user() {
    const setting = async (key: string) => (await this.#discovery().git(['config', key])).stdout.trim();
    const [name, email] = await Promise.all([setting('user.name'), setting('user.email')]);
    return name || email ? `${name} <${email}>`.trimStart() : null;
  }

  mergeBase(source: GitSource, other: string) {
    return this.reading(source, (read) => mergeBase(read, source.commit, other, this.signal));
  }

  since(source: GitSource, other: string) {
    return this.reading(source, (read) => changesSince(read, source.commit, other, this.signal));
  }

  fileChanges(source: GitSource, commits: readonly CommitLink[]) {
    return this.reading(source, (read) => changesOfEach(read, commits, this.place.jobs, this.signal));
  }

  async subjects(source: GitSource, commits: readonly string[]) {
    if (commits.length === 0) return new Map<string, string>();
    const wanted = commits.map((commit) => ({ commit }));
    const packed = await this.reading(source, (read) => packCommits(read, FACTS, wanted, this.signal));
    return new Map(Array.from(packed, ([commit, facts]) => [commit, unpackCommit(FACTS, facts).subject]));
  }

  async history(source: GitSource, kind: HistoryKind) {
    const { progress } = this.place;
    const memo = await this.memo();
    const key = JSON.stringify([source, kind]);
    const walk = kind === 'commits' ? walkNonMerges : walkFirstParents;
    const options = {
      memo,
      signal: this.signal,
      onProgress: (done: number) => progress({ doing: 'Listing commits', done }),
    };
    return this.shared(key, () => this.reading(source, (read) => walk(read, source, options)));
  }

  async historyAfter(source: GitSource, earlier: string): Promise<CommitList> {
    if (earlier === source.commit) return { commits: [], boundary: null, graph: [] };
    const options = { memo: await this.memo(), signal: this.signal, onProgress: () => undefined };
    return this.reading(source, (read) => walkNonMerges(read, source, options, earlier));
  }

  async historyBeside(source: GitSource, earlier: readonly string[]): Promise<CommitList> {
    const base = await this.reading(source, (read) => commonAncestor(read, earlier, this.signal));
    return base === undefined ? this.history(source, 'commits') : this.historyAfter(source, base);
  }

  mainLine(source: GitSource, count: number) {
    return this.reading(source, (read) => walkMainLine(read, source, count, this.signal));
  }

  async tree(source: GitSource, path?: string) {
    const list = () => this.reading(source, (read) => listTree(read, source.commit, path ? [path] : [], this.signal));
    return path ? list() : [...(await this.shared(`tree ${source.commit}`, list))];
  }

  async entries(source: GitSource, paths: readonly string[]) {
    if (paths.length === 0) return [];
    return this.reading(source, (read) => listEntries(read, source.commit, paths, this.signal));
  }

  async blobEnds(...[source, wanted, onBlob]: Parameters<GitProvider['blobEnds']>) {
    if (wanted.length > 0) await this.reading(source, (read) => readBlobEnds(read, wanted, this.signal, onBlob));
  }

  async blobs(source: GitSource, ids: readonly string[]) {
    const texts: (string | undefined)[] = [];
    if (ids.length === 0) return texts;
    await this.reading(source, (read) =>
      readObjects(read, ids, this.signal, (_, bytes) => texts.push(bytes?.toString())),
    );
    return texts;
  }

  async texts(...[source, versions, onText]: Parameters<GitProvider['texts']>) {
    if (versions.length === 0) return;
    const needsWorkTree = versions.some(({ workTreePath }) => workTreePath !== undefined);
    const files = needsWorkTree ? new StableFiles((await this.#checkout()).root) : undefined;
    const options = { format: source.object_format, files, signal: this.signal };
    await this.reading(source, (read) => readTexts(read, options, versions, onText));
  }

  async blobIds(...[source, files]: Parameters<GitProvider['blobIds']>) {
    return files.length === 0 ? [] : this.reading(source, (read) => findBlobs(read, files, this.signal));
  }

  filesAt(source: GitSource, files: readonly { commit: string; path: string }[], most: number) {
    return this.reading(source, (read) => readFilesAt(read, files, most, this.signal));
  }

  attributes(source: GitSource, paths: readonly string[], names: readonly string[], marked: readonly string[]) {
    return this.reading(source, (read) => readAttributes(read, source.commit, paths, names, marked, this.signal));
  }

  attributesBy(...[rules, paths, names]: Parameters<GitProvider['attributesBy']>) {
    const none = { object_format: 'sha1', shallow_boundary: [] } as const;
    return withObjects(undefined, none, (read) => applyAttributes(read, rules, paths, names, this.signal));
  }
}
