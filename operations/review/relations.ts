import { defineRecord } from '../../src/sdk/index.js';
import { CORPUS_PARAMETERS } from '../source/index.js';

export const CHANGE_AUTHORS = defineRecord({
  id: 'adit.review.authors',
  revision: 1,
  fields: {
    contacts: { type: 'list', of: { type: 'text' }, doc: 'Each as NAME <EMAIL>.' },
    user_unknown: { type: 'bool', doc: "Whether some work is uncommitted, and git's config names no user." },
  },
});

export const PATHS = {
  ...CORPUS_PARAMETERS.paths,
  doc: 'Only for the changes within these files and folders. Default: all.',
} as const;
