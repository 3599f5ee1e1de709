export type FileMode = 'file' | 'executable' | 'symlink' | 'gitlink';

/** Null is an edit of the file's last line, which is all that most histories need. */
export type FixtureFile = string | null | { readonly text?: string; readonly mode?: FileMode };

export interface FixtureCommit {
  /** A tag for the commit; a scenario writes `@label` for its id. */
  readonly label?: string;
  readonly branch?: string;
  /** The branch that a new one starts from. */
  readonly from?: string;
  /** Branches to merge. Each brings the files that it has changed. */
  readonly merge?: readonly string[];
  readonly message?: string;
  readonly author?: string;
  /** In UTC. Without one, a commit comes an hour after the last. */
  readonly date?: string;
  readonly rename?: Readonly<Record<string, string>>;
  readonly delete?: readonly string[];
  readonly write?: readonly string[] | Readonly<Record<string, FixtureFile>>;
  readonly repeat?: number;
}

/** A git history, as schemas/fixture.schema.json describes it. The same fixture always gives the same commit ids. */
export interface Fixture {
  readonly summary?: string;
  /** With `false`, a plain folder. */
  readonly repository?: boolean;
  /** More fixtures, each in a folder of that name. */
  readonly repositories?: Readonly<Record<string, Fixture>>;
  readonly object_format?: 'sha1' | 'sha256';
  readonly commits?: readonly FixtureCommit[];
  /** Checks `main` out, stages `staged`, and then writes `unstaged`. A file is its text, or null to delete it. */
  readonly work_tree?: Partial<Record<'staged' | 'unstaged', Readonly<Record<string, string | null>>>>;
  /** Makes a shallow clone whose oldest commit has this label. */
  readonly shallow_at?: string;
  /** Removes an object of a labelled commit. */
  readonly damage?: { readonly label: string; readonly object: 'commit' | 'tree' };
}
