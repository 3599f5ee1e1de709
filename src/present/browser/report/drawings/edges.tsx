// What the ways to draw a graph share.

export interface Vertex {
  readonly id: string;
  readonly label: string;
  readonly about: string;
  readonly note?: string;
  /** A class for its box. */
  readonly look: string;
  readonly href?: string;
}

export interface Edge {
  readonly from: string;
  readonly to: string;
  readonly weight: number;
  readonly dashed: boolean;
  readonly marked: boolean;
  readonly about: string;
  readonly href?: string;
}

export interface GraphProps {
  readonly vertices: readonly Vertex[];
  readonly edges: readonly Edge[];
  readonly directed?: boolean;
}

export const CHAR_WIDTH = 7.3;
export const GRAPH_LABEL = 'A graph. The table below has the same data.';

export const clipped = (label: string, most: number) => (label.length > most ? `…${label.slice(1 - most)}` : label);

/** By name, with what lies outside the folder last. */
export const inListOrder = (vertices: readonly Vertex[]) =>
  vertices.toSorted((a, b) => Number(a.look === 'outside') - Number(b.look === 'outside') || (a.id < b.id ? -1 : 1));

/** An edge's line, and the middle of that. */
export interface Course {
  readonly d: string;
  readonly x: number;
  readonly y: number;
}

/** The table reaches each edge from the keyboard, so these are no stops for it. */
export function Edges({ edges, directed, courseOf }: Omit<GraphProps, 'vertices'> & { courseOf(edge: Edge): Course }) {
  const heaviest = Math.max(1, ...edges.map(({ weight }) => weight));
  return (
    <>
      <marker
        id="arrow"
        viewBox="0 0 10 10"
        refX="9"
        refY="5"
        markerUnits="userSpaceOnUse"
        markerWidth="11"
        markerHeight="11"
        orient="auto"
      >
        <path d="M0,0L10,5L0,10z" />
      </marker>
      {edges
        .toSorted((a, b) => Number(a.marked) - Number(b.marked))
        .map((edge) => {
          const { d, x, y } = courseOf(edge);
          return (
            <a href={edge.href} tabindex={edge.href ? -1 : undefined} class={`edge${edge.marked ? ' marked' : ''}`}>
              <title>{edge.about}</title>
              <path class="reach" d={d} />
              <path
                d={d}
                stroke-width={1 + 3 * Math.sqrt(edge.weight / heaviest)}
                stroke-dasharray={edge.dashed ? '7 5' : undefined}
                marker-end={directed ? 'url(#arrow)' : undefined}
              />
              {edge.marked && <path class="diamond" d={`M${x},${y - 6}l6,6l-6,6l-6,-6z`} />}
            </a>
          );
        })}
    </>
  );
}
