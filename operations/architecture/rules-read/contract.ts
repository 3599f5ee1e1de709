import { defineOperation } from '../../../src/sdk/index.js';
import { RULES } from '../relations.js';

export default defineOperation({
  id: 'rules-read',
  revision: 1,
  summary: "Read the rules in the repository's config, apart from the settings that history is cached by.",
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  inputs: {},
  outputs: { rules: RULES },
  parameters: {},
});
