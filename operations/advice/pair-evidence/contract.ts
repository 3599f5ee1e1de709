import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { COMMIT_ROLES, COMMITS, PATH_ROLES, TOUCHES } from '../../history/index.js';
import { ABSENT } from '../lookup.js';

const EVIDENCE = defineRelation({
  id: 'adit.why.commits',
  revision: 1,
  columns: {
    commit: { type: 'text' },
    touched: { type: 'text', doc: 'both, a or b.' },
    subject: { type: 'text' },
    date: { type: 'text', doc: 'In UTC.' },
    role: { type: 'text' },
    why: { type: 'text', nullable: true, doc: 'Why it has that role.' },
    position: { type: 'int' },
  },
  key: ['position'],
  order: [{ column: 'position', descending: true }],
});

const RECEIPT = defineRecord({
  id: 'adit.why.receipt',
  revision: 1,
  fields: {
    a: { type: 'path', doc: "Under today's name." },
    b: { type: 'path' },
    both: { type: 'int' },
    changes_a: { type: 'int' },
    changes_b: { type: 'int' },
    automated: { type: 'int', doc: 'Of those that touch both, the ones that a bot or a release made.' },
  },
});

export default defineOperation({
  id: 'pair-evidence',
  revision: 1,
  summary: 'List the commits for and against a pair of files, and those that were set aside.',
  family: 'relational',
  kind: 'select',
  execution: 'pure_projection',
  inputs: { touches: TOUCHES, labels: COMMIT_ROLES, roles: PATH_ROLES, commits: COMMITS, absent: ABSENT },
  outputs: { commits: EVIDENCE, set_aside: EVIDENCE, receipt: RECEIPT },
  parameters: {
    a: { type: 'path', doc: 'A file or a folder.' },
    b: { type: 'path', doc: 'Another.' },
  },
});
