import { defineOperation, defineRelation } from '../../../src/sdk/index.js';
import { CORPUS_PORTS, TEXT_FILE } from '../../source/index.js';
import { AUDITED } from '../relations.js';

export const PROBLEMS = defineRelation({
  id: 'adit.mutants.problems',
  revision: 1,
  columns: {
    kind: {
      type: 'text',
      doc: 'A fault (summary, duplicate, ambiguous, gone, missing_test) or a note (moved, changed).',
    },
    id: { type: 'text', nullable: true },
    detail: { type: 'text' },
  },
  key: [],
});

export default defineOperation({
  id: 'mutants-audit',
  revision: 1,
  summary: "Check a mutation manifest's summary, ids, anchors and tests, and what has changed since it was verified.",
  family: 'source',
  kind: 'compare',
  // It looks the verified commit up by name.
  execution: 'probe',
  tools: ['git'],
  inputs: { manifest: TEXT_FILE, ...CORPUS_PORTS },
  outputs: { mutants: AUDITED, problems: PROBLEMS, faults: PROBLEMS },
  parameters: {},
});
