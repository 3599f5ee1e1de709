import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { IDENTITIES } from '../authors.js';
import contributions from '../contributions/contract.js';
import { QUIET_DAYS } from '../people/activity.js';

const SUCCESSORS = defineRelation({
  id: 'adit.history.successors',
  revision: 1,
  columns: {
    path: { type: 'path', doc: 'Each that the one who leaves has worked on.' },
    author: { type: 'text', doc: 'The one who leaves.' },
    successor: { type: 'text', nullable: true, doc: 'Null if no active person has worked on it, or near it.' },
    successor_revisions: { type: 'int', nullable: true, doc: 'Their commits to it; if inferred, in the folder.' },
    successor_age: { type: 'int', nullable: true, unit: 'days', doc: 'Since the last of those.' },
    folder: { type: 'path', nullable: true, doc: 'If inferred, the folder that they know.' },
    inferred: { type: 'bool', doc: 'Whether the successor only worked nearby.' },
  },
  key: ['path'],
});

const LEAVER = defineRecord({
  id: 'adit.history.leaver',
  revision: 1,
  fields: { author: { type: 'text', nullable: true, doc: 'Whom the name means.' } },
});

const { credits, activity } = contributions.outputs;

export default defineOperation({
  id: 'successor-find',
  revision: 1,
  summary: "Find who could take over each of one person's files.",
  family: 'relational',
  kind: 'measure',
  execution: 'pure_projection',
  skims: true,
  inputs: { credits, activity, identities: IDENTITIES },
  outputs: { successors: SUCCESSORS, leaver: LEAVER },
  parameters: {
    without: {
      type: 'text',
      optional: true,
      doc: 'List the files whose main author has this name or address, and who could take each over.',
    },
    quiet_days: QUIET_DAYS,
  },
});
