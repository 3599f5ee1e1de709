// Reads a bounded sample of each commit's edits: first a few small files, and more only if those look mechanical.
import { pathFromLatin1 } from '../../../../src/sdk/tools.js';
import type { CommitLink, SweepKind } from '../../types.js';
import { readObjects } from '../blobs/batch.js';
import type { BlobSearch } from '../history/blob-gaps.js';
import { type BlobChange, blobSizes, diffBlobs } from '../history/raw-changes.js';
import { type NetEdit, netEdit } from './net-edit.js';
import { mayBeSweep, sweepKind } from './sweep-rule.js';

const FIRST_LOOK = 4;
const SAMPLE = 10;
/** Real work most likely lies in the files whose size changed most, so these are always in the sample. */
const MOST_CHANGED = 3;
const FEWEST_READ = 4;
const MOST_BYTES = 2 ** 20;

type Sizes = ReadonlyMap<string, number>;

const idsOf = ({ before, after }: BlobChange) => [before, after];

const smallest = (files: readonly BlobChange[], sizes: Sizes) =>
  files.toSorted((a, b) => sizes.get(a.after)! - sizes.get(b.after)!).slice(0, FIRST_LOOK);

function sampleOf(files: readonly BlobChange[], sizes: Sizes): BlobChange[] {
  const growth = ({ before, after }: BlobChange) => Math.abs(sizes.get(after)! - sizes.get(before)!);
  const mostChanged = files.toSorted((a, b) => growth(b) - growth(a)).slice(0, MOST_CHANGED);
  const rest = files.filter((file) => !mostChanged.includes(file));
  const count = Math.min(rest.length, SAMPLE - MOST_CHANGED);
  const spread = Array.from({ length: count }, (_, index) => rest[Math.floor((index * rest.length) / count)]!);
  return [...mostChanged, ...spread];
}

/** Adds the edits of the files that are text to `edits`, and holds one pair of texts at a time. */
async function readEdits({ read, signal }: BlobSearch, files: readonly BlobChange[], edits: Map<BlobChange, NetEdit>) {
  const unread = files.filter((file) => !edits.has(file));
  let before: string | undefined;
  let done = 0;
  await readObjects(read, unread.flatMap(idsOf), signal, (_, bytes) => {
    const text = bytes && !bytes.includes(0) ? bytes.toString('latin1') : undefined;
    if (done % 2 === 0) before = text;
    else if (before !== undefined && text !== undefined) edits.set(unread[(done - 1) / 2]!, netEdit(before, text));
    done++;
  });
}

export const unpackSweep = (packed: string) => (packed ? (packed.slice(0, -1) as SweepKind) : undefined);

/** Each commit's kind of sweep, packed; empty if it is none. A commit that lacks a blob has no entry. */
export async function findSweeps(
  search: BlobSearch,
  commits: readonly CommitLink[],
  isJudged: (path: string) => boolean,
): Promise<Map<string, string>> {
  const edited = Array.from(await diffBlobs(search, commits), ([commit, changes]) => ({
    commit,
    files: changes.filter(({ status, path }) => status === 'M' && isJudged(pathFromLatin1(path))),
  }));
  const ids = edited.flatMap(({ files }) => files.flatMap(idsOf));
  const sizes = await blobSizes(search.read, ids, search.signal);
  const isSmall = (file: BlobChange) => idsOf(file).every((id) => sizes.get(id)! <= MOST_BYTES);
  const whole = edited
    .filter(({ files }) => files.flatMap(idsOf).every((id) => sizes.has(id)))
    .map(({ commit, files }) => ({ commit, files: files.filter(isSmall) }));

  const edits = new Map<BlobChange, NetEdit>();
  const editsOf = (files: readonly BlobChange[]) => files.flatMap((file) => edits.get(file) ?? []);
  const firstLooks = whole.map(({ files }) => smallest(files, sizes));
  await readEdits(search, firstLooks.flat(), edits);
  const likely = whole.filter((_, index) => mayBeSweep(editsOf(firstLooks[index]!)));
  const samples = likely.map(({ files }) => sampleOf(files, sizes));
  await readEdits(search, samples.flat(), edits);

  const found = new Map(whole.map(({ commit }) => [commit, '']));
  for (const [index, { commit }] of likely.entries()) {
    const sample = editsOf(samples[index]!);
    const kind = sample.length >= FEWEST_READ ? sweepKind(sample) : undefined;
    if (kind) found.set(commit, `${kind}\0`);
  }
  return found;
}
