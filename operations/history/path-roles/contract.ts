import { defineOperation } from '../../../src/sdk/index.js';
import { FILES } from '../../git/index.js';
import { PATH_ROLES, SETTINGS } from '../roles.js';

export default defineOperation({
  id: 'path-roles',
  revision: 1,
  summary:
    'Label each file by its path and attributes, as source, test, docs, changelog, manifest, lockfile, ci, generated or vendored.',
  family: 'relational',
  kind: 'transform',
  execution: 'pure_projection',
  inputs: { files: FILES, settings: SETTINGS },
  outputs: { roles: PATH_ROLES },
  parameters: {},
});
