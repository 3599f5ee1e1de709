import { defineOperation } from '../../../src/sdk/index.js';
import { ANCESTRY, CHANGES, FILES, GRAFTS, RENAMES, TOUCHES } from '../../git/index.js';

export default defineOperation({
  id: 'file-lineage',
  revision: 1,
  summary: 'Follow each file through its renames to its name at the basis.',
  family: 'relational',
  kind: 'align',
  execution: 'pure_projection',
  inputs: { changes: CHANGES, renames: RENAMES, ancestry: ANCESTRY, grafts: GRAFTS, files: FILES },
  outputs: { touches: TOUCHES },
  parameters: {},
});
