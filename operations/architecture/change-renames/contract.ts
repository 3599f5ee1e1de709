import { defineOperation } from '../../../src/sdk/index.js';
import { CORPUS_PORTS } from '../../source/index.js';
import { RENAMES } from '../relations.js';

export default defineOperation({
  id: 'change-renames',
  revision: 1,
  summary: 'Match the files that a change deleted with those that it added, whether or not git holds them yet.',
  family: 'source',
  kind: 'index',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { ...CORPUS_PORTS, old_corpus: CORPUS_PORTS.corpus, old_files: CORPUS_PORTS.files },
  outputs: { renames: RENAMES },
  parameters: {},
});
