import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { PARTIAL_CLONE, PENDING, SOURCE } from '../../git/index.js';
import { PATHS } from '../relations.js';

const OWNER = { type: 'text', doc: 'As the file has it: an account, a team or an address.' } as const;

const OWNERS = defineRelation({
  id: 'adit.review.owners',
  revision: 1,
  columns: {
    owner: OWNER,
    files: { type: 'int', doc: 'The changed files that they own.' },
    path: { type: 'path', doc: 'The first of those.' },
    optional: { type: 'bool', doc: 'Whether only optional sections name them.' },
  },
  key: ['owner'],
  order: [{ column: 'files', descending: true }],
});

const OWNED = defineRelation({
  id: 'adit.review.owned',
  revision: 1,
  columns: {
    path: { type: 'path' },
    owner: OWNER,
    line: { type: 'int', doc: 'Of the rule that decides.' },
    section: { type: 'text', nullable: true },
    optional: { type: 'bool' },
  },
  key: ['path', 'line', 'owner'],
});

const RECEIPT = defineRecord({
  id: 'adit.review.owners-receipt',
  revision: 1,
  fields: {
    file: { type: 'text', nullable: true, doc: 'The CODEOWNERS file that was read.' },
    unowned_files: { type: 'int', doc: 'Changed files to which it gives no owner.' },
  },
});

export default defineOperation({
  id: 'code-owners',
  revision: 1,
  summary: "Find the owners of some changed files in a commit's CODEOWNERS, as GitHub or GitLab reads it.",
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE, blobs: PARTIAL_CLONE, changes: PENDING },
  outputs: { owners: OWNERS, owned: OWNED, receipt: RECEIPT },
  parameters: { paths: PATHS },
});
