import { CHAR_WIDTH, clipped, type Edge, GRAPH_LABEL, type GraphProps, inListOrder } from './edges.js';

const [MOST_CHARS, LARGEST_CELL] = [30, 24];

/** A dense graph as a grid, with a mark where a row is linked to a column. */
export function Matrix({ vertices, edges, directed, width }: GraphProps & { width: number }) {
  const sorted = inListOrder(vertices);
  const margin = Math.min(MOST_CHARS, Math.max(...vertices.map(({ label }) => label.length))) * CHAR_WIDTH + 12;
  // The columns' names lean, and so take less height, and some room on the right.
  const top = 0.72 * margin;
  const cell = Math.min(LARGEST_CELL, (width - margin - top) / sorted.length);
  const places = new Map(sorted.map(({ id }, at) => [id, (at + 0.5) * cell]));
  const side = sorted.length * cell;
  const heaviest = Math.max(1, ...edges.map(({ weight }) => weight));
  function markOf({ weight, marked }: Edge, row: string, column: string) {
    const [x, y] = [margin + places.get(column)!, top + places.get(row)!];
    const r = cell * (0.22 + 0.26 * Math.sqrt(weight / heaviest));
    return (
      <>
        <rect class="cell" x={x - cell / 2} y={y - cell / 2} width={cell} height={cell} />
        {marked ? (
          <path class="diamond" d={`M${x},${y - r - 1}l${r + 1},${r + 1}L${x},${y + r + 1}L${x - r - 1},${y}z`} />
        ) : (
          <circle cx={x} cy={y} r={0.8 * r} />
        )}
      </>
    );
  }
  return (
    <>
      <svg class="network matrix" width={margin + side + top} height={top + side + 2} aria-label={GRAPH_LABEL}>
        {sorted.map(({ id, label, about, look, href }) => {
          const at = places.get(id)!;
          return (
            <>
              <path class="rule" d={`M${margin},${top + at}h${side}M${margin + at},${top}v${side}`} />
              <text class="column" transform={`translate(${margin + at + 2} ${top - 4}) rotate(-45)`}>
                {clipped(label, MOST_CHARS)}
              </text>
              <a href={href} class={`vertex ${look}`}>
                <title>{about}</title>
                <text x={margin - 6} y={top + at + 4}>
                  {clipped(label, MOST_CHARS)}
                </text>
              </a>
            </>
          );
        })}
        {edges.map((edge) => (
          <a
            href={edge.href}
            tabindex={edge.href ? -1 : undefined}
            class={`edge${edge.marked ? ' marked' : ''}${edge.dashed ? ' pale' : ''}`}
          >
            <title>{edge.about}</title>
            {markOf(edge, edge.from, edge.to)}
            {!directed && markOf(edge, edge.to, edge.from)}
          </a>
        ))}
      </svg>
      <p class="caption">
        There are too many links for lines, so each is a mark{' '}
        {directed ? 'from its row to its column' : 'where its row and column meet'}. A larger one is stronger.
      </p>
    </>
  );
}
