import { defineOperation, defineRecord } from '../../../src/sdk/index.js';
import { SOURCE, VERSIONS } from '../../git/index.js';
import { SETTINGS } from '../../history/index.js';
import { CORPUS_PARAMETERS } from '../../source/index.js';
import { MORE_COMPLEX } from '../relations.js';

const RECEIPT = defineRecord({
  id: 'adit.functions.change-receipt',
  revision: 1,
  fields: {
    files: { type: 'int', doc: 'Changed files of source code that were parsed.' },
    simpler: { type: 'int', doc: 'Functions that became less complex.' },
  },
});

export default defineOperation({
  id: 'function-change',
  revision: 1,
  summary: 'Find the functions of source code that a change made more complex, and the complex ones that it added.',
  family: 'source',
  kind: 'measure',
  execution: 'exact_read',
  tools: ['git', 'ast-grep'],
  inputs: { source: SOURCE, versions: VERSIONS, settings: SETTINGS },
  outputs: { functions: MORE_COMPLEX, receipt: RECEIPT },
  parameters: { paths: CORPUS_PARAMETERS.paths },
});
