import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { CORPUS_PARAMETERS } from '../../source/index.js';
import { AUTHORS, CLOCK, IDENTITIES } from '../authors.js';
import { PERIOD_PARAMETERS } from '../dates.js';
import { COMMITS, LINES, RENAMES, TOUCHES, UNITS } from '../relations.js';
import { COMMIT_ROLES, PATH_ROLES, SETTINGS } from '../roles.js';
import { UNIT_PARAMETERS } from '../units.js';

const AUTHOR = { type: 'text', doc: 'Or, with teams, the team.' } as const;

const CHANGES = defineRelation({
  id: 'adit.contributions.changes',
  revision: 1,
  columns: {
    position: { type: 'int' },
    path: { type: 'path', nullable: true, doc: "Today's file, or what it rolls up to. Null for all that are gone." },
    author: AUTHOR,
    added: LINES.columns.added,
    deleted: LINES.columns.deleted,
    partners: { type: 'int', doc: 'The other live paths that the commit changed.' },
    matched: AUTHORS.columns.matched,
    age: { type: 'int', unit: 'days', doc: 'Before the basis.' },
    key: { type: 'text', nullable: true, doc: 'With axes: the date, the author or the path.' },
    period: { type: 'text', nullable: true, doc: 'The key, if that is a date.' },
  },
  key: ['position', 'path'],
});

const CREDITS = defineRelation({
  id: 'adit.contributions.credits',
  revision: 1,
  columns: {
    position: CHANGES.columns.position,
    path: CHANGES.columns.path,
    place: AUTHORS.columns.place,
    author: AUTHOR,
    counts: {
      type: 'bool',
      doc: 'True at the place 0 of a path that exists, so that its sum counts each change once.',
    },
    age: CHANGES.columns.age,
    added: {
      ...LINES.columns.added,
      doc: "An even share of the change's. What is left over goes to the first places.",
    },
    deleted: LINES.columns.deleted,
    key: CHANGES.columns.key,
    period: CHANGES.columns.period,
  },
  key: ['position', 'path', 'place'],
});

const COUNTED = defineRelation({
  id: 'adit.contributions.commits',
  revision: 1,
  columns: {
    position: { type: 'int' },
    commit: { type: 'text' },
    time: AUTHORS.columns.time,
    author: AUTHOR,
    subject: { type: 'text' },
    coauthors: { type: 'text', nullable: true, doc: 'The others who wrote it, with "; " between them.' },
  },
  key: ['position'],
});

const COMMITS_ASIDE = defineRelation({
  id: 'adit.contributions.commits-aside',
  revision: 1,
  columns: { ...COUNTED.columns, role: COMMIT_ROLES.columns.role, why: COMMIT_ROLES.columns.why },
  key: ['position'],
});

const CHANGES_ASIDE = defineRelation({
  id: 'adit.contributions.changes-aside',
  revision: 1,
  columns: {
    position: { type: 'int' },
    path: { type: 'path', doc: "As in the changes, where this one would be but for its commit's role." },
    role: COMMIT_ROLES.columns.role,
  },
  key: ['position', 'path'],
});

const FILES_ASIDE = defineRelation({
  id: 'adit.contributions.files-aside',
  revision: 1,
  columns: {
    path: { type: 'path' },
    role: { type: 'text', doc: 'Its role, or excluded if the config keeps it out.' },
    why: PATH_ROLES.columns.why,
  },
  key: ['path'],
});

const ACTIVITY = defineRelation({
  id: 'adit.contributions.activity',
  revision: 1,
  columns: {
    author: AUTHOR,
    idle: { type: 'int', unit: 'days', doc: 'Since the last commit of any kind that they wrote or co-wrote.' },
  },
  key: ['author'],
});

const BOTS = defineRelation({
  id: 'adit.contributions.bots',
  revision: 1,
  columns: { author: { type: 'text' }, commits: { type: 'int' } },
  key: ['author'],
  order: [{ column: 'commits', descending: true }],
});

const RECEIPT = defineRecord({
  id: 'adit.contributions.receipt',
  revision: 1,
  fields: {
    commits_counted: { type: 'int' },
    commits_outside_period: { type: 'int' },
    spans_from: { type: 'text', optional: true, doc: 'The day that a span in --since or --until counts back from.' },
    commits_set_aside: { type: 'int' },
    bot_commits: { type: 'int' },
    release_commits: { type: 'int' },
    copy_commits: { type: 'int', doc: 'Cherry-picks of a commit that counts.' },
    other_commits: { type: 'int', doc: 'Bulk, move and ignored ones.' },
    sweep_commits: { type: 'int', doc: 'Counted, but with no partners.' },
    tooling_changes: { type: 'int' },
    excluded_changes: { type: 'int', doc: 'By the config, or for being in no group.' },
    gone_changes: { type: 'int', doc: 'To files that no longer exist.' },
    aliased_emails: { type: 'int', doc: 'Emails that several people use.' },
    coauthored_commits: { type: 'int', doc: 'Counted commits that credit several authors.' },
    misdated_commits: { type: 'int', doc: 'Those whose date cannot be right.' },
    by_date: { type: 'bool' },
    by_path: { type: 'bool' },
  },
});

export default defineOperation({
  id: 'contributions',
  revision: 1,
  summary: "Join each change with its author and lines, under today's names, less what the roles set aside.",
  family: 'relational',
  kind: 'join',
  execution: 'pure_projection',
  inputs: {
    touches: TOUCHES,
    lines: LINES,
    renames: RENAMES,
    commits: COMMITS,
    authors: AUTHORS,
    identities: IDENTITIES,
    clock: CLOCK,
    labels: COMMIT_ROLES,
    roles: PATH_ROLES,
    settings: SETTINGS,
  },
  outputs: {
    changes: CHANGES,
    credits: CREDITS,
    commits: COUNTED,
    commits_aside: COMMITS_ASIDE,
    changes_aside: CHANGES_ASIDE,
    files_aside: FILES_ASIDE,
    units: UNITS,
    activity: ACTIVITY,
    bots: BOTS,
    receipt: RECEIPT,
  },
  parameters: {
    ...UNIT_PARAMETERS,
    paths: CORPUS_PARAMETERS.paths,
    ...PERIOD_PARAMETERS,
    teams: { type: 'bool', default: false, doc: "Count each of the config's teams as one author." },
    axes: { type: 'bool', default: false, doc: 'Fill in key, and let by also be author, day, week, month or year.' },
  },
});
