import { createHash, type Hash } from 'node:crypto';
import { type CommitLink, RENAME_LIMIT } from '../../types.js';
import { type BlobSearch, whereBlobsAre } from '../history/blob-gaps.js';
import { commitLines } from '../history/diff.js';
import { END_LINE } from '../history/diff-parser.js';
import { malformed } from '../process.js';

const PATCHES = `diff-tree --stdin -r --root --always -p -U0 --full-index -M50% -l${RENAME_LIMIT}`.split(' ');
/** These lines say where a change lies, and in what text, which differs between branches. */
const OF_THE_PLACE = /^(@@ |index |similarity )/;

/** Digests each commit's patch as git prints it, so that none is held whole. */
class PatchReader {
  readonly #commits: readonly CommitLink[];
  readonly #onPatch: (commit: string, digest: string) => void;
  #headers = 0;
  #hash: Hash | undefined;
  #indexLine = '';
  #pending = '';
  isWhole = false;

  constructor(commits: readonly CommitLink[], onPatch: (commit: string, digest: string) => void) {
    this.#commits = commits;
    this.#onPatch = onPatch;
  }

  push(chunk: Buffer): void {
    const lines = chunk.toString('latin1').split('\n');
    lines[0] = this.#pending + lines[0];
    this.#pending = lines.pop()!;
    for (const line of lines) this.#read(line);
  }

  #read(line: string): void {
    const next = this.#commits[this.#headers]?.commit;
    if (line === (next ?? END_LINE.trim())) {
      if (this.#headers > 0) this.#onPatch(this.#commits[this.#headers - 1]!.commit, this.#hash?.digest('hex') ?? '');
      this.#hash = undefined;
      this.#headers++;
      this.isWhole = next === undefined;
      return;
    }
    if (line.startsWith('index ')) this.#indexLine = line;
    if (OF_THE_PLACE.test(line)) return;
    this.#hash ??= createHash('sha256');
    // Only the ids of its blobs tell one binary change from another.
    this.#hash.update(`${line.startsWith('Binary files ') ? this.#indexLine : line}\n`, 'latin1');
  }
}

/** For each commit, a digest of the lines that it adds to and deletes from each path. An empty commit has an empty entry. */
export function digestPatches(search: BlobSearch, commits: readonly CommitLink[]) {
  return whereBlobsAre(search, commits, 'ADMT', async (some, found) => {
    if (some.length === 0) return;
    const reader = new PatchReader(some, (commit, digest) => {
      found.set(commit, digest && `${digest}\0`);
      search.onCommit();
    });
    const input = commitLines(some) + END_LINE;
    await search.read({ args: PATCHES, input, signal: search.signal, onOutput: (chunk) => reader.push(chunk) });
    if (!reader.isWhole) throw malformed('a list of patches that stops short');
  });
}
