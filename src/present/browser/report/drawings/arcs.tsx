import {
  CHAR_WIDTH,
  type Course,
  clipped,
  type Edge,
  Edges,
  GRAPH_LABEL,
  type GraphProps,
  inListOrder,
} from './edges.js';

const ROW = 24;

/** A graph as a list, with each edge an arc beside it. It fits any width, and no label covers another. */
export function Arcs({ vertices, edges, directed, width }: GraphProps & { width: number }) {
  const sorted = inListOrder(vertices);
  const heights = new Map(sorted.map(({ id }, at) => [id, (at + 0.5) * ROW]));
  const longest = Math.max(...vertices.map(({ label }) => label.length));
  const most = Math.min(longest, Math.floor((0.58 * width) / CHAR_WIDTH));
  const left = most * CHAR_WIDTH + 16;
  const tallest = Math.max(ROW, ...edges.map(({ from, to }) => Math.abs(heights.get(from)! - heights.get(to)!)));
  const room = Math.min(width - left - 12, 2 * tallest);
  function courseOf({ from, to }: Edge): Course {
    const [a, b] = [heights.get(from)!, heights.get(to)!];
    const reach = room * (Math.abs(a - b) / tallest) ** 0.7;
    return {
      d: `M${left},${a}A${reach},${Math.abs(a - b) / 2} 0 0 ${Number(a < b)} ${left},${b}`,
      x: left + reach,
      y: (a + b) / 2,
    };
  }
  return (
    <svg class="network arcs" width={width} height={vertices.length * ROW} aria-label={GRAPH_LABEL}>
      <Edges {...{ edges, directed, courseOf }} />
      {sorted.map(({ id, label, about, look, href }) => (
        <a href={href} class={`vertex ${look}`}>
          <title>{about}</title>
          <text x={left - 10} y={heights.get(id)! + 4}>
            {clipped(label, most)}
          </text>
          <circle cx={left} cy={heights.get(id)} r={4} />
        </a>
      ))}
    </svg>
  );
}
