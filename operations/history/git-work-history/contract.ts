import { defineOperation } from '../../../src/sdk/index.js';
import { FILES } from '../../git/index.js';
import lineHistory from '../git-line-history/contract.js';
import { SETTINGS } from '../roles.js';
import { UNIT_PARAMETERS } from '../units.js';

export default defineOperation({
  id: 'git-work-history',
  revision: 1,
  summary: 'The same as git-line-history, but it spares git the lines of lockfiles where none of them counts.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  outputs: lineHistory.outputs,
  inputs: { ...lineHistory.inputs, files: FILES, settings: SETTINGS },
  parameters: { ...lineHistory.parameters, all_roles: UNIT_PARAMETERS.all_roles },
});
