import type { JsonObject } from '../../kernel/core/json.js';
import { visible } from '../../kernel/core/words.js';
import { say } from '../../kernel/documents/sentences.js';
import type { Template } from '../../kernel/documents/workload.js';
import { caveats, cutNotes } from '../caveats.js';
import type { RunView } from '../run-page.js';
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
    quote: (text: string) => `"${text.replace(/[^\p{L}\p{N} ./_,+@-]/gu, (char) => `#${char.codePointAt(0)};`)}"`,
    comment: (text: string) => `%% ${text.replace(/%%|[{}]/g, ' ')}`,
    node: (id: string, label: string) => `${id}[${label}]`,
    edge: ({ from, to, label, directed, dashed }: Edge) =>
      `${from} ${dashed ? '-.-' : directed ? '--' : '---'}${directed ? '>' : ''}${label ? `|${label}|` : ''} ${to}`,
  },
  dot: {
    open: (directed?: boolean) => `${directed ? 'di' : ''}graph adit {`,
    close: ['}'],
    quote: (text: string) => `"${text.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;')}"`,
    comment: (text: string) => `// ${text}`,
    node: (id: string, label: string) => `${id} [shape=box, label=${label}];`,
    edge({ from, to, label, directed, dashed }: Edge) {
      const attributes = [label && `label=${label}`, dashed && 'style=dashed'].filter(Boolean).join(', ');
      return `${from} ${directed ? '->' : '--'} ${to}${attributes && ` [${attributes}]`};`;
    },
  },
};

/** What was cut from the edges, and from the nodes. */
export function graphCuts({ run, views, output }: RunView): string[] {
  const nodes = views?.graph?.nodes?.output;
  const ofNodes = nodes === undefined ? [] : cutNotes(run, nodes).map((note) => `${nodes}: ${note}`);
  return [...cutNotes(run, output), ...ofNodes];
}

export function graphText(view: RunView, format: keyof typeof SYNTAX): string {
  const { run, views, output } = view;
  const { open, close, quote, comment, node, edge } = SYNTAX[format];
  const { from, to, label, directed = false, dashed, nodes } = views!.graph!;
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
  const said = [
    ...(run.finding ? [run.finding.detail] : []),
    ...say(views!.headline, scope),
    ...caveats(run),
    ...graphCuts(view),
    ...say(views!.notes, scope),
  ];
  const lines = [
    ...said.map((text) => comment(visible(text))),
    ...Array.from(labels, ([name, text]) => node(ids.get(name)!, text)),
    ...rowsOf(output).map((row) =>
      edge({
        from: ids.get(row[from])!,
        to: ids.get(row[to])!,
        label: label && worded(label, row),
        directed,
        dashed: dashed !== undefined && row[dashed] === true,
      }),
    ),
  ];
  return `${[open(directed), ...lines.map((line) => `  ${line}`), ...close].join('\n')}\n`;
}
