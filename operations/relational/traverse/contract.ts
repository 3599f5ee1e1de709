import { ANY_RELATION, cellType, checkValue, defineOperation, defineRecord } from '../../../src/sdk/index.js';
import { columnOf, demandType, derivedType, RELATIONAL } from '../common.js';

const NODES = { type: 'list', of: { type: 'scalar' } } as const;

const RECEIPT = defineRecord({
  id: 'adit.traverse.receipt',
  revision: 1,
  fields: {
    unknown_starts: { ...NODES, doc: 'Start nodes that are in no edge.' },
    depth_bound: { type: 'bool', doc: 'Whether the depth left any node out.' },
  },
});

export default defineOperation({
  ...RELATIONAL,
  id: 'traverse',
  summary: 'Walk a relation of edges from some nodes, giving each node reached and the edges between them.',
  stable: true,
  kind: 'traverse',
  inputs: { edges: ANY_RELATION },
  outputs: { nodes: ANY_RELATION, edges: ANY_RELATION, receipt: RECEIPT },
  parameters: {
    from: { type: 'text', doc: 'The column at which an edge starts.' },
    to: { type: 'text', doc: 'The column at which it ends.' },
    start: { ...NODES, min: 1, doc: 'The nodes to start from.' },
    depth: { type: 'count_or_all', default: 'all', doc: 'How many edges to follow from a start.' },
    direction: { type: 'choice', of: ['out', 'in', 'both'], default: 'out', doc: 'Which way to follow edges.' },
  },
  infer({ parameters: { from, to, start }, inputs: { edges } }) {
    const { type } = columnOf(edges, from, ['from']);
    demandType(columnOf(edges, to, ['to']), to, [type], ['to']);
    checkValue({ type: 'list', of: cellType({ type }) }, start, ['start']);
    return {
      nodes: derivedType({ node: { type }, depth: { type: 'int', unit: 'edges' } }, ['node'], [{ column: 'depth' }]),
      edges,
    };
  },
});
