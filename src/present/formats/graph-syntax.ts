import { type Box, type Drawing, fitMermaid, mermaidLabel } from './mermaid.js';

interface Edge {
  readonly from: string;
  readonly to: string;
  readonly label: string | undefined;
  readonly directed: boolean;
  readonly dashed: boolean;
}

/** A marked node also has a thick line, so that it stands out without colour. */
const [MARK_FILL, MARK_LINE] = ['#ffd866', '#8a5a00'];

/** Nodes and boxes get plain names of their own, so a path only ever appears inside a quoted label. */
export const SYNTAX = {
  mermaid: {
    open: () => 'graph LR',
    close: [],
    beforeBoxes: [],
    quote: mermaidLabel,
    fit: fitMermaid,
    comment: (text: string) => `%% ${text.replace(/%%|[{}]/g, ' ')}`,
    node: (id: string, label: string, isMarked = false) => [
      `${id}[${label}]`,
      ...(isMarked ? [`style ${id} fill:${MARK_FILL},stroke:${MARK_LINE},stroke-width:4px,color:#000`] : []),
    ],
    box: (id: string, label: string): Box => ({ open: `subgraph ${id}[${label}]`, close: 'end' }),
    edge: ({ from, to, label, directed, dashed }: Edge) =>
      `${from} ${dashed ? '-.-' : directed ? '--' : '---'}${directed ? '>' : ''}${label ? `|${label}|` : ''} ${to}`,
  },
  dot: {
    open: (directed?: boolean) => `${directed ? 'di' : ''}graph adit {`,
    close: ['}'],
    // From top to bottom, the nodes of a box would stand in one very wide row.
    beforeBoxes: ['rankdir=LR;'],
    quote: (text: string) => `"${text.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;')}"`,
    fit: (whole: Drawing): ReturnType<typeof fitMermaid> => whole,
    comment: (text: string) => `// ${text}`,
    node(id: string, label: string, isMarked = false) {
      const mark = isMarked ? `, style=filled, fillcolor="${MARK_FILL}", color="${MARK_LINE}", penwidth=3` : '';
      return [`${id} [shape=box, label=${label}${mark}];`];
    },
    box: (id: string, label: string): Box => ({ open: `subgraph cluster_${id} { label=${label};`, close: '}' }),
    edge({ from, to, label, directed, dashed }: Edge) {
      const attributes = [label && `label=${label}`, dashed && 'style=dashed'].filter(Boolean).join(', ');
      return `${from} ${directed ? '->' : '--'} ${to}${attributes && ` [${attributes}]`};`;
    },
  },
};

export type GraphFormat = keyof typeof SYNTAX;
