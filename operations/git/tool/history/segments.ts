import type { Memo } from '../../../../src/sdk/tools.js';
import type { CommitLink } from '../../types.js';

/** Branches that grow from one anchor share its segment. Past this size, the entries not in use are dropped. */
const MAX_ENTRIES = 4_096;

/** One commit in 256 is an anchor. The choice rests on the id alone, so every branch makes the same. */
export const isAnchor = (commit: string) => commit.startsWith('00');

interface Segment {
  readonly key: string;
  readonly wanted: readonly CommitLink[];
  readonly stored: ReadonlyMap<string, string>;
}

// An entry is `COMMIT\0` and then fields that each end in `\0` and are not empty, so `\0\0` can end it.
function decode(bytes: Uint8Array | undefined): Map<string, string> {
  const entries = new Map<string, string>();
  const text = bytes ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1') : '';
  for (let start = 0; start < text.length; ) {
    const idEnd = text.indexOf('\0', start);
    const end = text.indexOf('\0\0', idEnd);
    entries.set(text.slice(start, idEnd), text.slice(idEnd + 1, end + 1));
    start = end + 2;
  }
  return entries;
}

function encode(entries: ReadonlyMap<string, string>): Uint8Array {
  return Buffer.from([...entries].map(([commit, fields]) => `${commit}\0${fields}\0`).join(''), 'latin1');
}

export interface Wanted {
  readonly memo: Memo;
  /** Tells one kind of entry from another. */
  readonly name: string;
  /** The whole history, newest first. */
  readonly commits: readonly CommitLink[];
  wants(link: CommitLink, index: number): boolean;
}

/** Cuts the history into runs, each filed under its oldest commit, an anchor, and loads those that are wanted. */
function load({ memo, name, commits, wants }: Wanted): Segment[] {
  const segments: Segment[] = [];
  let wanted: CommitLink[] = [];
  for (let index = 0; index < commits.length; index++) {
    const link = commits[index]!;
    if (wants(link, index)) wanted.push(link);
    if (wanted.length === 0 || !(isAnchor(link.commit) || index === commits.length - 1)) continue;
    const key = `${name} ${link.commit}`;
    segments.push({ key, wanted, stored: decode(memo.get(key)) });
    wanted = [];
  }
  return segments;
}

/**
 * What `compute` gives for each wanted commit, asking it only for those that the memo lacks. Entries hold no
 * position, so they serve any window or branch. If `compute` fails, nothing is stored.
 */
export async function perCommit(
  request: Wanted,
  compute: (missing: readonly CommitLink[]) => Promise<ReadonlyMap<string, string>>,
): Promise<(string | undefined)[]> {
  const segments = load(request).map((it) => ({ ...it, found: it.wanted.map(({ commit }) => it.stored.get(commit)) }));
  const lacking = segments.filter(({ found }) => found.includes(undefined));
  const missing = lacking.flatMap(({ wanted, found }) => wanted.filter((_, index) => found[index] === undefined));
  const fresh = missing.length > 0 ? await compute(missing) : new Map<string, string>();
  for (const { key, wanted, stored, found } of lacking) {
    if (!wanted.some(({ commit }) => fresh.has(commit))) continue;
    const entries = new Map(stored.size + wanted.length > MAX_ENTRIES ? [] : stored);
    for (const [index, { commit }] of wanted.entries()) {
      found[index] ??= fresh.get(commit);
      if (found[index] !== undefined) entries.set(commit, found[index]);
    }
    request.memo.put(key, encode(entries));
  }
  return ([] as (string | undefined)[]).concat(...segments.map(({ found }) => found));
}
