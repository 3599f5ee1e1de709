import { append, concatenate, type Frame, folderOf, remap } from '../../../src/sdk/index.js';
import { runsOf } from '../../git/index.js';
import { type COMMIT_ROLES, isNoise, rolesByPosition, type TOUCHES } from '../../history/index.js';

export const [ADDED, DELETED, EDITED] = [0, 1, 2];

/** The rows of one change. */
type Rows = ReturnType<typeof runsOf>[number];

/** Where the rows of each file start, and the rows in the order of their files. */
function rowsByFile(fileOfRow: Int32Array): [starts: Int32Array, rows: Int32Array] {
  const count = fileOfRow.length;
  let files = 0;
  for (let row = 0; row < count; row++) if (fileOfRow[row]! >= files) files = fileOfRow[row]! + 1;
  const starts = new Int32Array(files + 1);
  for (let row = 0; row < count; row++) starts[fileOfRow[row]! + 1]!++;
  for (let file = 0; file < files; file++) starts[file + 1]! += starts[file]!;
  const [rows, next] = [new Int32Array(count), starts.slice()];
  for (let row = 0; row < count; row++) rows[next[fileOfRow[row]!]!++] = row;
  return [starts, rows];
}

/** The parts of a history as one list of touches, in plain arrays, with a way to each file's own. */
export class Timeline {
  readonly position: Float64Array;
  readonly file: Float64Array;
  /** ADDED, DELETED or EDITED. */
  readonly status: Float64Array;
  /** Each change that touched something, oldest first. */
  readonly changes: readonly Rows[];
  readonly #parts: readonly Frame<typeof TOUCHES>[];
  readonly #roles: ReadonlyMap<number, string>;
  readonly #changeOfRow: Int32Array;
  /** The rows of file `f` are those of `#rowsByFile` from `#starts[f]` up to `#starts[f + 1]`. */
  readonly #starts: Int32Array;
  readonly #rowsByFile: Int32Array;
  readonly #commitAt: (position: number) => string;
  #additions: Map<string, number[]> | undefined;

  constructor(
    parts: readonly Frame<typeof TOUCHES>[],
    labels: readonly Frame<typeof COMMIT_ROLES>[],
    commitAt: (position: number) => string,
  ) {
    this.#commitAt = commitAt;
    const codeOf = (status: string) => (status === 'A' ? ADDED : status === 'D' ? DELETED : EDITED);
    const statuses = parts.map(({ columns: { status } }) => ({
      values: remap(status.values, status.dictionary!.map(codeOf)),
    }));
    this.#parts = parts;
    this.#roles = new Map(labels.flatMap((part) => [...rolesByPosition(part)]));
    this.position = concatenate(parts.map(({ columns }) => columns.position)).values;
    this.file = concatenate(parts.map(({ columns }) => columns.file)).values;
    this.status = concatenate(statuses).values;
    this.changes = runsOf(this.position);
    this.#changeOfRow = new Int32Array(this.file.length);
    this.changes.forEach(({ start, end }, index) => void this.#changeOfRow.fill(index, start, end));
    [this.#starts, this.#rowsByFile] = rowsByFile(new Int32Array(this.file));
  }

  /** One more than the highest id. */
  get files(): number {
    return this.#starts.length - 1;
  }

  /** Oldest first. */
  rowsOf(file: number): Int32Array {
    return this.#rowsByFile.subarray(this.#starts[file] ?? 0, this.#starts[file + 1] ?? 0);
  }

  /** As an index into `changes`. */
  changeOf(row: number): number {
    return this.#changeOfRow[row]!;
  }

  /** The name that a touch left its file with; null if it deleted it. */
  nameAfter(row: number): string | null {
    if (this.status[row] === DELETED) return null;
    let inPart = row;
    for (const part of this.#parts) {
      if (inPart < part.length) return part.cell('path', inPart) as string;
      inPart -= part.length;
    }
    return null;
  }

  #indexAdditions(): Map<string, number[]> {
    const byPlace = new Map<string, number[]>();
    for (let row = this.status.length - 1; row >= 0; row--) {
      if (this.status[row] !== ADDED) continue;
      const folder = folderOf(this.nameAfter(row)!);
      append(byPlace, `1 ${folder}`, row);
      if (folder !== '.') append(byPlace, `2 ${folderOf(folder)}`, row);
    }
    return byPlace;
  }

  /** The rows that added a file so many levels below a folder, newest first. */
  additionsTo(folder: string, depth: 1 | 2): readonly number[] {
    this.#additions ??= this.#indexAdditions();
    return this.#additions.get(`${depth} ${folder}`) ?? [];
  }

  /** For each row, the number that `numberOf` gives its path. */
  pathNumbers(numberOf: (path: string) => number): Float64Array {
    const parts = this.#parts.map(({ columns: { path } }) => ({
      values: remap(path.values, path.dictionary!.map(numberOf)),
    }));
    return concatenate(parts).values;
  }

  commitOf(change: number): string {
    return this.#commitAt(this.changes[change]!.position);
  }

  roleOf(change: number): string | undefined {
    return this.#roles.get(this.changes[change]!.position);
  }

  isEvidence(change: number): boolean {
    return !isNoise(this.roleOf(change));
  }
}
