import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { PARTIAL_CLONE, SOURCE } from '../../git/index.js';
import { IDENTITIES } from '../authors.js';
import { SETTINGS } from '../roles.js';

const PEOPLE = defineRelation({
  id: 'adit.history.people',
  revision: 1,
  columns: {
    person: IDENTITIES.columns.person,
    commits: { type: 'int', doc: 'As author or co-author, of any role, without merges.' },
    identities: { type: 'int' },
    idle: { type: 'int', unit: 'days', doc: 'Since the last of those commits.' },
  },
  key: ['person'],
  order: [{ column: 'commits', descending: true }],
});

const MAILMAP = defineRelation({
  id: 'adit.history.mailmap',
  revision: 1,
  columns: { person: IDENTITIES.columns.person, line: { type: 'text', doc: 'A line of a .mailmap.' } },
  key: ['person', 'line'],
});

const RECEIPT = defineRecord({
  id: 'adit.history.people-receipt',
  revision: 1,
  fields: {
    commits: { type: 'int' },
    joined_people: { type: 'int', doc: 'Those with several identities.' },
    bots: { type: 'int' },
    shared_addresses: { type: 'int', doc: 'Those that several people use, and so join nobody.' },
  },
});

export default defineOperation({
  id: 'git-people',
  revision: 1,
  summary: 'Say which names and addresses are one person, among the authors and co-authors of the whole history.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE, blobs: PARTIAL_CLONE, settings: SETTINGS },
  outputs: { identities: IDENTITIES, people: PEOPLE, mailmap: MAILMAP, receipt: RECEIPT },
  parameters: {},
});
