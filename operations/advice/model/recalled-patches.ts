// A file is mostly checked several times over, so the words of its earlier patches are kept in the memo.
import { append, type Providers } from '../../../src/sdk/index.js';
import type { PastEdit } from '../past/known-file.js';
import type { Site } from '../scene.js';
import { type PastPatches, readPastPatches } from './precedents.js';

const nameOf = ({ commit, pathBefore }: PastEdit) => `${commit} ${pathBefore}`;

/** What `readPastPatches` gives, reading only the patches that were not wanted the last time for their file. */
export async function recallPastPatches(
  { git, source, partialClone }: Site,
  memo: Providers['memo'],
  wanted: readonly PastEdit[],
): Promise<PastPatches> {
  const byKey = new Map<string, PastEdit[]>();
  for (const edit of wanted) append(byKey, `patches ${partialClone} ${edit.pathAfter}`, edit);

  const patches = new Map<number, readonly number[]>();
  for (const [key, edits] of byKey) {
    const stored = memo.get(key);
    const known = new Map<string, number[]>(stored && JSON.parse(new TextDecoder().decode(stored)));
    for (const edit of edits) if (known.has(nameOf(edit))) patches.set(edit.row, known.get(nameOf(edit))!);
  }

  const unknown = wanted.filter(({ row }) => !patches.has(row));
  const fresh = await readPastPatches(git, source, unknown);
  for (const [row, words] of fresh) patches.set(row, words);
  for (const [key, edits] of byKey) {
    if (!edits.some(({ row }) => fresh.has(row))) continue;
    const entries = edits.filter(({ row }) => patches.has(row)).map((edit) => [nameOf(edit), patches.get(edit.row)]);
    memo.put(key, Buffer.from(JSON.stringify(entries)));
  }
  return patches;
}
