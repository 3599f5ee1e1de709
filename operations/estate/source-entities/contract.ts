import { defineOperation } from '../../../src/sdk/index.js';
import { FACTS, IMPORTS, PACKAGES, PARSED } from '../../source/index.js';
import { ENTITIES } from '../relations.js';

export default defineOperation({
  id: 'source-entities',
  revision: 1,
  summary: "List a repository's files, classes, packages, and the names that it imports.",
  family: 'source',
  kind: 'index',
  execution: 'pure_projection',
  inputs: { parsed: PARSED, facts: FACTS, imports: IMPORTS, packages: PACKAGES },
  outputs: { entities: ENTITIES },
  parameters: {},
});
