import type { Scalar } from '../../kernel/core/json.js';
import { counted } from '../../kernel/core/words.js';
import type { Delta, StructuralBody } from '../../kernel/documents/delta.js';
import { documentCell, documentRow } from '../../kernel/frames/document-rows.js';
import type { Frame } from '../../kernel/frames/frame.js';
import { compareRows, contentOf, hasChanges } from './relational.js';
import { type Comparison, listed, sealDelta, unlisted } from './seal.js';

export interface Graph {
  readonly nodes: Frame;
  readonly edges: Frame;
}

/** The column that names a node, and the two that name an edge's ends. */
interface GraphColumns {
  readonly id: string;
  readonly from: string;
  readonly to: string;
}

function groupRows(frame: Frame, column: string): Map<Scalar, number[]> {
  const groups = new Map<Scalar, number[]>();
  for (let row = 0; row < frame.length; row++) {
    const cell = documentCell(frame, column, row);
    if (!groups.has(cell)) groups.set(cell, []);
    groups.get(cell)!.push(row);
  }
  return groups;
}

/** Sets aside nodes with no id of their own on either side, and edges that end at no node. */
function alignable(
  graph: Graph,
  side: 'source' | 'target',
  { id, from, to }: GraphColumns,
  ambiguous: ReadonlySet<Scalar>,
) {
  const unaligned: StructuralBody['unaligned'][number][] = [];
  const keep = (frame: Frame, why: string, fits: (row: number) => boolean) =>
    frame.filter((row) => {
      if (!fits(row)) unaligned.push({ side, row: documentRow(frame, row), why });
      return fits(row);
    });
  const nodes = keep(
    graph.nodes,
    'its id is null or repeated',
    (row) => !ambiguous.has(documentCell(graph.nodes, id, row)),
  );
  const ids = groupRows(nodes, id);
  const edges = keep(graph.edges, 'an end of it is no aligned node', (row) =>
    [from, to].every((end) => ids.has(documentCell(graph.edges, end, row))),
  );
  // Nodes align by id and edges by their key, and neither has an order.
  return {
    nodes: nodes.as({ ...nodes.type, key: [id], order: [] }),
    edges: edges.as({ ...edges.type, order: [] }),
    unaligned,
  };
}

export function structuralDelta(
  source: Graph,
  target: Graph,
  columns: GraphColumns,
  comparison: Comparison,
): Delta<StructuralBody> {
  const repeated = [source, target].flatMap(({ nodes }) =>
    [...groupRows(nodes, columns.id)].filter(([, rows]) => rows.length > 1),
  );
  const ambiguous = new Set<Scalar>([null, ...repeated.map(([id]) => id)]);
  const before = alignable(source, 'source', columns, ambiguous);
  const after = alignable(target, 'target', columns, ambiguous);

  const moves: StructuralBody['moves'][number][] = [];
  const incoming = groupRows(after.edges, columns.to);
  for (const [node, was] of groupRows(before.edges, columns.to)) {
    const is = incoming.get(node);
    if (was.length !== 1 || is?.length !== 1) continue;
    const move = {
      node,
      before: documentCell(before.edges, columns.from, was[0]!),
      after: documentCell(after.edges, columns.from, is[0]!),
    };
    if (move.before !== move.after) moves.push(move);
  }
  // A move is told once, not also as one edge gone and another come.
  const moved = new Set(moves.map(({ node }) => node));
  const settled = (edges: Frame) => edges.filter((row) => !moved.has(documentCell(edges, columns.to, row)));
  const nodes = compareRows(before.nodes, after.nodes);
  const edges = compareRows(settled(before.edges), settled(after.edges));

  const unaligned = [...before.unaligned, ...after.unaligned];
  const differs = hasChanges(nodes) || hasChanges(edges) || moves.length > 0;
  const doubt = unaligned.length > 0 && !differs ? [`${counted(unaligned.length, 'row')} could not be aligned`] : [];
  const content = (graph: Graph) => [contentOf(graph.nodes), contentOf(graph.edges)];
  return sealDelta(
    { ...comparison, incomplete: [...(comparison.incomplete ?? []), ...doubt] },
    [content(source), content(target)],
    differs,
    {
      kind: 'structural',
      nodes,
      edges,
      moves: listed(moves),
      unaligned: listed(unaligned),
      unlisted: unlisted(moves) + unlisted(unaligned),
    },
  );
}
