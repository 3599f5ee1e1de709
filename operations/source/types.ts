import type { FileKind } from '../git/index.js';

/** Where a set of files lies. */
export interface Corpus {
  /** Null for the work tree. */
  readonly commit: string | null;
  readonly object_format: 'sha1' | 'sha256';
  readonly max_file_bytes: number;
}

export interface SourceFile {
  readonly path: string;
  readonly kind: FileKind;
  /** The id that git gives a blob of these bytes. Null if they were not asked for, or cannot be read. */
  readonly content_id: string | null;
}

export interface WorkTree {
  readonly object_format: Corpus['object_format'];
  /** In byte order. Some may turn out to be gone. */
  readonly paths: readonly string[];
  readonly unreadableFolders: number;
  /** Looks at one of the paths, and digests it if `most` allows its size. Undefined if it is gone. */
  pin(path: string, most: number | undefined): Promise<(SourceFile & { bytes: number }) | undefined>;
}

/** Reads files without following any link. A file that changes meanwhile is a `SOURCE_DRIFT` refusal. */
export interface SourceProvider {
  progress(doing: string, done: number, total: number): void;
  /**
   * All that git's ignore rules leave, also in a plain folder. Undefined if the repository is bare, or was cloned
   * without a checkout. Only a probe may ask.
   */
  workTree(): Promise<WorkTree | undefined>;
  /** Gives each file's pinned bytes, in order. */
  read(
    corpus: Corpus,
    files: readonly { readonly path: string; readonly content_id: string }[],
    onFile: (index: number, content: Uint8Array | 'oversized' | 'missing') => void,
  ): Promise<void>;
}

interface Position {
  /** From 0. */
  readonly line: number;
  readonly column: number;
  /** In UTF-16 units. */
  readonly index: number;
}

/** The part of ast-grep's node that operations may use. Its own declarations do not pass a strict check. */
export interface SyntaxNode {
  id(): number;
  kind(): string;
  is(kind: string): boolean;
  isLeaf(): boolean;
  isNamed(): boolean;
  text(): string;
  range(): { readonly start: Position; readonly end: Position };
  parent(): SyntaxNode | null;
  ancestors(): SyntaxNode[];
  prev(): SyntaxNode | null;
  children(): SyntaxNode[];
  namedChildren(): SyntaxNode[];
  field(name: string): SyntaxNode | null;
  fieldChildren(name: string): SyntaxNode[];
  findAll(config: { readonly rule: object; readonly constraints?: object; readonly utils?: object }): SyntaxNode[];
  getMatch(metavariable: string): SyntaxNode | null;
  getMultipleMatches(metavariable: string): SyntaxNode[];
}

export interface SyntaxProvider {
  /** The versions of the parser and of a language's grammar; undefined if that is not installed. */
  version(language: string): string | undefined;
  parse(language: string, text: string): SyntaxNode;
}

declare module '../../src/sdk/index.js' {
  interface Providers {
    /** Needs the tool `git`. */
    readonly source: SourceProvider;
    /** Needs the tool `ast-grep`. */
    readonly syntax: SyntaxProvider;
  }
}
