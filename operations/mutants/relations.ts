import { defineRecord, defineRelation } from '../../src/sdk/index.js';

const MAYBE_TEXT = { type: 'text', nullable: true } as const;
const MAYBE_INT = { type: 'int', nullable: true } as const;

export const AUDITED = defineRelation({
  id: 'adit.mutants.audited',
  revision: 1,
  columns: {
    position: { type: 'int', doc: 'In the manifest, from 0.' },
    id: { type: 'text' },
    recorded: { ...MAYBE_TEXT, doc: 'caught or survived; null if it has no verdict yet.' },
    file: { type: 'path' },
    line: { ...MAYBE_INT, doc: 'The line of the anchor, if it occurs exactly once.' },
    anchor: { type: 'text', doc: 'found, moved, ambiguous, gone, or unread if its file is not text.' },
    changed: {
      type: 'bool',
      nullable: true,
      doc: 'Whether its file or tests changed since the commit of its verdict.',
    },
    mutation: { type: 'text' },
  },
  key: ['position'],
  order: [{ column: 'position' }],
});

export const OBSERVED = defineRelation({
  ...AUDITED,
  id: 'adit.mutants.observed',
  columns: {
    ...AUDITED.columns,
    observed: { type: 'text', doc: 'caught, survived, timed_out, invalid or not_run.' },
    loaded: {
      type: 'bool',
      nullable: true,
      doc: 'For a survivor: whether the tests load its file, as shown by failing when the file is made nonsense.',
    },
    failing_tests: { ...MAYBE_INT, doc: 'Null without JUnit XML.' },
  },
  key: ['position'],
});

export const FAILURES = defineRelation({
  id: 'adit.mutants.failures',
  revision: 1,
  columns: { position: { type: 'int' }, id: { type: 'text' }, test: { type: 'text' } },
  key: [],
});

export const UNRECORDED = defineRelation({
  id: 'adit.mutants.unrecorded',
  revision: 1,
  columns: {
    id: {
      ...MAYBE_TEXT,
      doc: 'A mutant that was run, and whose entry --update leaves alone. Null means every mutant.',
    },
    reason: { type: 'text' },
  },
  key: [],
});

export const REWRITE = defineRecord({
  id: 'adit.rewrite',
  revision: 1,
  fields: {
    was: { type: 'text', doc: 'The digest of the text that was read.' },
    text: { ...MAYBE_TEXT, doc: 'What the file would become; null if it would not change.' },
  },
});
