import { defineOperation } from '../../../src/sdk/index.js';
import { TEXT_FILE } from '../text-file.js';

export default defineOperation({
  id: 'file-read',
  revision: 1,
  summary: 'Pin the text of one file that the caller names, of at most 4 MiB.',
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  inputs: {},
  outputs: { file: TEXT_FILE },
  parameters: { file: { type: 'path', anywhere: true, doc: 'The file.' } },
});
