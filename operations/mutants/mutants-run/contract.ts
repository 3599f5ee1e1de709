import { defineOperation, defineRecord } from '../../../src/sdk/index.js';
import { CORPUS_PORTS, TEXT_FILE } from '../../source/index.js';
import { AUDITED, FAILURES, OBSERVED, REWRITE, UNRECORDED } from '../relations.js';

const COUNT = { type: 'int' } as const;

const RECEIPT = defineRecord({
  id: 'adit.mutants.receipt',
  revision: 1,
  fields: { caught: COUNT, survived: COUNT, timed_out: COUNT, invalid: COUNT, not_run: COUNT },
});

export default defineOperation({
  id: 'mutants-run',
  revision: 1,
  summary: 'With consent, run the tests on each mutant in a throwaway copy.',
  family: 'source',
  kind: 'measure',
  execution: 'probe',
  tools: ['git'],
  inputs: { manifest: TEXT_FILE, audited: AUDITED, ...CORPUS_PORTS },
  outputs: {
    mutants: OBSERVED,
    regressions: OBSERVED,
    survivors: OBSERVED,
    failures: FAILURES,
    rewrite: REWRITE,
    unrecorded: UNRECORDED,
    receipt: RECEIPT,
  },
  parameters: {
    allow_exec: {
      type: 'bool',
      default: false,
      consent: true,
      doc: "Run the manifest's command on each mutant, in a copy.",
    },
    command: {
      type: 'text',
      optional: true,
      consent: true,
      doc: 'In place of verified.command. {tests} is caught_by.',
    },
    build: {
      type: 'text',
      optional: true,
      consent: true,
      doc: "The build command, in place of the manifest's. A mutant that fails it is invalid.",
    },
    timeout: {
      type: 'int',
      min: 1,
      max: 86_400,
      optional: true,
      doc: 'Seconds for one command. Default: 5, and 3 times the baseline.',
    },
    only: {
      type: 'list',
      of: { type: 'text' },
      default: [],
      doc: 'Run only the mutant with this id. Can be repeated.',
    },
  },
  limits: { max_time_ms: 86_400_000 },
});
