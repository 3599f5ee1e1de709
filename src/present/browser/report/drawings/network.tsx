import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { useMemo } from 'preact/hooks';
import {
  CHAR_WIDTH,
  type Course,
  clipped,
  type Edge,
  Edges,
  GRAPH_LABEL,
  type GraphProps,
  type Vertex,
} from './edges.js';

interface Placed extends Vertex {
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
}

const MOST_CHARS = 30;
const GAP = 14;

/** d3 keeps circles apart, and these are wide boxes. */
function separate(nodes: Placed[], width: number, height: number): void {
  for (let round = 0, moved = true; moved && round < 200; round++) {
    moved = false;
    for (const [at, a] of nodes.entries()) {
      for (const b of nodes.slice(at + 1)) {
        const overX = (a.width + b.width) / 2 + GAP - Math.abs(a.x - b.x);
        const overY = (a.height + b.height) / 2 + GAP - Math.abs(a.y - b.y);
        if (overX <= 0.5 || overY <= 0.5) continue;
        const axis = overX < 2 * overY ? 'x' : 'y';
        const push = ((axis === 'x' ? overX : overY) / 2) * (a[axis] < b[axis] ? -1 : 1);
        a[axis] += push;
        b[axis] -= push;
        moved = true;
      }
      a.x = Math.max(a.width / 2 + 4, Math.min(width - a.width / 2 - 4, a.x));
      a.y = Math.max(a.height / 2 + 4, Math.min(height - a.height / 2 - 4, a.y));
    }
  }
}

function layOut(vertices: readonly Vertex[], edges: readonly Edge[], width: number, height: number): Placed[] {
  const nodes = vertices.map((vertex) => {
    const label = clipped(vertex.label, MOST_CHARS);
    const chars = Math.max(label.length, 0.85 * (vertex.note?.length ?? 0));
    // With no position given, d3 starts them on a spiral.
    return {
      ...vertex,
      label,
      x: Number.NaN,
      y: Number.NaN,
      width: chars * CHAR_WIDTH + 16,
      height: vertex.note ? 38 : 24,
    };
  });
  const links = edges.map(({ from, to }) => ({ source: from, target: to }));
  forceSimulation(nodes)
    .force(
      'link',
      forceLink<Placed, (typeof links)[number]>(links)
        .id(({ id }) => id)
        .distance(70),
    )
    .force('charge', forceManyBody().strength(-320))
    .force('collide', forceCollide(34))
    .force('x', forceX().strength(0.1))
    .force('y', forceY().strength(0.12))
    .stop()
    .tick(300);
  for (const [axis, room, margin] of [
    ['x', width, 110],
    ['y', height, 36],
  ] as const) {
    const [low, high] = [Math.min(...nodes.map((it) => it[axis])), Math.max(...nodes.map((it) => it[axis]))];
    const scale = Math.min(4, (room - 2 * margin) / (high - low || 1));
    for (const node of nodes) node[axis] = room / 2 + (node[axis] - (low + high) / 2) * scale;
  }
  separate(nodes, width, height);
  return nodes;
}

/** Where the way from a point meets a box. */
function rim(from: { x: number; y: number }, box: Placed): string {
  const [dx, dy] = [from.x - box.x, from.y - box.y];
  const share = Math.min(1, (box.width / 2 + 2) / Math.abs(dx), (box.height / 2 + 2) / Math.abs(dy));
  return `${box.x + dx * share},${box.y + dy * share}`;
}

export function Network({ vertices, edges, directed, width }: GraphProps & { width: number }) {
  const height = Math.max(
    edges.length > 0 ? 160 : 70,
    130 * Math.sqrt(Math.max(0, vertices.length - 1)),
    9 * vertices.length + 5 * edges.length,
  );
  const nodes = useMemo(
    () => new Map(layOut(vertices, edges, width, height).map((node) => [node.id, node])),
    [width, edges.length, vertices.length],
  );
  function courseOf({ from, to }: Edge): Course {
    const [a, b] = [nodes.get(from)!, nodes.get(to)!];
    // An arrow bends, so that the one back does not hide it.
    const bend = directed ? 0.1 : 0;
    const via = { x: (a.x + b.x) / 2 + (b.y - a.y) * bend, y: (a.y + b.y) / 2 - (b.x - a.x) * bend };
    const [x, y] = [(a.x + b.x) / 4 + via.x / 2, (a.y + b.y) / 4 + via.y / 2];
    return { d: `M${rim(via, a)}Q${via.x},${via.y} ${rim(via, b)}`, x, y };
  }
  return (
    <svg class="network" width={width} height={height} aria-label={GRAPH_LABEL}>
      <Edges {...{ edges, directed, courseOf }} />
      {Array.from(nodes.values(), ({ about, x, y, width, height, label, note, look, href }) => (
        <a href={href} class={`vertex ${look}`}>
          <title>{about}</title>
          <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={look === 'folder' ? 2 : 12} />
          <text x={x} y={y + (note ? -3 : 4)}>
            {label}
          </text>
          {note && (
            <text class="note" x={x} y={y + 12}>
              {note}
            </text>
          )}
        </a>
      ))}
    </svg>
  );
}
