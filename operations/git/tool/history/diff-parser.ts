import { overLimit } from '../../../../src/sdk/index.js';
import { missingObjects } from '../failures.js';
import { malformed } from '../process.js';

/** One commit's changes as git prints them, one byte a character: `STATUS\0PATH\0`, repeated. A rename has two paths. */
export type PackedChanges = string;

/** For other kinds of change than a plain status: how many paths follow a field, if it starts one. */
export type PathsAfter = (field: string) => number | undefined;

/** Git echoes an input line that is no commit. Ending the input with one proves that the output is whole. */
export const END_LINE = 'the end\n';

const MAX_PATH_BYTES = 2 ** 20;
const MAX_COMMIT_BYTES = 2 ** 28;

/**
 * Parses `diff-tree --stdin -z --name-status` as it streams. A field's meaning comes from its position alone,
 * since a path may look like a status or a commit id.
 */
export class DiffParser {
  readonly #commits: readonly string[];
  readonly #onCommit: (commit: string, changes: PackedChanges) => void;
  readonly #pathsAfter: PathsAfter | undefined;
  #headers = 0;
  /** How many paths are still to come for the change being read. */
  #paths = 0;
  #changes = '';
  #pending = '';

  constructor(
    commits: readonly string[],
    onCommit: (commit: string, changes: PackedChanges) => void,
    pathsAfter?: PathsAfter,
  ) {
    this.#pathsAfter = pathsAfter;
    this.#commits = commits;
    this.#onCommit = onCommit;
  }

  push(chunk: Buffer): void {
    const text = this.#pending + chunk.toString('latin1');
    let start = 0;
    let taken = 0;
    for (let end = text.indexOf('\0'); end !== -1; end = text.indexOf('\0', start)) {
      if (this.#paths > 0) {
        if (end === start) throw malformed('a change with no path');
        this.#paths--;
      } else if (end === start + 1 && this.#headers > 0 && 'MADT'.includes(text[start]!)) {
        this.#paths = 1;
      } else {
        const field = text.slice(start, end);
        const paths = this.#headers > 0 ? this.#pathsAfter?.(field) : undefined;
        this.#paths = paths ?? 0;
        if (paths === undefined) {
          this.#changes += text.slice(taken, start);
          this.#header(field);
          taken = end + 1;
        }
      }
      start = end + 1;
    }
    this.#changes += text.slice(taken, start);
    this.#pending = text.slice(start);
    if (this.#pending.length > MAX_PATH_BYTES) throw malformed('a field of more than 1 MiB');
    if (this.#changes.length > MAX_COMMIT_BYTES) {
      const commit = this.#commits[this.#headers - 1];
      throw overLimit('max_bytes', `Commit ${commit} lists over 256 MiB of paths. Use a --window that ends before it.`);
    }
  }

  finish(): void {
    if (this.#paths > 0 || this.#pending !== END_LINE) throw malformed('a list of changes that stops short');
    if (this.#headers < this.#commits.length) throw this.#skipped();
    this.#flush();
  }

  #header(field: string): void {
    if (field !== this.#commits[this.#headers]) {
      throw this.#commits.includes(field, this.#headers) ? this.#skipped() : malformed('something other than changes');
    }
    this.#flush();
    this.#headers++;
  }

  #flush(): void {
    if (this.#headers > 0) this.#onCommit(this.#commits[this.#headers - 1]!, this.#changes);
    this.#changes = '';
  }

  /** Git passes over a commit that it cannot read, and still exits with 0. */
  #skipped(): Error {
    return missingObjects(`git skipped commit ${this.#commits[this.#headers]}`);
  }
}
