import type { Frame } from '../../src/sdk/index.js';
import { runsOf, type TOUCHES } from '../git/index.js';
import { type COMMIT_ROLES, isNoise, rolesByPosition } from '../history/index.js';
import { type NameKey, nameKeys } from './names.js';

export interface KnownFile {
  /** Null once it is deleted. */
  path: string | null;
  /** Its changes that count as evidence, oldest first. */
  readonly changes: Change[];
}

/** The files that one commit changed. */
export type Change = readonly KnownFile[];

/** A file's evidence is this many of its own newest changes. */
export const RECENT = 100;

/**
 * What is known of a repository at one point in its history. It only ever moves forward, one commit at a time, so
 * whatever is asked of it cannot see the future.
 */
export class Past {
  readonly live = new Map<string, KnownFile>();
  /** Oldest first. */
  readonly changes: Change[] = [];
  /** Each commit that changed something, oldest first. */
  readonly commits: ReturnType<typeof runsOf>;
  readonly #touches: Frame<typeof TOUCHES>;
  readonly #roles: ReadonlyMap<number, string>;
  readonly #files: KnownFile[] = [];
  /** Each file's name at the basis, as an id. */
  readonly #todays = new Map<KnownFile, number>();
  #learned = 0;
  /** Built on first use, and kept up to date from then on. */
  #names: Map<NameKey, Set<KnownFile>> | undefined;

  constructor(touches: Frame<typeof TOUCHES>, labels: Frame<typeof COMMIT_ROLES>) {
    this.#touches = touches;
    this.#roles = rolesByPosition(labels);
    this.commits = runsOf(touches.columns.position.values);
  }

  isEvidence(position: number): boolean {
    return !isNoise(this.#roles.get(position));
  }

  /** The commits that changed any of these live files, and are no evidence. */
  setAside(paths: readonly string[]) {
    const { position, today } = this.#touches.columns;
    const asked = new Set(paths);
    const isAsked = today.dictionary!.map((path) => asked.has(path));
    const positions = new Set(position.values.filter((_, row) => isAsked[today.values[row]!]));
    const roles = Array.from(positions, (it) => this.#roles.get(it)).filter(isNoise);
    return { commits_set_aside: roles.length, syncs_set_aside: roles.filter((role) => role === 'sync').length };
  }

  #index(file: KnownFile, names: Map<NameKey, Set<KnownFile>>): void {
    for (const key of nameKeys(file.path!)) names.set(key, (names.get(key) ?? new Set()).add(file));
  }

  #rename(file: KnownFile, path: string | null): void {
    if (file.path === path) return;
    if (file.path !== null) {
      if (this.live.get(file.path) === file) this.live.delete(file.path);
      for (const key of this.#names ? nameKeys(file.path) : []) this.#names!.get(key)!.delete(file);
    }
    file.path = path;
    if (path === null) return;
    this.live.set(path, file);
    if (this.#names) this.#index(file, this.#names);
  }

  /** The live files that have a part of their name in common. */
  named(key: NameKey): ReadonlySet<KnownFile> {
    if (!this.#names) {
      this.#names = new Map();
      for (const file of this.live.values()) this.#index(file, this.#names);
    }
    return this.#names.get(key) ?? new Set();
  }

  /** The rows of a commit that name a file which was there before it. */
  existingRows({ start, end }: Past['commits'][number]): number[] {
    const { values, dictionary } = this.#touches.columns.status;
    const rows: number[] = [];
    for (let row = start; row < end; row++) if (dictionary![values[row]!] !== 'A') rows.push(row);
    return rows;
  }

  /** The files that a commit, not yet learned, is about to change. */
  aboutToChange(commit: Past['commits'][number]): KnownFile[] {
    return this.existingRows(commit).flatMap((row) => this.#files[this.#touches.columns.file.values[row]!] ?? []);
  }

  #meet(row: number): KnownFile {
    const { file, today } = this.#touches.columns;
    const known = { path: null, changes: [] };
    this.#files[file.values[row]!] = known;
    this.#todays.set(known, today.values[row]!);
    return known;
  }

  /** Learns every commit before a position. */
  learnUpTo(limit: number): void {
    const { file, path, status } = this.#touches.columns;
    const deleted = status.dictionary!.indexOf('D');
    for (; this.#learned < this.commits.length && this.commits[this.#learned]!.position < limit; this.#learned++) {
      const { position, start, end } = this.commits[this.#learned]!;
      const change: KnownFile[] = [];
      for (let row = start; row < end; row++) {
        const known = this.#files[file.values[row]!] ?? this.#meet(row);
        this.#rename(known, status.values[row] === deleted ? null : path.dictionary![path.values[row]!]!);
        change.push(known);
      }
      if (!this.isEvidence(position)) continue;
      this.changes.push(change);
      for (const known of change) known.changes.push(change);
    }
  }

  /** Learns the rest, and the files of the basis that no commit in the window touched. */
  learnAll(paths: readonly string[]): void {
    this.learnUpTo(Number.POSITIVE_INFINITY);
    // Among parallel branches, a file's last commit need not have known it by its final name.
    const names = this.#touches.columns.today.dictionary!;
    for (const [file, id] of this.#todays) this.#rename(file, names[id] ?? null);
    for (const [file] of this.#todays) if (file.path !== null) this.live.set(file.path, file);
    for (const path of paths) if (!this.live.has(path)) this.#rename({ path: null, changes: [] }, path);
  }
}

/** Calls `visit` with the newest changes, newest first, and the rank of each. */
export function recentChanges(
  changes: readonly Change[],
  most: number,
  visit: (change: Change, rank: number) => void,
): void {
  for (let rank = 0; rank < most && rank < changes.length; rank++) visit(changes[changes.length - 1 - rank]!, rank);
}

/** How many of the query's files a change holds, counted once for each change. */
export function overlapWith(query: ReadonlySet<KnownFile>): (change: Change) => number {
  const known = new Map<Change, number>();
  return (change) => {
    if (query.size === 1) return 1;
    let overlap = known.get(change);
    if (overlap === undefined) {
      overlap = 0;
      for (const file of change) if (query.has(file)) overlap++;
      known.set(change, overlap);
    }
    return overlap;
  };
}
