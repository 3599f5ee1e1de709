import { defineOperation } from '../../../src/sdk/index.js';
import { CORPUS_PORTS } from '../../source/index.js';
import { RULES } from '../relations.js';

const { files } = CORPUS_PORTS;

export default defineOperation({
  id: 'rules-scope',
  revision: 1,
  summary:
    'Choose the code to parse for some rules: that of their ecosystems, and from before a change only what differs.',
  family: 'relational',
  kind: 'traverse',
  execution: 'pure_projection',
  inputs: { rules: RULES, files, old_files: files },
  outputs: { files, old_files: files, code: files, old_code: files },
  parameters: {},
});
