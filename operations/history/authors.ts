import { defineRecord, defineRelation, type RecordOf } from '../../src/sdk/index.js';
import { type GitProvider, type GitSource, missingBlobs, type PARTIAL_CLONE } from '../git/index.js';

export const AUTHORS = defineRelation({
  id: 'adit.history.authors',
  revision: 1,
  columns: {
    commit: { type: 'text' },
    author: { type: 'text', doc: 'The name, through the .mailmap at the basis.' },
    email: { type: 'text' },
    time: { type: 'int', unit: 'seconds since 1970', doc: "The author's." },
    matched: { type: 'bool', doc: 'Whether the message matches the pattern.' },
  },
  key: ['commit'],
});

export const CLOCK = defineRecord({
  id: 'adit.history.clock',
  revision: 1,
  fields: { time: { type: 'int', doc: 'When the basis was committed, in seconds since 1970. Ages count from this.' } },
});

/** Each distinct `Name <email>` as the `.mailmap` at the basis has it. One with no name goes by its email. */
export async function identify(
  git: GitProvider,
  source: GitSource,
  blobs: RecordOf<typeof PARTIAL_CLONE>,
  written: readonly string[],
) {
  const contacts = [...new Set(written)];
  const mailmap = await git.mailmap(source, contacts);
  const people = new Map(
    contacts.map((contact, index) => {
      const [, name, email = ''] = /^([^<]*)<([^>]*)/.exec(mailmap?.[index] ?? contact) ?? [];
      return [contact, { author: name?.trim().normalize() || email || '(unknown)', email }];
    }),
  );
  return { people, omissions: missingBlobs(blobs, 'Mailmap files that were not read', mailmap ? 0 : 1) };
}
