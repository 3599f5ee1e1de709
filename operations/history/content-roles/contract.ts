import { ANY_RELATION, defineOperation, own, ValueError } from '../../../src/sdk/index.js';
import { FILES, PARTIAL_CLONE, SOURCE } from '../../git/index.js';
import { PATH_ROLES, SETTINGS } from '../roles.js';

export default defineOperation({
  id: 'content-roles',
  revision: 1,
  summary: 'Label each file as path-roles does, and as generated where its content shows that.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE, blobs: PARTIAL_CLONE, files: FILES, settings: SETTINGS, wanted: ANY_RELATION },
  outputs: { roles: PATH_ROLES },
  parameters: {
    column: { type: 'text', default: 'path', doc: 'Of wanted. Only the files that it names are read.' },
  },
  infer({ parameters: { column }, inputs: { wanted } }) {
    if (own(wanted.columns, column)?.type === 'path') return {};
    throw new ValueError(['column'], `wanted has no column of paths named "${column}"`, 'Name one that it has.');
  },
});
