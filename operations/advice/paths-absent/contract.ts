import { defineOperation } from '../../../src/sdk/index.js';
import { ABSENT, PATHS } from '../lookup.js';

export default defineOperation({
  id: 'paths-absent',
  revision: 1,
  summary: 'Find which typed paths the work tree lacks, to tell a typing mistake from a new file.',
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  inputs: {},
  outputs: { absent: ABSENT },
  parameters: { paths: PATHS },
});
