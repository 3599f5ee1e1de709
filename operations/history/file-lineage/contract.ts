import { defineOperation } from '../../../src/sdk/index.js';
import { ANCESTRY, CHANGES, FILES, MERGE_MOVES, RENAMES, TOUCHES } from '../../git/index.js';

export default defineOperation({
  id: 'file-lineage',
  revision: 1,
  summary: 'Follow each file through its renames to its name at the basis.',
  family: 'relational',
  kind: 'align',
  execution: 'pure_projection',
  inputs: { changes: CHANGES, renames: RENAMES, ancestry: ANCESTRY, grafts: MERGE_MOVES, files: FILES },
  outputs: { touches: TOUCHES },
  parameters: {},
});
