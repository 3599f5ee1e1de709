import { defineOperation } from '../../../src/sdk/index.js';
import { SETTINGS } from '../roles.js';

export default defineOperation({
  id: 'config-read',
  revision: 1,
  summary: "Read the roles, globs, quiet pairs, groups, people and teams in the repository's config.",
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  inputs: {},
  outputs: { settings: SETTINGS },
  parameters: { use_config: { type: 'bool', default: true, doc: 'Apply the roles and filters in .adit/config.yaml.' } },
});
