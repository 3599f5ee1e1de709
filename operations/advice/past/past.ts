import { isNoise } from '../../history/index.js';
import type { Change, KnownFile, PastEdit } from './known-file.js';
import { RECENT, TrackedFile } from './known-file.js';
import { LiveFiles } from './live-files.js';
import type { NameKey } from './names.js';
import type { Timeline } from './timeline.js';

/**
 * What is known of a repository at one point in its history. It only ever moves forward, one change at a time, so
 * whatever is asked of it cannot see the future.
 */
export class Past {
  readonly timeline: Timeline;
  /** By id, each that has been needed so far. */
  readonly #files = new Map<number, TrackedFile>();
  readonly #changes = new Map<number, Change>();
  readonly #indexes = new Map<Change, number>();
  #learned = 0;
  /** Set once all is learned: each file's path at the basis. */
  #today: readonly (string | undefined)[] | undefined;
  /** Built on first use, and kept up to date from then on. */
  #live: LiveFiles<KnownFile> | undefined;

  constructor(timeline: Timeline) {
    this.timeline = timeline;
  }

  #rowsLearned(id: number): Int32Array {
    const rows = this.timeline.rowsOf(id);
    return rows.subarray(0, rows.findLastIndex((row) => this.timeline.changeOf(row) < this.#learned) + 1);
  }

  /** The changes of a file that have been learned and are evidence, as indexes, oldest first. */
  evidenceOf(id: number): number[] {
    const changes = Array.from(this.#rowsLearned(id), (row) => this.timeline.changeOf(row));
    return changes.filter((change) => this.timeline.isEvidence(change));
  }

  readonly #lookUp = (id: number) =>
    this.evidenceOf(id)
      .slice(-RECENT)
      .map((change) => this.#changeAt(change));

  #pathNow(id: number): string | null {
    if (this.#today) return this.#today[id] ?? null;
    const last = this.#rowsLearned(id).at(-1);
    return last === undefined ? null : this.timeline.nameAfter(last);
  }

  #tracked(id: number): TrackedFile {
    const file = this.#files.get(id) ?? new TrackedFile(id, this.#pathNow(id), this.#lookUp);
    this.#files.set(id, file);
    return file;
  }

  file(id: number): KnownFile {
    return this.#tracked(id);
  }

  #changeAt(index: number): Change {
    const known = this.#changes.get(index);
    if (known) return known;
    const { start, end } = this.timeline.changes[index]!;
    const change = Array.from(this.timeline.file.subarray(start, end), (id) => this.#tracked(id));
    this.#changes.set(index, change);
    this.#indexes.set(change, index);
    return change;
  }

  /** The commit that made a change, or merged it. */
  commitOf(change: Change): string {
    return this.timeline.commitOf(this.#indexes.get(change)!);
  }

  /** The file that has a path now, or else one with no history. */
  fileAt(path: string): KnownFile {
    return this.live.get(path) ?? { path, changes: [] };
  }

  /** A file's newest edits that are evidence, newest first. */
  editsOf(file: KnownFile, most: number): PastEdit[] {
    const { timeline } = this;
    const rows = file instanceof TrackedFile ? this.#rowsLearned(file.id) : new Int32Array();
    const edits: PastEdit[] = [];
    for (let at = rows.length - 1; at > 0 && edits.length < most; at--) {
      const [row, index] = [rows[at]!, timeline.changeOf(rows[at]!)];
      const [pathBefore, pathAfter] = [timeline.nameAfter(rows[at - 1]!), timeline.nameAfter(row)];
      if (pathBefore === null || pathAfter === null || !timeline.isEvidence(index)) continue;
      edits.push({ row, change: this.#changeAt(index), commit: timeline.commitOf(index), pathBefore, pathAfter });
    }
    return edits;
  }

  /** The files that were added to a folder, or to those in it, newest first. `change` gives nothing for one that is no evidence. */
  *additionsTo(
    folder: string,
    depth: 1 | 2,
  ): Generator<{ path: string; file: KnownFile; change(): Change | undefined }> {
    const { timeline } = this;
    for (const row of timeline.additionsTo(folder, depth)) {
      const index = timeline.changeOf(row);
      const change = () => (timeline.isEvidence(index) ? this.#changeAt(index) : undefined);
      if (index < this.#learned)
        yield { path: timeline.nameAfter(row)!, file: this.#tracked(timeline.file[row]!), change };
    }
  }

  /** The newest changes that are evidence, oldest first. */
  newest(most: number): Change[] {
    const changes: Change[] = [];
    for (let index = this.#learned - 1; index >= 0 && changes.length < most; index--)
      if (this.timeline.isEvidence(index)) changes.push(this.#changeAt(index));
    return changes.reverse();
  }

  /** The changes to any of these files that are no evidence. */
  setAside(ids: readonly number[]) {
    const { timeline } = this;
    const changes = new Set(ids.flatMap((id) => Array.from(timeline.rowsOf(id), (row) => timeline.changeOf(row))));
    const roles = Array.from(changes, (change) => timeline.roleOf(change)).filter(isNoise);
    return { commits_set_aside: roles.length, syncs_set_aside: roles.filter((role) => role === 'sync').length };
  }

  #liveFiles(): LiveFiles<KnownFile> {
    if (this.#live) return this.#live;
    const ids = Array.from({ length: this.#today?.length ?? this.timeline.files }, (_, id) => id);
    const lastRow = (id: number) => this.#rowsLearned(id).at(-1) ?? -1;
    if (!this.#today) ids.sort((a, b) => lastRow(a) - lastRow(b));
    this.#live = new LiveFiles();
    for (const id of ids) {
      const file = this.#tracked(id);
      if (file.path !== null) this.#live.put(file.path, file);
    }
    return this.#live;
  }

  /** The files that exist now, by path. */
  get live(): ReadonlyMap<string, KnownFile> {
    return this.#liveFiles().byPath;
  }

  /** The live files that have a part of their name in common; undefined if there are more than `most`. */
  named(key: NameKey, most: number): KnownFile[] | undefined {
    return this.#liveFiles()
      .named(key, most)
      ?.map((path) => this.fileAt(path));
  }

  /** A touch leaves a file at a path, or nowhere. */
  #place(file: TrackedFile, path: string | null): void {
    if (path !== null && this.#live?.byPath.get(path) === file) return;
    if (file.path !== null) this.#live?.remove(file.path, file);
    file.path = path;
    if (path !== null) this.#live?.put(path, file);
  }

  #learnNext(): void {
    const { timeline } = this;
    const index = this.#learned;
    const change = this.#changeAt(index) as TrackedFile[];
    for (const [at, file] of change.entries()) {
      this.#place(file, timeline.nameAfter(timeline.changes[index]!.start + at));
      if (timeline.isEvidence(index)) file.learn(change);
    }
    this.#learned++;
  }

  /** Learns every change before a position. Until a file has been looked at, that takes no work. */
  learnUpTo(limit: number): void {
    const { changes } = this.timeline;
    while (this.#learned < changes.length && changes[this.#learned]!.position < limit) {
      if (this.#files.size === 0 && !this.#live) this.#learned++;
      else this.#learnNext();
    }
  }

  /** Learns the rest. Among parallel branches, a file's last change need not have known it by its final name. */
  learnAll(today: readonly (string | undefined)[]): void {
    this.learnUpTo(Number.POSITIVE_INFINITY);
    this.#today = today;
    this.#live = undefined;
    for (const [id, file] of this.#files) file.path = today[id] ?? null;
  }
}
