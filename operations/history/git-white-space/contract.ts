import { defineOperation, defineRecord } from '../../../src/sdk/index.js';
import { PARTIAL_CLONE, SOURCE } from '../../git/index.js';
import { CORPUS_PARAMETERS } from '../../source/index.js';
import { COMMITS, LINES, MODE_CHANGES, TOUCHES } from '../relations.js';
import { COMMIT_ROLES, PATH_ROLES } from '../roles.js';
import { UNIT_PARAMETERS } from '../units.js';

const RECEIPT = defineRecord({
  id: 'adit.history.white-space',
  revision: 1,
  fields: {
    changes: { type: 'int', doc: 'Those of a file that changed only its white space or its mode.' },
    lines: { type: 'int', unit: 'lines', doc: 'Added and deleted for white space alone, in any change.' },
  },
});

export default defineOperation({
  id: 'git-white-space',
  revision: 1,
  summary: 'Take white space and modes out of the touches and the lines of the live files and the commits that count.',
  family: 'source',
  kind: 'select',
  execution: 'exact_read',
  tools: ['git'],
  inputs: {
    source: SOURCE,
    blobs: PARTIAL_CLONE,
    commits: COMMITS,
    touches: TOUCHES,
    lines: LINES,
    mode_changes: MODE_CHANGES,
    labels: COMMIT_ROLES,
    roles: PATH_ROLES,
  },
  outputs: { touches: TOUCHES, lines: LINES, receipt: RECEIPT },
  parameters: { paths: CORPUS_PARAMETERS.paths, all_roles: UNIT_PARAMETERS.all_roles },
});
