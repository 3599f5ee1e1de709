import { defineRecord } from '../../src/sdk/index.js';

export const TEXT_FILE = defineRecord({
  id: 'adit.text-file',
  revision: 1,
  fields: { name: { type: 'text' }, text: { type: 'text', doc: 'Less any BOM.' } },
});
