import type { Json, JsonObject } from '../../kernel/core/json.js';
import { visible } from '../../kernel/core/words.js';
import { say } from '../../kernel/documents/sentences.js';
import type { Template } from '../../kernel/documents/workload.js';
import { caveats, cutNotes } from '../answer/caveats.js';
import type { RunView } from '../answer/run-view.js';
import { type GraphFormat, SYNTAX } from './graph-syntax.js';
import type { Box, Drawing, DrawnNode } from './mermaid.js';
import { quoteForTerminal } from './terminal.js';

/** What the run cut from the edges, and from the nodes. */
function runCuts({ run, views, output }: RunView): string[] {
  const nodes = views?.graph?.nodes?.output;
  const ofNodes = nodes === undefined ? [] : cutNotes(run, nodes).map((note) => `${nodes}: ${note}`);
  return [...cutNotes(run, output), ...ofNodes];
}

function drawingOf({ run, views, output }: RunView, format: GraphFormat): Drawing {
  const { quote, node, box, edge } = SYNTAX[format];
  const graph = views!.graph!;
  const { label, directed = false, dashed, weight, nodes } = graph;
  const rowsOf = (name: string) => run.outputs[name] as readonly JsonObject[];
  const cell = (row: JsonObject, column: string | undefined) => (column === undefined ? null : (row[column] ?? null));
  const scope = { ...run.outputs, parameters: run.parameters };
  const worded = (template: Template, row: JsonObject) =>
    quote(say([template].flat(), { ...scope, ...row }, { words: visible, value: quoteForTerminal }).join(' '));
  const asText = (name: Json) => quote(quoteForTerminal(String(name)));

  const [ids, drawn, boxes] = [new Map<string, string>(), new Map<string, DrawnNode>(), new Map<Json, Box>()];
  /** Gives a node's id, and draws it the first time. */
  function place(identity: Json[], text: string, boxName: Json, isMarked = false): string {
    const key = JSON.stringify(identity);
    if (!ids.has(key)) {
      const id = `n${ids.size}`;
      ids.set(key, id);
      if (boxName !== null && !boxes.has(boxName)) boxes.set(boxName, box(`b${boxes.size}`, asText(boxName)));
      drawn.set(id, { lines: node(id, text, isMarked), box: boxes.get(boxName), isMarked });
    }
    return ids.get(key)!;
  }
  function placeEnd(row: JsonObject, end: 'from' | 'to'): string {
    const [name, boxName] = [cell(row, graph[end]), cell(row, graph.boxes?.[end])];
    if (name === null || boxName === null) return place([name ?? boxName], asText(name ?? boxName), null);
    return place([name, boxName], asText(name), boxName);
  }

  for (const row of nodes ? rowsOf(nodes.output) : []) {
    const { id, label = `{${id}}`, box, marked } = nodes!;
    const [name, boxName] = [cell(row, id), cell(row, box)];
    const identity = graph.boxes && boxName !== null ? [name, boxName] : [name];
    place(identity, worded(label, row), boxName, cell(row, marked) === true);
  }
  return {
    nodes: drawn,
    edges: rowsOf(output).map((row) => {
      const ends = { from: placeEnd(row, 'from'), to: placeEnd(row, 'to') };
      const isDashed = dashed !== undefined && row[dashed] === true;
      return {
        ends: [ends.from, ends.to],
        weight: (weight !== undefined && Number(row[weight])) || 0,
        line: edge({ ...ends, label: label && worded(label, row), directed, dashed: isDashed }),
      };
    }),
  };
}

/** Each box with its nodes, and then the nodes that lie in none. */
function nodeLines(nodes: Iterable<DrawnNode>, format: GraphFormat): string[] {
  const outside: string[] = [];
  const within = new Map<Box, string[]>();
  for (const { lines, box } of nodes) {
    if (box && !within.has(box)) within.set(box, []);
    (box ? within.get(box)! : outside).push(...lines);
  }
  const boxed = [...within].flatMap(([{ open, close }, lines]) => [open, ...lines.map((line) => `  ${line}`), close]);
  return [...(within.size > 0 ? SYNTAX[format].beforeBoxes : []), ...boxed, ...outside];
}

/** The graph's text, and a sentence for each cut that the run or the format made. */
export function drawGraph(view: RunView, format: GraphFormat): { text: string; cuts: string[] } {
  const { run, views } = view;
  const { open, close, quote, fit, comment, node } = SYNTAX[format];
  const scope = { ...run.outputs, parameters: run.parameters };
  const opening = open(views!.graph!.directed);
  const comments = [
    ...(run.finding ? [run.finding.detail] : []),
    ...say(views!.headline, scope),
    ...caveats(run),
    ...runCuts(view),
    ...say(views!.notes, scope),
  ].map((text) => comment(visible(text)));
  const { nodes, edges, cut } = fit(drawingOf(view, format), [opening, ...comments, ...close]);
  // A comment is not drawn, and the picture must not pass for the whole graph.
  const note = cut === undefined ? [] : [comment(cut), ...node('cut', quote(cut))];
  const lines = [...comments, ...note, ...nodeLines(nodes.values(), format), ...edges.map(({ line }) => line)];
  return {
    text: `${[opening, ...lines.map((line) => `  ${line}`), ...close].join('\n')}\n`,
    cuts: [...runCuts(view), ...(cut === undefined ? [] : [cut])],
  };
}
