import { defineOperation, defineRecord } from '../../../src/sdk/index.js';
import { BASIS, SOURCE } from '../../git/index.js';
import {
  AUTHORS,
  CLOCK,
  COMMIT_ROLES,
  COMMITS,
  IDENTITIES,
  MEMBERS,
  PATH_ROLES,
  PERIOD_PARAMETERS,
  SETTINGS,
  TICKET_PATTERN,
  TOUCHES,
  UNIT_PARAMETERS,
} from '../../history/index.js';
import { COMMIT_COUNTS, ITEM_UNIT, PERSON_KEYS, WORK_ITEMS } from '../work-items.js';

const RECEIPT = defineRecord({
  id: 'adit.coupling.work-items-receipt',
  revision: 1,
  fields: {
    items: { type: 'int' },
    by_ticket: { type: 'bool' },
    wide_items: { type: 'int', doc: 'Those of over 50 files, which are not listed.' },
    ...COMMIT_COUNTS,
    window_truncated: BASIS.fields.window_truncated,
    spans_from: { type: 'text', optional: true, doc: 'The day that a span in --since or --until counts back from.' },
  },
});

export default defineOperation({
  id: 'work-items-read',
  revision: 1,
  summary: "Say which ticket, or which person on which day, changed which of today's files.",
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: {
    source: SOURCE,
    commits: COMMITS,
    touches: TOUCHES,
    labels: COMMIT_ROLES,
    changes: COMMITS,
    members: MEMBERS,
    basis: BASIS,
    clock: CLOCK,
    authors: AUTHORS,
    identities: IDENTITIES,
    roles: PATH_ROLES,
    settings: SETTINGS,
  },
  outputs: { items: WORK_ITEMS, people: PERSON_KEYS, receipt: RECEIPT },
  parameters: {
    group_by: {
      type: 'choice',
      of: ['ticket', 'author-day'],
      default: 'ticket',
      doc: "What ties commits together: a ticket, or one person's day.",
    },
    ticket: { ...TICKET_PATTERN, doc: 'An RE2 expression for a ticket id. Default: such as ABC-12 or owner/repo#12.' },
    by: ITEM_UNIT,
    all_roles: UNIT_PARAMETERS.all_roles,
    min_support: { type: 'int', min: 1, default: 1, doc: 'List only the files that this many items changed.' },
    ...PERIOD_PARAMETERS,
  },
});
