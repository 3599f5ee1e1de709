import type {
  Authorship,
  BlobEnds,
  ChangeTable,
  CommitFacts,
  CommitLink,
  CommitList,
  CommitNode,
  FileChange,
  GitSource,
  HistoryKind,
  LineCount,
  LineEdit,
  LineTable,
  MappedContacts,
  MergeMove,
  Move,
  PathTest,
  Rename,
  Rework,
  RuleFile,
  SweepKind,
  Text,
  TreeEntry,
  Version,
  WantedBlob,
} from './types.js';

/**
 * Reads one repository. Each method throws a `Refusal` when git has no answer. Those that take `commits` want the
 * whole list, even to read a few: the rest say under which name the work is cached.
 */
export interface GitProvider {
  resolve(revision: string): Promise<GitSource>;
  /** For a partial clone, a digest that changes when it fetches more; else null. Only a probe may ask. */
  partialClone(): Promise<string | null>;
  /** How the index, or with `workTree` the work tree, differs from the basis. Only a probe may ask. */
  pending(source: GitSource, workTree: boolean): Promise<FileChange[]>;
  /** In a hook: what the commit under way reworks, if anything. Only a probe may ask. */
  reworkInProgress(): Promise<Rework | null>;
  /** Where the basis left the default branch; on that, or on a long-lived one, the basis. Only a probe may ask. */
  branchStart(source: GitSource): Promise<string>;
  /** The paths in `ADIT_DISMISS`, and in the trailers of the commits since `start`. Only a probe may ask. */
  dismissals(source: GitSource, start: string): Promise<string[]>;
  /** The `Name <email>` of git's `user.name` and `user.email`, if either is set. Only a probe may ask. */
  user(): Promise<string | null>;
  /** Where the basis and another commit parted. */
  mergeBase(source: GitSource, other: string): Promise<string>;
  /** What differs between another commit and the basis. */
  since(source: GitSource, other: string): Promise<FileChange[]>;
  /** What each commit changed against the parent that it is linked to. */
  fileChanges(source: GitSource, commits: readonly CommitLink[]): Promise<Map<string, FileChange[]>>;
  subjects(source: GitSource, commits: readonly string[]): Promise<Map<string, string>>;
  history(source: GitSource, kind: HistoryKind): Promise<CommitList>;
  /** The history of commits, less all that an earlier commit reaches. */
  historyAfter(source: GitSource, earlier: string): Promise<CommitList>;
  /** The history of commits, less what all of these earlier commits reach. */
  historyBeside(source: GitSource, earlier: readonly string[]): Promise<CommitList>;
  /** The ids of the newest `count` first-parent commits, newest first. */
  mainLine(source: GitSource, count: number): Promise<string[]>;
  /** What each of the first `count` commits changed against its first parent. */
  changes(source: GitSource, commits: readonly CommitLink[], count: number): Promise<ChangeTable>;
  /** The first-parent `history`, and its `changes`. git starts on those of the newest `most` while it lists the rest. */
  firstParentChanges(
    source: GitSource,
    most: number,
  ): Promise<{ list: CommitList; readChanges(commits: readonly CommitLink[], count: number): Promise<ChangeTable> }>;
  /** The same, with the lines of those that `isCounted` picks by their index. A file of an `undiffed` name has none. */
  lineChanges(
    source: GitSource,
    commits: readonly CommitLink[],
    count: number,
    partialClone: string | null,
    isCounted?: (index: number) => boolean,
    undiffed?: readonly string[],
  ): Promise<LineTable>;
  authorship(source: GitSource, commits: readonly CommitLink[], count: number): Promise<Authorship[]>;
  /** Each contact as the `.mailmap` at the basis has it. Undefined if that file's blob is missing. */
  mailmap(source: GitSource, contacts: readonly string[]): Promise<MappedContacts | undefined>;
  /** When the basis was committed, in seconds since 1970. */
  commitTime(source: GitSource): Promise<number>;
  facts(source: GitSource, commits: readonly CommitLink[], count: number): Promise<readonly CommitFacts[]>;
  factsOf(
    source: GitSource,
    commits: readonly CommitLink[],
    wanted: ReadonlySet<string>,
  ): Promise<Map<string, CommitFacts>>;
  /**
   * For each wanted commit. It has only its exact renames if a blob that it needs is missing.
   * With a `side`, the commits are merges, each linked to that parent.
   */
  renames(
    source: GitSource,
    commits: readonly CommitLink[],
    wanted: ReadonlySet<string>,
    partialClone: string | null,
    side?: number,
  ): Promise<Map<string, { renames: Rename[]; exact: boolean }>>;
  /** The ports, and the moves that left a stub, which git takes for no renames. A commit that lacks a blob has no entry. */
  hiddenMoves(
    source: GitSource,
    commits: readonly CommitLink[],
    wanted: ReadonlySet<string>,
    partialClone: string | null,
  ): Promise<Map<string, Move[]>>;
  mergeMoves(
    source: GitSource,
    graph: readonly CommitNode[],
    wanted: ReadonlySet<string>,
    partialClone: string | null,
  ): Promise<MergeMove[]>;
  /** A digest of the lines that each changed, by path; empty if it changed nothing. One that lacks a blob has no entry. */
  patches(
    source: GitSource,
    commits: readonly CommitLink[],
    wanted: ReadonlySet<string>,
    partialClone: string | null,
  ): Promise<Map<string, string>>;
  /** Each one's kind of sweep, if any, from a sample of its edits to some paths. One that lacks a blob has no entry. */
  sweeps(
    source: GitSource,
    commits: readonly CommitLink[],
    wanted: ReadonlySet<string>,
    partialClone: string | null,
    paths: PathTest,
  ): Promise<Map<string, SweepKind | undefined>>;
  /** The lines of `--numstat -w --ignore-blank-lines`, by commit and path. A commit that lacks a blob has no entry. */
  linesBeyondWhiteSpace(
    source: GitSource,
    commits: readonly CommitLink[],
    wanted: ReadonlySet<string>,
    partialClone: string | null,
    undiffed?: readonly string[],
  ): Promise<Map<string, Map<string, LineCount>>>;
  /**
   * The edits of the first `count` commits and merges, to files with these extensions. A merge has only those that
   * differ from all its parents. A commit that lacks a blob has `undefined`.
   */
  lineEdits(
    source: GitSource,
    graph: readonly CommitNode[],
    count: number,
    partialClone: string | null,
    extensions: readonly string[],
  ): Promise<(LineEdit[] | undefined)[]>;

  /** Every file of the basis, or those under one `path`. */
  tree(source: GitSource, path?: string): Promise<TreeEntry[]>;
  /** Those of the paths that the basis has. For a few, the cost does not grow with the tree. */
  entries(source: GitSource, paths: readonly string[]): Promise<TreeEntry[]>;
  /** Gives the ends of each blob, in any order, and never holds more of one. A missing blob has `undefined`. */
  blobEnds(
    source: GitSource,
    wanted: readonly WantedBlob[],
    onBlob: (index: number, ends: BlobEnds | undefined) => void,
  ): Promise<void>;
  /** Each blob as text, or `undefined` if it is missing. */
  blobs(source: GitSource, ids: readonly string[]): Promise<(string | undefined)[]>;
  /** Gives each text in order, and holds one at a time. */
  texts(source: GitSource, versions: readonly Version[], onText: (index: number, text: Text) => void): Promise<void>;
  /** For each path, whether the revision has a file there whose blob the repository lacks. */
  lacksBlobs(source: GitSource, files: readonly { commit: string; path: string }[]): Promise<boolean[]>;
  /** The id of each file's blob in a revision, if the repository has that blob. */
  blobIds(source: GitSource, files: readonly { commit: string; path: string }[]): Promise<(string | undefined)[]>;
  /** Each file as a commit has it, or `undefined` if it is missing. One of over `most` bytes is empty. */
  filesAt(
    source: GitSource,
    files: readonly { commit: string; path: string }[],
    most: number,
  ): Promise<(string | undefined)[]>;
  /** For each path, each attribute: `set`, `unset`, `unspecified` or its value. `marked` are the attribute files with a BOM. */
  attributes(
    source: GitSource,
    paths: readonly string[],
    names: readonly string[],
    marked: readonly string[],
  ): Promise<string[][]>;
  /** The same by attribute files that are at hand, which needs no repository. */
  attributesBy(rules: readonly RuleFile[], paths: readonly string[], names: readonly string[]): Promise<string[][]>;
}

declare module '../../src/sdk/index.js' {
  interface Providers {
    /** Needs the tool `git`. */
    readonly git: GitProvider;
  }
}
