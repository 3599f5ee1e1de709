// A work item is a ticket, or one person's day. It is all that ties the commits of two repositories together.
import { defineRelation } from '../../src/sdk/index.js';

export const WORK_ITEMS = defineRelation({
  id: 'adit.coupling.work-items',
  revision: 1,
  columns: {
    item: { type: 'text', doc: 'A ticket, or a day in UTC.' },
    person: { type: 'text', nullable: true, doc: 'Whose day it is. Null for a ticket.' },
    path: { type: 'path', nullable: true, doc: "Today's name of a file that it changed. Null if it lists none." },
    source: { type: 'bool', doc: 'Whether that is source code, or holds some.' },
    files: { type: 'int', doc: 'All that the item changed in this repository, listed or not.' },
    commit: { type: 'text', doc: 'One that changed the file, or the merge whose message names the ticket.' },
  },
  key: [],
});

export const PERSON_KEYS = defineRelation({
  id: 'adit.coupling.person-keys',
  revision: 1,
  columns: {
    person: { type: 'text' },
    key: { type: 'text', doc: 'A digest of a full name or an address of theirs.' },
  },
  key: ['person', 'key'],
});

const count = (doc: string) => ({ type: 'int', doc }) as const;

/** What each repository counts, and their join adds up. */
export const COMMIT_COUNTS = {
  commits_counted: count('Those that are part of an item.'),
  commits_outside_period: count('By --since or --until.'),
  routine_commits: count('Set aside for their role, or as the day of a bot.'),
  commits_without_ticket: count('They name none, or only one of their own repository, such as #12.'),
  commits_of_many_tickets: count('They name more than five, as a list of changes does.'),
  commits_without_files: count('All that they changed is gone, is tooling, or is left out by the config.'),
  tooling_files: count('Changed by those commits, and set aside.'),
  excluded_files: count('Changed by those commits, and left out by the config.'),
} as const;

export const ITEM_UNIT = {
  type: 'text',
  default: 'file',
  doc: 'Roll up to repository, to a folder depth such as 2, to package, or to group.',
} as const;

export const isByRepository = (by: string) => /^repo(s|sitory|sitories)?$/i.test(by);
