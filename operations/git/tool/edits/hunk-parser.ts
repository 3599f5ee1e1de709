import { addPrint } from '../../line-prints.js';
import { SHORT_BLOB_ID } from '../../types.js';
import { END_LINE } from '../history/diff-parser.js';
import { malformed } from '../process.js';

/** How a file differs from one parent's: for each hunk its line, and how many lines it adds and deletes. */
interface Side {
  readonly hunks: number[];
  readonly deleted: number[];
}

const NO_BLOB = '-';
const ESCAPES: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

const unquoted = (path: string) =>
  path[0] === '"'
    ? path
        .slice(1, -1)
        .replace(/\\(?:([0-7]{3})|(.))/g, (_, octal, letter) =>
          octal ? String.fromCharCode(Number.parseInt(octal, 8)) : (ESCAPES[letter] ?? letter),
        )
    : path;

const packNumbers = ({ hunks, deleted }: Side) =>
  Buffer.from(Int32Array.from([hunks.length].concat(hunks, deleted)).buffer).toString('base64');

/** For each parent: `SIDE BEFORE AFTER NUMBERS`, the old path and the new one. A file that is no text is left out. */
function packChange(raw: string, patches: ReadonlyMap<string, Side[] | 'binary'>): string {
  const [head = '', ...paths] = raw.split('\t').map(unquoted);
  const parents = /^:+/.exec(head)![0].length;
  const fields = head.slice(parents).split(' ');
  const ids = fields.slice(parents + 1, -1);
  const blobs = ids.map((id, at) => (fields[at]!.startsWith('100') ? id.slice(0, SHORT_BLOB_ID) : NO_BLOB));
  const sides = patches.get(`${ids.slice(0, -1).join()}..${ids.at(-1)}`);
  const after = blobs.pop()!;
  const packed = blobs.map((before, side) => {
    if (sides === 'binary' || (before === NO_BLOB && after === NO_BLOB)) return '';
    // Git prints no patch for a mere rename, and two for a change of type.
    if (!sides && before !== after) return '';
    const numbers = packNumbers(sides?.[side] ?? { hunks: [], deleted: [] });
    return `${side} ${before} ${after} ${numbers}\0${paths[side] ?? paths[0]}\0${paths.at(-1)}\0`;
  });
  return packed.join('');
}

/** Parses `diff-tree --stdin --raw -p` as it streams, also with the columns of a merge's combined patch. */
export class HunkParser {
  readonly #commits: readonly string[];
  readonly #onCommit: (commit: string, packed: string) => void;
  #headers = 0;
  #pending = '';
  #changes: string[] = [];
  readonly #patches = new Map<string, Side[] | 'binary'>();
  #ids = '';
  #sides: Side[] = [];
  /** The line of the new file that comes next, or -1 outside a hunk. */
  #line = -1;

  constructor(commits: readonly string[], onCommit: (commit: string, packed: string) => void) {
    this.#commits = commits;
    this.#onCommit = onCommit;
  }

  push(chunk: Buffer): void {
    const lines = chunk.toString('latin1').split('\n');
    lines[0] = this.#pending + lines[0];
    this.#pending = lines.pop()!;
    for (const line of lines) {
      const mark = line[0];
      if (this.#line >= 0 && (mark === '+' || mark === '-' || mark === ' ')) this.#readText(line);
      else if (mark !== '\\') this.#readHeader(line);
    }
  }

  finish(): void {
    if (this.#headers <= this.#commits.length) throw malformed('a list of patches that stops short');
  }

  #readText(line: string): void {
    const sides = this.#sides;
    const isDeleted = line.lastIndexOf('-', sides.length - 1) >= 0;
    for (let column = 0; column < sides.length; column++) {
      if (line[column] === ' ') continue;
      const { hunks, deleted } = sides[column]!;
      const last = hunks.length - 3;
      if (last < 0 || hunks[last]! + hunks[last + 1]! !== this.#line) hunks.push(this.#line, 0, 0);
      hunks[hunks.length - (isDeleted ? 1 : 2)]!++;
      if (isDeleted) addPrint(deleted, line.slice(sides.length));
    }
    if (!isDeleted) this.#line++;
  }

  #readHeader(line: string): void {
    this.#line = -1;
    if (line[0] === '@') {
      const [, start, count] = / \+(\d+)(?:,(\d+))? @@/.exec(line) ?? [];
      if (!start) throw malformed('a hunk with no place');
      // A plain patch that adds nothing names the line before.
      this.#line = Number(start) - (count === '0' && this.#sides.length === 1 ? 0 : 1);
    } else if (line[0] === ':') this.#changes.push(line);
    else if (line.startsWith('index ')) {
      this.#ids = line.split(' ')[1]!;
      this.#sides = this.#ids.split(',').map(() => ({ hunks: [], deleted: [] }));
      this.#patches.set(this.#ids, this.#sides);
    } else if (line.startsWith('Binary files ')) this.#patches.set(this.#ids, 'binary');
    else if (line === (this.#commits[this.#headers] ?? END_LINE.trim())) this.#endCommit();
  }

  #endCommit(): void {
    const packed = this.#changes.map((raw) => packChange(raw, this.#patches)).join('');
    if (this.#headers > 0) this.#onCommit(this.#commits[this.#headers - 1]!, packed);
    this.#changes = [];
    this.#patches.clear();
    this.#headers++;
  }
}
