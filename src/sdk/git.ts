import type { Column } from '../frames/column.js';

/** A repository pinned to exact ids. Everything read through it is immutable. */
export interface GitSource {
  readonly commit: string;
  readonly object_format: 'sha1' | 'sha256';
  /** The commits whose parents a shallow clone lacks. Empty for a whole history. */
  readonly shallow_boundary: readonly string[];
}

export interface CommitLink {
  readonly commit: string;
  /** The first parent; null for a root commit. */
  readonly parent: string | null;
}

export interface FirstParentHistory {
  /** Newest first. A shallow boundary commit is not among them: it would seem to add every file. */
  readonly commits: readonly CommitLink[];
  /** The shallow boundary commit at which the walk stopped, if it did. */
  readonly boundary: string | null;
}

/** The changes of some commits, oldest commit first, and in git's order within each. */
export interface ChangeTable {
  /** For each commit, the row after its last. */
  readonly ends: Uint32Array;
  readonly path: Column;
  /** A, D, M or T: added, deleted, modified, or changed in type. */
  readonly status: Column;
}

/** Reads one repository. Each method throws a `Refusal` when git has no answer. */
export interface GitProvider {
  resolve(revision: string): Promise<GitSource>;
  firstParents(source: GitSource): Promise<FirstParentHistory>;
  /**
   * What each of the first `count` commits changed against its parent. The commits after them
   * are not read; they only say under which name the work is cached.
   */
  changes(source: GitSource, commits: readonly CommitLink[], count: number): Promise<ChangeTable>;
}
