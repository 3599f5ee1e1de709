import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { COUPLED_PAIRS, MIN_SUPPORT } from '../../cochange/index.js';
import { COMMIT_ROLES, PATH_ROLES, SETTINGS, TOUCHES } from '../../history/index.js';
import { CORPUS_PARAMETERS, CORPUS_PORTS, IMPORTS, MEMBERS, PARSED, USES } from '../../source/index.js';

export const PAIRS = defineRelation({
  ...COUPLED_PAIRS,
  id: 'adit.coupling.wiring',
  columns: {
    ...COUPLED_PAIRS.columns,
    wiring: { type: 'text', doc: 'hidden, imported or unknown.' },
    verdict: { type: 'text', doc: 'The wiring, or tests for two tests with no import path, which are no finding.' },
    hops: { type: 'int', nullable: true, doc: 'The fewest imports or references from one file to the other.' },
    evidence: {
      type: 'text',
      nullable: true,
      doc: 'Of that chain: observed, or inferred if it rests on a match by name.',
    },
    why: { type: 'text', nullable: true, doc: 'Why it is unknown.' },
    because_path: { type: 'path', nullable: true, doc: 'The file of which that, or the caveat, is said.' },
    caveat: { type: 'text', nullable: true, doc: 'Of a hidden pair: what could yet connect it, unseen.' },
    in_source: { type: 'bool', doc: 'Whether both files have the role source.' },
    family: { type: 'int', nullable: true, doc: 'The same for hidden pairs that are near-copies of each other.' },
    family_pairs: { type: 'int', nullable: true, doc: 'How many pairs that family has.' },
    family_files: { type: 'int', nullable: true },
  },
  key: ['file_a', 'file_b'],
});

/** A test changes with the code that it drives, so such a pair is no surprise, and comes later. */
export const HIDDEN = defineRelation({
  ...PAIRS,
  id: 'adit.coupling.hidden',
  key: ['file_a', 'file_b'],
  order: [{ column: 'in_source', descending: true }, ...COUPLED_PAIRS.order],
});

const FAMILIES = defineRelation({
  ...PAIRS,
  id: 'adit.coupling.families',
  key: ['file_a', 'file_b'],
  order: [{ column: 'family' }, ...HIDDEN.order],
});

const IDLE = defineRelation({
  id: 'adit.coupling.idle-imports',
  revision: 1,
  columns: {
    path: { type: 'path' },
    target: { type: 'path' },
    changes: { type: 'int' },
    target_changes: { type: 'int' },
    fewer_changes: { type: 'int', doc: 'The lesser of the two.' },
  },
  key: ['path', 'target'],
  order: [{ column: 'fewer_changes', descending: true }],
});

const RECEIPT = defineRecord({
  id: 'adit.coupling.wiring-receipt',
  revision: 1,
  fields: {
    hidden: { type: 'int' },
    imported: { type: 'int' },
    observed: { type: 'int', doc: 'This and the next divide the imported pairs by their evidence.' },
    inferred: { type: 'int' },
    unknown: { type: 'int' },
    not_code: { type: 'int', doc: 'Of the unknown pairs, those with a file that is no code.' },
    test_pairs: { type: 'int', doc: 'Pairs of two tests with no import path, which are not counted as hidden.' },
    with_caveat: { type: 'int', doc: 'Of the hidden pairs.' },
    hidden_rows: { type: 'int', doc: 'The hidden pairs, with each family as one.' },
    hidden_left_out: { type: 'int', doc: 'Of those rows, the ones past --top.' },
  },
});

export default defineOperation({
  id: 'coupling-wiring',
  revision: 1,
  summary:
    'Say of each coupled pair whether imports or references connect it, and find the imports that never change together.',
  family: 'relational',
  kind: 'traverse',
  execution: 'exact_read',
  tools: ['git'],
  inputs: {
    ...CORPUS_PORTS,
    pairs: COUPLED_PAIRS,
    imports: IMPORTS,
    uses: USES,
    members: MEMBERS,
    parsed: PARSED,
    touches: TOUCHES,
    labels: COMMIT_ROLES,
    roles: PATH_ROLES,
    settings: SETTINGS,
  },
  outputs: {
    hidden: HIDDEN,
    families: FAMILIES,
    unknown: PAIRS,
    inferred: PAIRS,
    pairs: PAIRS,
    idle: IDLE,
    receipt: RECEIPT,
  },
  cuts: [{ ports: ['hidden'], by: 'top', receipt: 'receipt', before: 'hidden_rows' }],
  parameters: {
    paths: CORPUS_PARAMETERS.paths,
    top: { type: 'count_or_all', default: 20, doc: 'How many hidden pairs to show.' },
    families: { type: 'bool', default: true, doc: 'Show the pairs of near-identical files as one row.' },
    min_support: MIN_SUPPORT,
  },
});
