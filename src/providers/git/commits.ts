import type { CommitFacts, CommitLink } from '../../sdk/git.js';
import { readObjects } from './batch.js';
import { missingObjects } from './failures.js';
import type { ObjectReader } from './object-reader.js';

const MAX_TEXT = 200;

/** A commit's facts as a segment holds them: one field of UTF-8 bytes, with a line for each fact. */
function pack(commit: Buffer): string {
  const text = commit.toString('latin1');
  const bodyAt = `${text}\n\n`.indexOf('\n\n');
  const head = text.slice(0, bodyAt);
  const author = /^author (.*>)/m.exec(head)?.[1] ?? '';
  // A broken date or zone must not cost the commit.
  const time = /^committer .*> *(\d{1,12})(?!\d)/m.exec(head)?.[1] ?? '0';
  const subject = /[^\n]+/.exec(text.slice(bodyAt, bodyAt + 4 * MAX_TEXT))?.[0] ?? '';
  const facts = [head.match(/^parent /gm)?.length ?? 0, time, author.slice(0, MAX_TEXT), subject.slice(0, MAX_TEXT)];
  return `${facts.join('\n').replaceAll('\0', ' ')}\0`;
}

export function unpackFacts(packed: string): CommitFacts {
  const text = /[\x80-\xff]/.test(packed) ? Buffer.from(packed, 'latin1').toString() : packed;
  const [parents, time, author, subject] = text.slice(0, -1).split('\n');
  return { parents: Number(parents), time: Number(time), author: author!, subject: subject!.trim() };
}

export async function readFacts(
  read: ObjectReader,
  commits: readonly CommitLink[],
  signal: AbortSignal,
): Promise<Map<string, string>> {
  const facts = new Map<string, string>();
  await readObjects(
    read,
    commits.map(({ commit }) => commit),
    signal,
    (id, bytes) => {
      if (!bytes) throw missingObjects(`commit ${id} cannot be read`);
      facts.set(id, pack(bytes));
    },
  );
  return facts;
}
