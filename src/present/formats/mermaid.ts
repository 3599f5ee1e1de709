// What Mermaid needs in order to draw a graph: labels that it takes for plain text, and a size within its limits.

import { counted, grouped } from '../../kernel/core/words.js';

/** Mermaid's defaults for `maxTextSize` and `maxEdges`. A diagram cannot raise them for itself. */
const MOST_TEXT = 50_000;
const MOST_EDGES = 500;
/** Kept free for saying what was cut. */
const ROOM_FOR_NOTE = 600;

/** Mermaid reads a label as its own syntax, then as Markdown, then as HTML. These would mean something to one of them. */
const MEANINGFUL = new RegExp(
  [
    /[^\p{L}\p{N} ./_,+-]/u,
    // Emphasis, which an underscore inside a word never starts.
    /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
    // A list or a rule.
    /^[ +-]|\.(?= |$)/,
    // A link.
    /(?<=www)\./,
    // A statement, even between quotation marks.
    /(?<=direction) /,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);

export function mermaidLabel(text: string): string {
  // HTML would show a run of spaces as one, and Mermaid refuses an empty label.
  const spaced = text.replace(/(?<= ) |^$/g, '\u00a0');
  return `"${spaced.replace(MEANINGFUL, (char) => `#${char.codePointAt(0)};`)}"`;
}

/** The lines before and after the nodes that a box holds. */
export interface Box {
  readonly open: string;
  readonly close: string;
}

export interface DrawnNode {
  readonly lines: readonly string[];
  readonly box: Box | undefined;
  readonly isMarked: boolean;
}

/** A graph as lines of text. */
export interface Drawing {
  readonly nodes: ReadonlyMap<string, DrawnNode>;
  readonly edges: readonly { readonly ends: readonly string[]; readonly weight: number; readonly line: string }[];
}

/** In bytes, which are never fewer than the characters that Mermaid counts, and with each line's indent and end. */
const sizeOf = (lines: readonly string[]) => lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 3, 0);

const boxesOf = (nodes: readonly DrawnNode[]) => new Set(nodes.flatMap(({ box }) => box ?? []));

/** A node's lines are indented once more within a box. */
const linesOf = (nodes: readonly DrawnNode[], boxes: Iterable<Box>) => [
  ...nodes.flatMap(({ lines, box }) => lines.map((line) => (box ? `  ${line}` : line))),
  ...[...boxes].flatMap(({ open, close }) => [open, close]),
];

/**
 * Keeps the marked nodes and their edges, then the heaviest edges, of equal ones the first, and then the nodes that
 * never had an edge.
 */
export function fitMermaid(whole: Drawing, otherLines: readonly string[]): Drawing & { cut?: string } {
  const { nodes, edges } = whole;
  const all = [...nodes.values()];
  const size = sizeOf([...otherLines, ...linesOf(all, boxesOf(all)), ...edges.map(({ line }) => line)]);
  if (size <= MOST_TEXT && edges.length <= MOST_EDGES) return whole;

  let room = MOST_TEXT - ROOM_FOR_NOTE - sizeOf(otherLines);
  const [keptNodes, keptBoxes] = [new Set<string>(), new Set<Box>()];
  const admit = (ids: readonly string[], ...lines: string[]) => {
    const fresh = [...new Set(ids)].flatMap((id) => (keptNodes.has(id) ? [] : nodes.get(id)!));
    const boxes = [...boxesOf(fresh)].filter((box) => !keptBoxes.has(box));
    const cost = sizeOf([...lines, ...linesOf(fresh, boxes)]);
    if (cost > room) return false;
    room -= cost;
    for (const id of ids) keptNodes.add(id);
    for (const box of boxes) keptBoxes.add(box);
    return true;
  };
  for (const [id, { isMarked }] of nodes) if (isMarked && !admit([id])) break;
  const marks = ({ ends }: Drawing['edges'][number]) => Number(ends.some((id) => nodes.get(id)!.isMarked));
  const keptEdges = new Set<Drawing['edges'][number]>();
  for (const edge of edges.toSorted((a, b) => marks(b) - marks(a) || b.weight - a.weight).slice(0, MOST_EDGES)) {
    if (!admit(edge.ends, edge.line)) break;
    keptEdges.add(edge);
  }
  const joined = new Set(edges.flatMap(({ ends }) => ends));
  for (const id of nodes.keys()) if (!joined.has(id) && !admit([id])) break;

  const ofEdges = `${grouped(keptEdges.size)} of ${counted(edges.length, 'edge')}`;
  const ofNodes = `${grouped(keptNodes.size)} of ${counted(nodes.size, 'node')}`;
  const limits = `${grouped(MOST_EDGES)} edges and ${grouped(MOST_TEXT)} characters`;
  return {
    nodes: new Map([...nodes].filter(([id]) => keptNodes.has(id))),
    edges: edges.filter((edge) => keptEdges.has(edge)),
    cut: `Showing ${ofEdges} and ${ofNodes}, since Mermaid draws at most ${limits}; --format dot gives the rest.`,
  };
}
