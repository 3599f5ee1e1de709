import { defineOperation, defineRelation } from '../../../src/sdk/index.js';
import { SUGGESTIONS } from '../../advice/index.js';
import { VIOLATIONS } from '../../architecture/index.js';
import { MORE_COMPLEX } from '../../functions/index.js';

const FINDINGS = defineRelation({
  id: 'adit.review.findings',
  revision: 1,
  columns: {
    rank: { type: 'int', doc: 'From 1: broken rules, then likely omissions, then functions.' },
    rule: { type: 'text', doc: "likely-omission, more-complex, or the id of one of the config's rules." },
    level: { type: 'text', doc: 'error for a broken rule, warning for an omission, and note for a function.' },
    path: { type: 'path', doc: 'A changed file, on which a comment can go.' },
    line: { type: 'int', nullable: true },
    subject: { type: 'text', doc: 'What it is about: a file that is imported or may be missing, or a function.' },
    message: { type: 'text' },
    related_path: { type: 'path', nullable: true, doc: 'The file that may be missing.' },
    related_line: { type: 'int', nullable: true },
  },
  key: ['rank'],
});

export default defineOperation({
  id: 'review-findings',
  revision: 1,
  summary: "Put a change's broken rules, likely omissions and more complex functions in one list, the gravest first.",
  family: 'relational',
  kind: 'join',
  execution: 'pure_projection',
  inputs: { violations: VIOLATIONS, warnings: SUGGESTIONS, functions: MORE_COMPLEX },
  outputs: { findings: FINDINGS },
  parameters: {},
});
