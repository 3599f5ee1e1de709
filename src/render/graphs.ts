import { fill, say } from '../contracts/sentences.js';
import type { JsonObject } from '../core/json.js';
import { visible } from '../core/words.js';
import { caveats, type RunView } from './run-page.js';
import { quoteForTerminal } from './terminal.js';

/** Nodes get plain names of their own, so a path only ever appears inside a quoted label. */
const SYNTAX = {
  mermaid: {
    open: 'graph LR',
    close: [],
    quote: (text: string) => `"${text.replace(/[^\p{L}\p{N} ./_,+@-]/gu, (char) => `#${char.codePointAt(0)};`)}"`,
    comment: (text: string) => `%% ${text.replace(/%%|[{}]/g, ' ')}`,
    node: (id: string, label: string) => `${id}[${label}]`,
    edge: (from: string, to: string, label?: string) => `${from} ---${label ? `|${label}|` : ''} ${to}`,
  },
  dot: {
    open: 'graph adit {',
    close: ['}'],
    quote: (text: string) => `"${text.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;')}"`,
    comment: (text: string) => `// ${text}`,
    node: (id: string, label: string) => `${id} [shape=box, label=${label}];`,
    edge: (from: string, to: string, label?: string) => `${from} -- ${to}${label ? ` [label=${label}]` : ''};`,
  },
};

export function graphText({ run, views, output }: RunView, format: keyof typeof SYNTAX): string {
  const { open, close, quote, comment, node, edge } = SYNTAX[format];
  const { from, to, label } = views!.graph!;
  const rows = run.outputs[output] as readonly JsonObject[];
  const scope = { ...run.outputs, parameters: run.parameters };
  const names = new Set(rows.flatMap((row) => [String(row[from]), String(row[to])]));
  const ids = new Map(Array.from(names, (name, index) => [name, `n${index}`]));
  const idOf = (cell: unknown) => ids.get(String(cell))!;
  const lines = [
    ...[...(run.finding ? [run.finding.detail] : []), ...caveats(run), ...say(views!.notes, scope)].map((text) =>
      comment(visible(text)),
    ),
    ...Array.from(ids, ([name, id]) => node(id, quote(quoteForTerminal(name)))),
    ...rows.map((row) =>
      edge(idOf(row[from]), idOf(row[to]), label && quote(visible(fill(label, { ...scope, ...row })))),
    ),
  ];
  return `${[open, ...lines.map((line) => `  ${line}`), ...close].join('\n')}\n`;
}
