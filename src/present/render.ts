import { canonicalJson, flatten, type JsonObject } from '../kernel/core/json.js';
import { visible } from '../kernel/core/words.js';
import { withNumbers } from '../kernel/documents/floats.js';
import type { FrontierAnswer } from '../kernel/documents/frontier.js';
import type { Listing } from '../kernel/documents/listing.js';
import { BINARY_FORMATS, type Format, handedOff, linesView } from '../kernel/documents/workload.js';
import { isAnswer } from '../kernel/types/completeness.js';
import { caveats, cutNotes } from './answer/caveats.js';
import { runBlocks } from './answer/run-blocks.js';
import type { RunView } from './answer/run-view.js';
import { plainTable } from './answer/tables.js';
import { wordingOf } from './answer/wording.js';
import { githubAnnotations, gitlabCodeQuality, sarif } from './formats/annotations.js';
import { csv } from './formats/csv.js';
import { drawGraph } from './formats/graphs.js';
import { markdown } from './formats/markdown.js';
import { type Screen, terminal } from './formats/terminal.js';
import { answerListing } from './frontier/listing.js';
import { surfaceMarkdown } from './frontier/surface.js';
import type { Block } from './layout/blocks.js';

const CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;

/** Canonical JSON leaves DEL and the C1 controls as they are. On a screen they are escaped, which parses the same. */
export function jsonLine(value: unknown, screen: Screen): string {
  const text = canonicalJson(value);
  if (!screen.isTerminal) return `${text}\n`;
  return `${text.replace(CONTROLS, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}

export function renderRun(given: RunView, format: Format, screen: Screen): string {
  if (format === 'json') return jsonLine(given.run, screen);
  const view = { ...given, run: withNumbers(given.run) };
  const { run, output, columns } = view;
  if (format === 'markdown') return markdown.print(runBlocks(view, markdown.quoting));
  if (format === 'sarif') return jsonLine(sarif(view), screen);
  if (format === 'github') return githubAnnotations(view);
  // Not even a header: an empty table would look like an answer.
  if (!isAnswer(run.completeness)) return '';
  if (format === 'gitlab') return jsonLine(gitlabCodeQuality(view), screen);
  if (format === 'mermaid' || format === 'dot') return drawGraph(view, format as 'mermaid' | 'dot').text;
  const lines = linesView(view.views, format);
  if (lines) {
    const rows = run.outputs[output] as JsonObject[];
    return rows.map((row) => `${String(row[lines.column] ?? '').replace(CONTROLS, visible)}\n`).join('');
  }
  if (format === 'csv') {
    if (!run.outputs[output]) return '';
    const rows = columns ? (run.outputs[output] as JsonObject[]) : [flatten(run.outputs[output] as JsonObject)];
    return csv(columns ?? Object.keys(rows[0]!), rows);
  }
  const medium = terminal(screen);
  return medium.print(runBlocks(view, medium.quoting));
}

/** The caveats for stderr, where a format has no visible place for them. */
export function unsaidBy(view: RunView, format: Format): string[] {
  const { run, output } = view;
  if (!isAnswer(run.completeness)) return caveats(run);
  if (format === 'mermaid' || format === 'dot')
    return [...caveats(run), ...drawGraph(view, format as 'mermaid' | 'dot').cuts];
  const isBare =
    ['csv', 'gitlab', ...BINARY_FORMATS].includes(format) ||
    linesView(view.views, format) ||
    handedOff(view.views, format);
  // Whoever gets bare lines without asking for them still has to learn what they are.
  const headline = linesView(view.views, format)?.piped ? wordingOf(view, terminal({}).quoting).headline : [];
  return isBare ? [...headline, ...caveats(run, output), ...cutNotes(run, output)] : [];
}

export function renderListing(listing: Listing, format: Format, screen: Screen): string {
  const { schema, headline = [], facts, tables, caveats = [], notes = [] } = listing;
  if (format === 'json') return jsonLine({ schema, ...facts, ...tables }, screen);
  const columnsOf = (rows: readonly JsonObject[]) => Object.keys(rows[0] ?? {});
  const [first = []] = Object.values(tables);
  if (format === 'csv') return first.length > 0 ? csv(columnsOf(first), first) : '';

  const medium = format === 'markdown' ? markdown : terminal(screen);
  // A listing's cells are mostly adit's own prose, which needs no quotation marks.
  const quoting = { words: medium.quoting.words, value: medium.quoting.words };
  const titled = Object.keys(tables).length > 1;
  const blocks: Block[] = [
    { kind: 'prose', tone: 'lead', lines: headline.slice(0, 1).map(quoting.words) },
    { kind: 'prose', tone: 'plain', lines: headline.slice(1).map(quoting.words) },
    ...Object.entries(tables).map(([name, rows]) =>
      plainTable(listing.columns ?? columnsOf(rows), rows, quoting, titled ? name : undefined),
    ),
    { kind: 'prose', tone: 'aside', lines: [...caveats, ...notes].map(quoting.words) },
  ];
  const lines = (listing.text ?? []).map(
    (line) => (format === 'markdown' ? '    ' : '') + line.split('\t').map(visible).join('\t'),
  );
  return medium.print(blocks) + (lines.length > 0 ? `\n${lines.join('\n')}\n` : '');
}

/** Shows the reasoning surface if there is one, else the decision, the delta or the frontier. */
export function renderFrontier(answer: FrontierAnswer, format: Format, screen: Screen): string {
  const { frontier, delta, decision, surface } = answer;
  if (format === 'json') return jsonLine(surface ?? decision ?? delta ?? frontier, screen);
  if (surface && format !== 'csv') return surfaceMarkdown(surface);
  return renderListing(answerListing(answer, format === 'csv'), format, screen);
}
