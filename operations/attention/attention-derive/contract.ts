import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { PORTFOLIO_PORTS } from '../relations.js';

export const ATTENTION = defineRelation({
  id: 'adit.attention',
  revision: 1,
  columns: {
    subject: { type: 'text' },
    action: { type: 'text', doc: 'REFINE, RETEST, CREATE, BLOCK or POLICY_EXCLUDED.' },
    reason: { type: 'text' },
    readiness: { type: 'text', doc: 'ready, blocked or excluded.' },
    blockers: { type: 'text', nullable: true },
    citations: { type: 'text', doc: 'Ids and places in the snapshot, with spaces between.' },
    priority: { type: 'int', nullable: true },
    cost: { type: 'int', nullable: true },
    about: { type: 'text', doc: 'qualification, run, or surface for an area that the config lists.' },
  },
  key: ['subject', 'about'],
  order: [{ column: 'priority', descending: true }, { column: 'cost' }],
});

const RECEIPT = defineRecord({
  id: 'adit.attention.receipt',
  revision: 1,
  fields: {
    ready: { type: 'int' },
    blocked: { type: 'int' },
    excluded: { type: 'int' },
    subjects: { type: 'int' },
    runs: { type: 'int' },
    surfaces: { type: 'int' },
  },
});

export default defineOperation({
  id: 'attention-derive',
  revision: 1,
  summary: 'Say which workloads must be refined, retested or created, and which are blocked or excluded.',
  family: 'relational',
  kind: 'transform',
  execution: 'pure_projection',
  inputs: PORTFOLIO_PORTS,
  outputs: { attention: ATTENTION, receipt: RECEIPT },
  parameters: {},
});
