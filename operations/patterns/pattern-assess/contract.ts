import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { SPAN } from '../../source/index.js';
import { LINEAGES, RECIPE, SPECIMENS } from '../relations.js';

const TEXT = { type: 'text', optional: true } as const;
const TEXTS = { type: 'list', of: { type: 'text' }, optional: true } as const;
const COUNT = { type: 'int', optional: true } as const;

/** Every field is there, or with no hit, none. */
const PACKET = defineRecord({
  id: 'adit.patterns.packet',
  revision: 1,
  fields: {
    schema_version: TEXT,
    outcome: TEXT,
    route: TEXT,
    exemplars: TEXTS,
    invariants: TEXTS,
    variations: TEXTS,
    incidental: TEXTS,
    holdout: { type: 'record', optional: true, fields: { source: { type: 'text' }, result: { type: 'text' } } },
    back_application: TEXT,
    recommendation: { ...TEXT, doc: 'no-action, checklist line, template or library.' },
    retest: { ...TEXT, doc: 'Of a hypothesis: the observation that would test it again.' },
    dropped: { ...TEXTS, doc: 'Invariants of the exemplars that the holdout lacks in whole or in part.' },
    coverage_permille: { ...COUNT, doc: "The invariants' share of the exemplar that they cover least." },
    lineages: COUNT,
    copies: COUNT,
    twins: { ...COUNT, doc: 'Of the copies, the near-copies that arrived together.' },
    recipe: { type: 'record', optional: true, fields: RECIPE.fields },
  },
});

const SPANS = defineRelation({
  id: 'adit.patterns.spans',
  revision: 1,
  columns: {
    invariant: { type: 'int', doc: 'Its place in the packet, from 0.' },
    hit: { type: 'text' },
    path: { type: 'path' },
    ...SPAN,
  },
  key: ['invariant', 'hit'],
});

const TRAITS = defineRelation({
  id: 'adit.patterns.traits',
  revision: 1,
  columns: {
    position: { type: 'int' },
    kind: { type: 'text', doc: 'invariant, variation or incidental.' },
    text: { type: 'text' },
  },
  key: ['position'],
});

export default defineOperation({
  id: 'pattern-assess',
  revision: 1,
  summary: 'Align independent exemplars, test what they share on a holdout, and say whether that earns an abstraction.',
  family: 'source',
  kind: 'align',
  execution: 'pure_projection',
  inputs: { specimens: SPECIMENS, lineages: LINEAGES, recipe: RECIPE },
  outputs: { packet: PACKET, traits: TRAITS, spans: SPANS },
  parameters: {},
});
