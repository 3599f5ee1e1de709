import { grouped } from '../../../../kernel/core/words.js';
import { Arcs } from './arcs.js';
import { Canvas } from './canvas.js';
import type { GraphProps } from './edges.js';
import { Matrix } from './matrix.js';
import { Network } from './network.js';

const WIDE = 720;
/** How much each way to draw a graph can show before its parts run together. */
const NETWORK = { Draw: Network, vertices: 36, edges: 40 };
const MATRIX = { Draw: Matrix, vertices: 56, edges: Number.POSITIVE_INFINITY };
const ARCS = { Draw: Arcs, vertices: 30, edges: 24 };

/** The first edges that fit, with their ends, and then as many vertices without an edge as there is room for. */
function fitted({ vertices, edges }: GraphProps, most: { vertices: number; edges: number }) {
  const ids = new Set<string>();
  let count = 0;
  const drawn = edges.filter(({ from, to }) => {
    if (count === most.edges || ids.size + Number(!ids.has(from)) + Number(!ids.has(to)) > most.vertices) return false;
    ids.add(from).add(to);
    return ++count;
  });
  const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
  for (const { id } of vertices) if (!linked.has(id) && ids.size < most.vertices) ids.add(id);
  return { edges: drawn, vertices: vertices.filter(({ id }) => ids.has(id)) };
}

/** Boxes and lines if it is small, a grid if it is dense, and a list with arcs on a phone. */
export function Graph(props: GraphProps & { dashedMeans?: string }) {
  const { vertices, edges, directed, dashedMeans } = props;
  const draw = (width: number) => {
    const isSmall = vertices.length <= NETWORK.vertices && edges.length <= NETWORK.edges;
    const { Draw, ...most } = width < WIDE ? ARCS : isSmall ? NETWORK : MATRIX;
    const shown = fitted(props, most);
    return (
      <>
        {dashedMeans && edges.some(({ dashed }) => dashed) && (
          <p class="legend">
            {Draw === Matrix ? 'A pale mark is' : 'A dashed line is'} {dashedMeans}.
          </p>
        )}
        <Draw {...shown} directed={directed} width={width} />
        {shown.edges.length < edges.length && (
          <p class="caption marked">
            Drawn: {grouped(shown.edges.length)} of {grouped(edges.length)} links. All are listed below.
          </p>
        )}
      </>
    );
  };
  return vertices.length === 0 ? null : <Canvas draw={draw} />;
}
