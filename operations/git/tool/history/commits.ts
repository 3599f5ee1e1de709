import type { Authorship, CommitFacts, CommitLink } from '../../types.js';
import { readObjects } from '../batch.js';
import { missingObjects } from '../failures.js';
import type { ObjectReader } from '../object-reader.js';

const MAX_TEXT = 200;
const MAX_MESSAGE = 2 ** 14;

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
    /^author .*> *(\d{1,12})(?!\d)/m.exec(head)?.[1] ?? 0,
    (/^author (.*>)/m.exec(head)?.[1] ?? '').slice(0, MAX_TEXT),
    (/[^\n]+/.exec(message.slice(0, 4 * MAX_TEXT))?.[0] ?? '').slice(0, MAX_TEXT),
  ],
  unpack: ([parents, time, authorTime, author, subject]) => ({
    parents: Number(parents),
    time: Number(time),
    authorTime: Number(authorTime),
    author: author!,
    subject: subject!.trim(),
  }),
};

export const AUTHORSHIP: Packing<Authorship> = {
  name: 'authorship',
  pack(head, message) {
    const [, name = '', email = '', time = 0] = /^author ([^<\n]*)<([^>\n]*)>(?: *(\d{1,12})(?!\d))?/m.exec(head) ?? [];
    return [`${name.slice(0, MAX_TEXT)}<${email.slice(0, MAX_TEXT)}>`, time, message.slice(0, MAX_MESSAGE)];
  },
  unpack: ([contact, time, ...message]) => ({
    contact: contact!,
    time: Number(time),
    message: message.join('\n').trim(),
  }),
};

export function unpackCommit<T>({ unpack }: Packing<T>, packed: string): T {
  const text = /[\x80-\xff]/.test(packed) ? Buffer.from(packed, 'latin1').toString() : packed;
  return unpack(text.slice(0, -1).split('\n'));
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
    const text = bytes.toString('latin1');
    const end = `${text}\n\n`.indexOf('\n\n');
    const head = text.slice(0, end);
    const lines = pack(head, text.slice(end + 2))
      .join('\n')
      .replaceAll('\0', ' ');
    // The one other encoding that is common.
    const isLatin1 = /^encoding (iso-?8859-?1|latin-?1)$/im.test(head);
    packed.set(id, `${isLatin1 ? Buffer.from(lines).toString('latin1') : lines}\0`);
  });
  return packed;
}
