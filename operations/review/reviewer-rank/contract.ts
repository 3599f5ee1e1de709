import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { PARTIAL_CLONE, SOURCE, VERSIONS } from '../../git/index.js';
import { AUTHORS, BOTH_PARTS, CLOCK, IDENTITIES, QUIET_DAYS, SETTINGS } from '../../history/index.js';
import { CHANGE_AUTHORS, PATHS } from '../relations.js';

const INFERRED = { type: 'bool', doc: 'Whether they only worked nearby, in the folder.' } as const;
const AGE = { type: 'int', unit: 'days', doc: 'Since the last of those commits.' } as const;

const REVIEWERS = defineRelation({
  id: 'adit.review.reviewers',
  revision: 1,
  columns: {
    rank: { type: 'int', doc: 'From 1.' },
    author: { type: 'text' },
    files: { type: 'int', doc: 'The changed files that they worked on; if inferred, near.' },
    revisions: { type: 'int', doc: 'Their commits to those files; if inferred, in those folders.' },
    idle: { type: 'int', unit: 'days', doc: 'Since their last commit to anything.' },
    age: AGE,
    path: { type: 'path', doc: 'The changed file that they know best.' },
    folder: { type: 'path', nullable: true, doc: 'If inferred, the folder that stands in for that file.' },
    inferred: INFERRED,
  },
  key: ['author'],
  order: [{ column: 'rank' }],
});

const EVIDENCE = defineRelation({
  id: 'adit.review.evidence',
  revision: 1,
  columns: {
    rank: REVIEWERS.columns.rank,
    author: { type: 'text' },
    path: { type: 'path', doc: 'A changed file.' },
    revisions: { type: 'int', doc: 'Their commits to it; if inferred, in the folder.' },
    age: AGE,
    commit: { type: 'text', doc: 'The last of them.' },
    folder: REVIEWERS.columns.folder,
    inferred: INFERRED,
  },
  key: ['author', 'path'],
  order: [{ column: 'rank' }, { column: 'revisions', descending: true }],
});

const RECEIPT = defineRecord({
  id: 'adit.review.reviewers-receipt',
  revision: 1,
  fields: {
    changed_files: { type: 'int', doc: 'A file that moved counts once.' },
    unknown_files: { type: 'int', doc: 'Those that no candidate has worked on.' },
    candidates: { type: 'int' },
    inferred: { type: 'int', doc: 'Of those shown.' },
    own_authors: { type: 'list', of: { type: 'text' }, doc: 'The people of the history who made the change.' },
    quiet_authors: { type: 'int', doc: 'Others who worked on these files, and are no candidates.' },
    user_unknown: CHANGE_AUTHORS.fields.user_unknown,
  },
});

export default defineOperation({
  id: 'reviewer-rank',
  revision: 1,
  summary: "Rank the active people by what they know of a change's files, less its own authors.",
  family: 'relational',
  kind: 'measure',
  execution: 'exact_read',
  tools: ['git'],
  inputs: {
    source: SOURCE,
    blobs: PARTIAL_CLONE,
    ...BOTH_PARTS,
    settings: SETTINGS,
    identities: IDENTITIES,
    authors: AUTHORS,
    clock: CLOCK,
    versions: VERSIONS,
    own: CHANGE_AUTHORS,
  },
  outputs: { reviewers: REVIEWERS, evidence: EVIDENCE, receipt: RECEIPT },
  cuts: [{ ports: ['reviewers', 'evidence'], by: 'top', receipt: 'receipt', before: 'candidates' }],
  parameters: {
    paths: PATHS,
    top: { type: 'count_or_all', default: 5, doc: 'How many people to show.' },
    quiet_days: QUIET_DAYS,
  },
});
