import { defineOperation } from '../../../src/sdk/index.js';
import { CHANGES, FILES } from '../../git/index.js';
import { ANCESTRY, MOVES_PORTS, TOUCHES } from '../relations.js';

export default defineOperation({
  id: 'file-lineage',
  revision: 2,
  summary: 'Follow each file through its moves to its name at the basis.',
  family: 'relational',
  kind: 'align',
  execution: 'pure_projection',
  inputs: { changes: CHANGES, prelude: CHANGES, ancestry: ANCESTRY, ...MOVES_PORTS, files: FILES },
  outputs: { touches: TOUCHES },
  parameters: {},
});
