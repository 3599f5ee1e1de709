import { defineOperation } from '../../../src/sdk/index.js';
import { COMMIT_ROLES, COMMITS, IDENTITIES, PATH_ROLES, TOUCHES } from '../../history/index.js';
import { CORPUS_PORTS } from '../../source/index.js';
import { HEIGHT, MEASURES } from '../map-relations.js';

export default defineOperation({
  id: 'map-measure',
  revision: 1,
  summary: 'Give each file the number that its height stands for, or say why it has none.',
  family: 'source',
  kind: 'measure',
  execution: 'exact_read',
  tools: ['git', 'ast-grep'],
  inputs: {
    touches: TOUCHES,
    commits: COMMITS,
    labels: COMMIT_ROLES,
    identities: IDENTITIES,
    roles: PATH_ROLES,
    ...CORPUS_PORTS,
  },
  outputs: { measures: MEASURES },
  parameters: { height: HEIGHT },
});
