import type { JsonObject } from '../../kernel/core/json.js';
import { pathToBytes } from '../../kernel/core/paths.js';
import { visible } from '../../kernel/core/words.js';
import { fill } from '../../kernel/documents/sentences.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import { caveats, cutNotes } from '../caveats.js';
import type { RunView } from '../run-page.js';
import { quoteForTerminal } from './terminal.js';

function annotationsOf({ run, views, output }: RunView) {
  const { path, line, message } = views!.annotations!;
  const rows = isAnswer(run.completeness) ? (run.outputs[output] as readonly JsonObject[]) : [];
  const quoting = { words: visible, value: quoteForTerminal };
  return rows.map((row) => ({
    row,
    path: String(row[path]),
    line: line === undefined ? undefined : Number(row[line]),
    message: fill(message, { ...run.outputs, parameters: run.parameters, ...row }, quoting),
  }));
}

const caveatsOf = ({ run, output }: RunView) => [...caveats(run), ...cutNotes(run, output)];

const percent = (char: string) => `%${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
const toUri = (path: string) =>
  Buffer.from(pathToBytes(path))
    .toString('latin1')
    .replace(/[^\w./~-]/g, percent);

/** SARIF 2.1.0. A run with no answer has no `results` at all, since an empty list means that nothing was found. */
export function sarif(view: RunView): object {
  const { run } = view;
  const { rule } = view.views!.annotations!;
  const answered = isAnswer(run.completeness);
  // Brackets would make a link.
  const text = (message: string) => ({ text: message.replace(/[\\[\]]/g, '\\$&') });
  const results = annotationsOf(view).map(({ row, path, line = 1, message }) => ({
    ruleId: rule,
    level: 'warning',
    message: text(message),
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: toUri(path), uriBaseId: '%SRCROOT%' },
          region: { startLine: line },
        },
      },
    ],
    properties: row,
  }));
  const toolExecutionNotifications = caveatsOf(view).map((caveat) => ({
    level: answered ? 'warning' : 'error',
    message: text(caveat),
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: { name: 'adit', rules: [{ id: rule, shortDescription: { text: rule.replaceAll('-', ' ') } }] },
        },
        invocations: [{ executionSuccessful: answered, toolExecutionNotifications }],
        ...(answered && { results }),
        properties: { run_id: run.run_id, completeness: run.completeness },
      },
    ],
  };
}

/** GitHub Actions workflow commands, one a line. */
export function githubAnnotations(view: RunView): string {
  const { run } = view;
  const data = (text: string) => visible(text).replaceAll('%', '%25');
  const property = (text: string) => visible(text.replace(/[%\r\n:,]/g, percent));
  const title = `title=${property(`adit ${view.views!.annotations!.rule}`)}`;
  const lines = [
    ...annotationsOf(view).map(
      ({ path, line, message }) =>
        `::warning file=${property(path)},${line ? `line=${line},` : ''}${title}::${data(message)}`,
    ),
    ...caveatsOf(view).map(
      (caveat) => `::${isAnswer(run.completeness) ? 'notice' : 'error'} ${title}::${data(caveat)}`,
    ),
  ];
  return lines.map((line) => `${line}\n`).join('');
}
