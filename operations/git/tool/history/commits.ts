import { own } from '../../../../src/sdk/index.js';
import type { Authorship, CommitFacts, CommitLink } from '../../types.js';
import { readObjects } from '../blobs/batch.js';
import { missingObjects } from '../failures.js';
import type { ObjectReader } from '../object-reader.js';

const MAX_TEXT = 200;
const MAX_MESSAGE = 2 ** 14;
const MAX_COAUTHORS = 100;
const AUTHOR_TIME = /^author .*> *(\d{1,12})(?!\d)/m;

/** Anywhere in the message, since a squash leaves each commit's trailers in the middle of it. */
const COAUTHOR = /^[ \t]*co-authored-by:[ \t]*([^<>\n]{0,200}<[^<>\n]{0,200}>)/gim;

function coauthorsIn(message: string): string[] {
  const contacts = new Set(Array.from(message.matchAll(COAUTHOR), (match) => match[1]!));
  return [...contacts].slice(0, MAX_COAUTHORS);
}

/** Some of a commit as a segment holds it: one field of UTF-8 bytes, with a line for each fact. */
export interface Packing<T> {
  readonly name: string;
  pack(head: string, message: string): readonly (string | number)[];
  unpack(lines: string[]): T;
}

export const FACTS: Packing<CommitFacts> = {
  name: 'facts',
  pack: (head, message) => [
    head.match(/^parent /gm)?.length ?? 0,
    // A broken date or zone must not cost the commit.
    /^committer .*> *(\d{1,12})(?!\d)/m.exec(head)?.[1] ?? 0,
    AUTHOR_TIME.exec(head)?.[1] ?? 0,
    (/^author (.*>)/m.exec(head)?.[1] ?? '').slice(0, MAX_TEXT),
    (/[^\n]+/.exec(message.slice(0, 4 * MAX_TEXT))?.[0] ?? '').slice(0, MAX_TEXT),
    ...coauthorsIn(message),
  ],
  unpack: ([parents, time, authorTime, author, subject, ...coauthors]) => ({
    parents: Number(parents),
    time: Number(time),
    authorTime: Number(authorTime),
    author: author!,
    subject: subject!.trim(),
    coauthors,
  }),
};

export const AUTHORSHIP: Packing<Authorship> = {
  name: 'authorship',
  pack: (head, message) => [AUTHOR_TIME.exec(head)?.[1] ?? 0, message.slice(0, MAX_MESSAGE)],
  unpack: ([time, ...message]) => ({ time: Number(time), message: message.join('\n').trim() }),
};

export function unpackCommit<T>({ unpack }: Packing<T>, packed: string): T {
  const text = /[\x80-\xff]/.test(packed) ? Buffer.from(packed, 'latin1').toString() : packed;
  return unpack(text.slice(0, -1).split('\n'));
}

/** Names of encodings that git takes, and `TextDecoder` knows by another. */
const ENCODING_NAMES: Readonly<Record<string, string>> = {
  'latin-1': 'latin1',
  eucjp: 'euc-jp',
  euckr: 'euc-kr',
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
};

/** A commit's bytes in UTF-8, one to a character. As in git, one that its `encoding` header does not fit stays as it is. */
function inUtf8(bytes: Buffer): string {
  const raw = bytes.toString('latin1');
  if (!raw.includes('\nencoding ')) return raw;
  const encoding = /^(?:[^\n]+\n)*?encoding ([^\n]+)/.exec(raw)?.[1]?.toLowerCase();
  if (encoding === undefined || encoding.startsWith('utf')) return raw;
  try {
    const text = new TextDecoder(own(ENCODING_NAMES, encoding) ?? encoding, { fatal: true }).decode(bytes);
    return Buffer.from(text).toString('latin1');
  } catch {
    return raw;
  }
}

export async function packCommits(
  read: ObjectReader,
  { pack }: Packing<unknown>,
  commits: readonly Pick<CommitLink, 'commit'>[],
  signal: AbortSignal,
): Promise<Map<string, string>> {
  const packed = new Map<string, string>();
  const ids = commits.map(({ commit }) => commit);
  await readObjects(read, ids, signal, (id, bytes) => {
    if (!bytes) throw missingObjects(`commit ${id} cannot be read`);
    const text = inUtf8(bytes);
    const end = `${text}\n\n`.indexOf('\n\n');
    const head = text.slice(0, end);
    const lines = pack(head, text.slice(end + 2))
      .join('\n')
      .replaceAll('\0', ' ');
    packed.set(id, `${lines}\0`);
  });
  return packed;
}
