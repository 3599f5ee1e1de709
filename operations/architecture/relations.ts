import { defineRecord, defineRelation, type RecordOf } from '../../src/sdk/index.js';

const GLOBS = { type: 'list', of: { type: 'text' } } as const;

export const RULES = defineRecord({
  id: 'adit.rules',
  revision: 1,
  fields: {
    rules: {
      type: 'list',
      of: {
        type: 'record',
        fields: {
          id: { type: 'text' },
          from: { ...GLOBS, doc: 'The files that the rule holds, also for one against cycles.' },
          is_acyclic: { type: 'bool' },
          not_to: GLOBS,
          not_to_packages: GLOBS,
          except: { type: 'list', of: GLOBS },
          allow_types: { type: 'bool' },
          because: { type: 'text', nullable: true },
        },
      },
    },
  },
});

export type Rule = RecordOf<typeof RULES>['rules'][number];

export const SIDES = defineRecord({
  id: 'adit.change.sides',
  revision: 1,
  fields: {
    before: { type: 'text', nullable: true, doc: 'The commit that the files are compared with, if any.' },
    commit: { type: 'text', nullable: true, doc: 'The commit that was read. Null for the work tree and the index.' },
    is_index: { type: 'bool' },
  },
});

export const RENAMES = defineRelation({
  id: 'adit.change.renames',
  revision: 1,
  columns: { old_path: { type: 'path' }, path: { type: 'path' } },
  key: ['old_path'],
});
