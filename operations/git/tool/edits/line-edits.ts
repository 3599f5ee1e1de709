import { pathFromLatin1 } from '../../../../src/sdk/tools.js';
import { LinePrints } from '../../line-prints.js';
import { type CommitLink, type CommitNode, type Hunk, type LineEdit, RENAME_LIMIT } from '../../types.js';
import { type BlobSearch, whereBlobsAre } from '../history/blob-gaps.js';
import { commitLines, onProcesses } from '../history/diff.js';
import { END_LINE } from '../history/diff-parser.js';
import { HunkParser } from './hunk-parser.js';

const PATCHES = 'diff-tree --stdin -r --always --raw --no-abbrev -p --full-index'.split(' ');
const RENAMES = ['-M50%', `-l${RENAME_LIMIT}`];
/** With no context, git miscounts the lines of a combined patch. */
const COMBINED = ['-c', '-U1', '--combined-all-paths'];
/** An edit of a file that one parent lacks. */
const FROM_NOTHING = /(?:^|\0)\d+ - \w+ /;

function readPatches(
  search: BlobSearch,
  commits: readonly CommitLink[],
  args: readonly string[],
  onCommit: (commit: string, packed: string) => void,
) {
  return onProcesses(commits, search, async (share, signal) => {
    const parser = new HunkParser(
      share.map(({ commit }) => commit),
      onCommit,
    );
    const input = commitLines(share) + END_LINE;
    await search.read({ args: [...PATCHES, ...args], input, signal, onOutput: (chunk) => parser.push(chunk) });
    parser.finish();
  });
}

/** A merge has only the files that differ from all its parents. */
export function diffLineEdits(search: BlobSearch, commits: readonly CommitNode[], extensions: readonly string[]) {
  const paths = ['--', ...extensions.map((extension) => `:(icase)*.${extension}`)];
  const merges = new Set(commits.flatMap(({ commit, parents }) => (parents.length > 1 ? commit : [])));
  const links = commits.flatMap(({ commit, parents }): CommitLink[] =>
    parents.length === 0 ? [{ commit, parent: null }] : parents.map((parent) => ({ commit, parent })),
  );
  return whereBlobsAre(search, links, 'ADMT', async (some, found) => {
    function keep(commit: string, packed: string): void {
      found.set(commit, packed);
      search.onCommit();
    }
    await readPatches(
      search,
      some.filter(({ commit }) => !merges.has(commit)),
      ['--root', '-U0', ...RENAMES, ...paths],
      keep,
    );

    // Given no parent, git compares a merge with all of its own. Looking for renames there is slow, and seldom needed.
    const merged = [...new Set(some.flatMap(({ commit }) => (merges.has(commit) ? commit : [])))];
    const mayRename: string[] = [];
    const alone = (ids: readonly string[]) => ids.map((commit) => ({ commit, parent: null }));
    await readPatches(search, alone(merged), [...COMBINED, '--no-renames', ...paths], (commit, packed) =>
      FROM_NOTHING.test(packed) ? mayRename.push(commit) : keep(commit, packed),
    );
    await readPatches(search, alone(mayRename), [...COMBINED, ...RENAMES, ...paths], keep);
  });
}

function unpackHunks(packed: string): Hunk[] {
  const numbers = new Int32Array(new Uint8Array(Buffer.from(packed, 'base64')).buffer);
  const hunks: Hunk[] = [];
  let next = 1 + numbers[0]!;
  for (let at = 1; at <= numbers[0]!; at += 3) {
    const end = next + 2 * numbers[at + 2]!;
    hunks.push({ line: numbers[at]!, added: numbers[at + 1]!, deleted: new LinePrints(numbers.subarray(next, end)) });
    next = end;
  }
  return hunks;
}

export function unpackLineEdits(packed: string): LineEdit[] {
  const fields = packed.split('\0');
  const edits: LineEdit[] = [];
  for (let at = 0; at + 2 < fields.length; at += 3) {
    const [side, before, after, numbers] = fields[at]!.split(' ');
    edits.push({
      side: Number(side),
      from: pathFromLatin1(fields[at + 1]!),
      path: pathFromLatin1(fields[at + 2]!),
      before: before === '-' ? null : before!,
      after: after === '-' ? null : after!,
      hunks: () => unpackHunks(numbers!),
    });
  }
  return edits;
}
