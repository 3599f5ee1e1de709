export interface KnownFile {
  /** Null once it is deleted. */
  readonly path: string | null;
  /** Its changes that count as evidence, oldest first. Those before the newest `RECENT` may be missing. */
  readonly changes: readonly Change[];
}

/** The files that one commit, or one merged branch, changed. */
export type Change = readonly KnownFile[];

/** One change's edit to one file. */
export interface PastEdit {
  /** Tells it from every other. */
  readonly row: number;
  readonly change: Change;
  readonly commit: string;
  readonly pathBefore: string;
  readonly pathAfter: string;
}

/** A file's evidence is this many of its own newest changes. */
export const RECENT = 100;

/** Its changes are looked up when they are first asked for, so a question costs only the files that it is about. */
export class TrackedFile implements KnownFile {
  path: string | null;
  readonly id: number;
  readonly #lookUp: (file: number) => Change[];
  #changes: Change[] | undefined;

  constructor(id: number, path: string | null, lookUp: (file: number) => Change[]) {
    this.id = id;
    this.path = path;
    this.#lookUp = lookUp;
  }

  get changes(): readonly Change[] {
    this.#changes ??= this.#lookUp(this.id);
    return this.#changes;
  }

  learn(change: Change): void {
    this.#changes?.push(change);
  }
}
