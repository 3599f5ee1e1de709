// Moves that git's rename detection cannot see: a port shares too few lines, and a stub keeps the old path in use.
import { append, memoize } from '../../../../src/sdk/index.js';
import { pathFromLatin1 } from '../../../../src/sdk/tools.js';
import { linesOf, sharedLines, sharedWords, stemOf, wordsOf } from '../../likeness.js';
import type { CommitLink, Move } from '../../types.js';
import { readObjects } from '../blobs/batch.js';
import type { BlobSearch } from '../history/blob-gaps.js';
import { type BlobChange, blobSizes, diffBlobs } from '../history/raw-changes.js';

const LEAST_SHARED_WORDS = 1 / 3;
/** As for a rename, the new file and the old share half of their text. The stub keeps less than this of the old. */
const [LEAST_MOVED, MOST_KEPT] = [0.5, 0.3];
/** Small files are alike by chance, so the stub of one must name the new file. It need not be the smaller of the two. */
const SMALL_BYTES = 256;
const MOST_BYTES = 2 ** 20;
/** For each old file, so that a commit of many files costs no more than in proportion. */
const MOST_COMPARED = 8;
/** Only the texts of so many commits are held at a time. */
const COMMITS_A_BATCH = 500;

interface Candidate {
  readonly kind: 'port' | 'stub';
  readonly from: BlobChange;
  readonly to: BlobChange;
}

const nameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);
const extensionOf = (path: string) => /.\.([^.]*)$/.exec(nameOf(path))?.[1];
const folderOf = (path: string) => path.slice(0, -nameOf(path).length);

/** Added files of the same stem as a deleted one, and another extension: those of its own folder, if there are any. */
function portCandidates(changes: readonly BlobChange[]): Candidate[] {
  const deleted = changes.filter(({ status }) => status === 'D');
  if (deleted.length === 0) return [];
  const placesOf = (path: string) => [`${folderOf(path)}\0${stemOf(path)}`, stemOf(path)];
  /** By place, and then by extension. */
  const added = new Map<string, Map<string | undefined, BlobChange[]>>();
  for (const change of changes.filter(({ status }) => status === 'A')) {
    for (const place of placesOf(change.path)) {
      if (!added.has(place)) added.set(place, new Map());
      append(added.get(place)!, extensionOf(change.path), change);
    }
  }
  return deleted.flatMap((from) => {
    const extension = extensionOf(from.path);
    const [beside = [], anywhere = []] = placesOf(from.path).map((place) =>
      [...(added.get(place) ?? [])].flatMap(([other, files]) =>
        other === extension ? [] : files.slice(0, MOST_COMPARED),
      ),
    );
    return (beside.length > 0 ? beside : anywhere).slice(0, MOST_COMPARED).map((to) => ({ kind: 'port', from, to }));
  });
}

function stubCandidates(changes: readonly BlobChange[], sizes: ReadonlyMap<string, number>): Candidate[] {
  const added = changes.filter(({ status }) => status === 'A');
  return changes.flatMap((from) => {
    const [before = 0, after = 0] = [sizes.get(from.before), sizes.get(from.after)];
    if (from.status !== 'M' || (after > before / 2 && Math.max(before, after) > SMALL_BYTES)) return [];
    const distance = (to: BlobChange) => (to.after === from.before ? -1 : Math.abs(sizes.get(to.after)! - before));
    return added
      .filter(({ after: id }) => sizes.get(id)! >= before / 2 && sizes.get(id)! <= 2 * before)
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, MOST_COMPARED)
      .map((to) => ({ kind: 'stub', from, to }));
  });
}

/** Texts by the ids of their blobs. One file of a commit is compared with several, so each is taken apart once. */
function textsToCompare(texts: ReadonlyMap<string, string>) {
  return {
    texts,
    words: memoize((id: string) => wordsOf(texts.get(id)!)),
    lines: memoize((id: string) => linesOf(texts.get(id) ?? '')),
  };
}

/** In percent; 0 if it is no move. */
function similarityOf(
  { kind, from, to }: Candidate,
  { texts, words, lines }: ReturnType<typeof textsToCompare>,
): number {
  const old = texts.get(from.before);
  if (old === undefined || !texts.has(to.after)) return 0;
  if (kind === 'port') {
    const share = sharedWords(words(from.before), words(to.after));
    // 100 is kept for a file that is the same.
    return share >= LEAST_SHARED_WORDS ? Math.min(99, Math.floor(100 * share)) : 0;
  }
  const stub = texts.get(from.after) ?? '';
  const namesIt = () => stub.toLowerCase().replace(/[-_]/g, '').split(/\W/).includes(stemOf(to.path));
  if (old.length <= SMALL_BYTES && !namesIt()) return 0;
  if (sharedLines(lines(from.before), lines(from.after)).ofA >= MOST_KEPT) return 0;
  const { ofA, ofB } = sharedLines(lines(from.before), lines(to.after));
  return Math.min(ofA, ofB) >= LEAST_MOVED ? Math.floor(100 * Math.min(ofA, ofB)) : 0;
}

/** The most alike first, and each path in one move at most. */
function packMoves(candidates: readonly Candidate[], texts: ReadonlyMap<string, string>): string {
  const compared = textsToCompare(texts);
  const scored = candidates.map((it) => ({ ...it, similarity: similarityOf(it, compared) }));
  const taken = new Set<BlobChange>();
  let packed = '';
  for (const { kind, from, to, similarity } of scored.sort((a, b) => b.similarity - a.similarity)) {
    if (similarity === 0 || taken.has(from) || taken.has(to)) continue;
    taken.add(from).add(to);
    packed += `${kind}${similarity}\0${from.path}\0${to.path}\0`;
  }
  return packed;
}

export function unpackMoves(packed: string): Move[] {
  return Array.from(packed.matchAll(/(port|stub)(\d+)\0([^\0]+)\0([^\0]+)\0/gy), ([, kind, similarity, from, to]) => ({
    kind: kind as Move['kind'],
    from: pathFromLatin1(from!),
    to: pathFromLatin1(to!),
    similarity: Number(similarity),
  }));
}

const idsOf = ({ status, before, after }: BlobChange) =>
  status === 'M' ? [before, after] : [status === 'A' ? after : before];

/** The blobs whose sizes or texts it takes to decide. */
function blobsNeeded(changes: readonly BlobChange[], ports: readonly Candidate[]): string[] {
  const mayHaveStub = changes.some(({ status }) => status === 'A') && changes.some(({ status }) => status === 'M');
  const forPorts = ports.flatMap(({ from, to }) => [from, to]);
  return [...forPorts, ...(mayHaveStub ? changes.filter(({ status }) => status !== 'D') : [])].flatMap(idsOf);
}

async function readTexts({ read, signal }: BlobSearch, ids: readonly string[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  await readObjects(read, [...new Set(ids)], signal, (id, bytes) => {
    if (bytes && !bytes.includes(0)) texts.set(id, bytes.toString('latin1'));
  });
  return texts;
}

/** Each commit's moves, packed. A commit that lacks a blob that is needed has no entry. */
export async function findHiddenMoves(search: BlobSearch, commits: readonly CommitLink[]) {
  const changed = [...(await diffBlobs(search, commits))].map(([commit, changes]) => {
    const ports = portCandidates(changes);
    return { commit, changes, ports, needed: blobsNeeded(changes, ports) };
  });
  const sizes = await blobSizes(
    search.read,
    changed.flatMap(({ needed }) => needed),
    search.signal,
  );
  const isReadable = ({ from, to }: Candidate) => [from, to].flatMap(idsOf).every((id) => sizes.get(id)! <= MOST_BYTES);

  const found = new Map<string, string>();
  const undecided: { commit: string; candidates: Candidate[] }[] = [];
  for (const { commit, changes, ports, needed } of changed) {
    if (!needed.every((id) => sizes.has(id))) continue;
    const candidates = [...ports, ...stubCandidates(changes, sizes)].filter(isReadable);
    if (candidates.length > 0) undecided.push({ commit, candidates });
    else found.set(commit, '');
  }
  for (let start = 0; start < undecided.length; start += COMMITS_A_BATCH) {
    const batch = undecided.slice(start, start + COMMITS_A_BATCH);
    const files = batch.flatMap(({ candidates }) => candidates.flatMap(({ from, to }) => [from, to]));
    const texts = await readTexts(search, files.flatMap(idsOf));
    for (const { commit, candidates } of batch) found.set(commit, packMoves(candidates, texts));
  }
  return found;
}
