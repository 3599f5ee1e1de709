import { defineOperation } from '../../../src/sdk/index.js';
import { MEMBERS, TOUCHES } from '../relations.js';

export default defineOperation({
  id: 'change-touches',
  revision: 1,
  summary: 'List the files of each change, from those of its commits.',
  family: 'relational',
  kind: 'group',
  execution: 'pure_projection',
  inputs: { touches: TOUCHES, members: MEMBERS },
  outputs: { touches: TOUCHES },
  parameters: {},
});
