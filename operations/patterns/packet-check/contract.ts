import { defineOperation, defineRelation } from '../../../src/sdk/index.js';
import { TEXT_FILE } from '../../source/index.js';

const VIOLATIONS = defineRelation({
  id: 'adit.patterns.violations',
  revision: 1,
  columns: { member: { type: 'text' }, rule: { type: 'text' } },
  key: ['member', 'rule'],
});

export default defineOperation({
  id: 'packet-check',
  revision: 1,
  summary: 'Hold a pattern-mining.v1 packet to the rules of its format.',
  family: 'source',
  kind: 'compare',
  execution: 'pure_projection',
  inputs: { file: TEXT_FILE },
  outputs: { violations: VIOLATIONS },
  parameters: {},
});
