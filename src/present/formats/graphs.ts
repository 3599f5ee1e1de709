import type { JsonObject } from '../../kernel/core/json.js';
import { visible } from '../../kernel/core/words.js';
import { say } from '../../kernel/documents/sentences.js';
import type { Template } from '../../kernel/documents/workload.js';
import { caveats, cutNotes } from '../caveats.js';
import type { RunView } from '../run-view.js';
import { type Drawing, fitMermaid, mermaidLabel } from './mermaid.js';
import { quoteForTerminal } from './terminal.js';

interface Edge {
  readonly from: string;
  readonly to: string;
  readonly label: string | undefined;
  readonly directed: boolean;
  readonly dashed: boolean;
}

/** Nodes get plain names of their own, so a path only ever appears inside a quoted label. */
const SYNTAX = {
  mermaid: {
    open: () => 'graph LR',
    close: [],
    quote: mermaidLabel,
    fit: fitMermaid,
    comment: (text: string) => `%% ${text.replace(/%%|[{}]/g, ' ')}`,
    node: (id: string, label: string) => `${id}[${label}]`,
    edge: ({ from, to, label, directed, dashed }: Edge) =>
      `${from} ${dashed ? '-.-' : directed ? '--' : '---'}${directed ? '>' : ''}${label ? `|${label}|` : ''} ${to}`,
  },
  dot: {
    open: (directed?: boolean) => `${directed ? 'di' : ''}graph adit {`,
    close: ['}'],
    quote: (text: string) => `"${text.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;')}"`,
    fit: (whole: Drawing): ReturnType<typeof fitMermaid> => whole,
    comment: (text: string) => `// ${text}`,
    node: (id: string, label: string) => `${id} [shape=box, label=${label}];`,
    edge({ from, to, label, directed, dashed }: Edge) {
      const attributes = [label && `label=${label}`, dashed && 'style=dashed'].filter(Boolean).join(', ');
      return `${from} ${directed ? '->' : '--'} ${to}${attributes && ` [${attributes}]`};`;
    },
  },
};

type GraphFormat = keyof typeof SYNTAX;

/** What the run cut from the edges, and from the nodes. */
function runCuts({ run, views, output }: RunView): string[] {
  const nodes = views?.graph?.nodes?.output;
  const ofNodes = nodes === undefined ? [] : cutNotes(run, nodes).map((note) => `${nodes}: ${note}`);
  return [...cutNotes(run, output), ...ofNodes];
}

function drawingOf({ run, views, output }: RunView, format: GraphFormat): Drawing {
  const { quote, node, edge } = SYNTAX[format];
  const { from, to, label, directed = false, dashed, weight, nodes } = views!.graph!;
  const rowsOf = (name: string) => run.outputs[name] as readonly JsonObject[];
  const scope = { ...run.outputs, parameters: run.parameters };
  const worded = (template: Template, row: JsonObject) =>
    quote(say([template].flat(), { ...scope, ...row }, { words: visible, value: quoteForTerminal }).join(' '));
  const labels = new Map<unknown, string>();
  for (const row of nodes ? rowsOf(nodes.output) : [])
    labels.set(row[nodes!.id], worded(nodes!.label ?? `{${nodes!.id}}`, row));
  for (const row of rowsOf(output)) {
    for (const end of [from, to])
      if (!labels.has(row[end])) labels.set(row[end], quote(quoteForTerminal(String(row[end]))));
  }
  const ids = new Map(Array.from(labels.keys(), (name, index) => [name, `n${index}`]));
  return {
    nodes: new Map(Array.from(labels, ([name, text]) => [ids.get(name)!, node(ids.get(name)!, text)])),
    edges: rowsOf(output).map((row) => {
      const ends = { from: ids.get(row[from])!, to: ids.get(row[to])! };
      const isDashed = dashed !== undefined && row[dashed] === true;
      return {
        ends: [ends.from, ends.to],
        weight: (weight !== undefined && Number(row[weight])) || 0,
        line: edge({ ...ends, label: label && worded(label, row), directed, dashed: isDashed }),
      };
    }),
  };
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
  const note = cut === undefined ? [] : [comment(cut), node('cut', quote(cut))];
  const lines = [...comments, ...note, ...nodes.values(), ...edges.map(({ line }) => line)];
  return {
    text: `${[opening, ...lines.map((line) => `  ${line}`), ...close].join('\n')}\n`,
    cuts: [...runCuts(view), ...(cut === undefined ? [] : [cut])],
  };
}
