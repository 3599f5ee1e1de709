import type { Column } from '../../src/sdk/index.js';
import type { LinePrints } from './line-prints.js';

/** A repository pinned to exact ids. Everything read through it is immutable. */
export interface GitSource {
  readonly commit: string;
  readonly object_format: 'sha1' | 'sha256';
  /** The commits that it reaches whose parents a shallow clone lacks. Empty for a whole history. */
  readonly shallow_boundary: readonly string[];
}

export interface CommitLink {
  readonly commit: string;
  /** The first parent; null for a root commit. */
  readonly parent: string | null;
}

export interface CommitNode {
  readonly commit: string;
  readonly parents: readonly string[];
}

/** The chain of first parents, or every reachable commit that is not a merge. */
export type HistoryKind = 'first-parent' | 'commits';

export interface CommitList {
  /** Newest first. A shallow boundary commit is not among them: it would seem to add every file. */
  readonly commits: readonly CommitLink[];
  /** The shallow boundary commit at which the walk stopped, if it did. */
  readonly boundary: string | null;
  /** For a history of commits: all of them with the merges, newest first. */
  readonly graph?: readonly CommitNode[];
}

/** The changes of some commits, oldest commit first, and in git's order within each. */
export interface ChangeTable {
  /** For each commit, the row after its last. */
  readonly ends: Uint32Array;
  readonly path: Column;
  /** A, D, M or T: added, deleted, modified, or changed in type. */
  readonly status: Column;
}

/** A count is NaN for a binary file, and in a commit that lacks a blob. A rename's counts are under its new name. */
export interface LineTable extends ChangeTable {
  readonly added: Float64Array;
  readonly deleted: Float64Array;
  /** The rows, among those counted, that changed a file's mode and nothing else. */
  readonly modeOnly: readonly number[];
  /** The commits that lack a blob. */
  readonly uncounted: number;
}

export interface LineCount {
  readonly added: number;
  readonly deleted: number;
}

/** At a line of the new file, from 0, some lines were added in place of those deleted. */
export interface Hunk {
  readonly line: number;
  readonly added: number;
  readonly deleted: LinePrints;
}

/** Enough digits of a blob's id to tell the versions of one path apart. */
export const SHORT_BLOB_ID = 16;

/** How a text file differs from that of a commit's parent, which had it at `from`. */
export interface LineEdit {
  /** Which parent, from 0. */
  readonly side: number;
  readonly from: string;
  readonly path: string;
  /** Short ids. Null where there is no such file. */
  readonly before: string | null;
  readonly after: string | null;
  hunks(): Hunk[];
}

/** How a commit is mechanical: it only formats or reorders its files, or it makes the same edit in them. */
export type SweepKind = 'layout' | 'same edit';

/** A test of paths. What is found with it is cached under its name. */
export interface PathTest {
  readonly name: string;
  has(path: string): boolean;
}

export interface Authorship {
  /** The author's, in seconds since 1970. */
  readonly time: number;
  /** Its first 16 KiB. */
  readonly message: string;
}

export interface CommitFacts {
  readonly parents: number;
  /** The committer's, in seconds since 1970. */
  readonly time: number;
  readonly authorTime: number;
  /** `Name <email>`. This and the subject are cut at 200 bytes. */
  readonly author: string;
  readonly subject: string;
  /** Each `Name <email>` of its Co-authored-by lines, up to 100. */
  readonly coauthors: readonly string[];
}

export interface MappedContacts {
  /** Each contact that was asked about, as the `.mailmap` has it. */
  readonly mapped: readonly string[];
  /** The `Name <email>` with which each of its lines starts, if that has a name. */
  readonly proper: readonly string[];
}

export interface Rename {
  readonly from: string;
  readonly to: string;
  /** In percent. */
  readonly similarity: number;
}

/** A `port` is rewritten in another language. With a `stub`, a new file has taken the old path. */
export interface Move extends Rename {
  readonly kind: 'rename' | 'port' | 'stub';
}

/** A path that a merge has and none of its parents does, as one parent sees it. */
export interface MergeMove {
  readonly commit: string;
  /** Which parent, from 0. */
  readonly side: number;
  /** Where that parent had the file, if it did. */
  readonly from: string | null;
  readonly to: string;
  /** Whether a missing blob let only identical files be matched. */
  readonly exact: boolean;
}

export interface TreeEntry {
  readonly path: string;
  readonly id: string;
  readonly kind: 'file' | 'symlink' | 'submodule';
}

export const HEAD_BYTES = 2 ** 15;
export const TAIL_BYTES = 2 ** 9;

/** The first `HEAD_BYTES` of a blob and its last `TAIL_BYTES`, which may overlap. */
export interface BlobEnds {
  readonly head: Buffer;
  readonly tail: Buffer;
}

export interface WantedBlob {
  readonly id: string;
  /** A blob of more bytes is not opened, and its ends are empty. */
  readonly most?: number;
}

export interface RuleFile {
  readonly path: string;
  readonly text: string;
}

/** A changed path, with the ids of its blobs. An id is null where the path is no plain file, or was not read. */
export interface FileChange {
  readonly path: string;
  readonly status: 'A' | 'D' | 'M';
  readonly before: string | null;
  readonly after: string | null;
  /** Whether `after` is the id of a file in the work tree, which git does not hold yet. */
  readonly in_work_tree: boolean;
}

/** A file's content: a blob, or the file at `workTreePath`, which must still have that id. */
export interface Version {
  readonly id: string;
  readonly workTreePath?: string;
}

/** A larger file is not read as text. */
export const MAX_TEXT_BYTES = 2 ** 20;

/** One byte a character. It is null for a binary or large file, and undefined if the repository lacks the blob. */
export type Text = string | null | undefined;

/** The kinds of commit that only rewrite or carry over earlier work. */
export type Rework = 'amend' | 'merge' | 'cherry-pick' | 'revert' | 'rebase';

/** Git gives up on similarity in a commit whose unmatched additions times deletions pass this squared. */
export const RENAME_LIMIT = 5_000;
