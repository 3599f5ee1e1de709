import { checksum } from '../../kernel/core/checksum.js';
import { digestJson, hexOf } from '../../kernel/core/digest.js';
import { canonicalJson, type JsonObject } from '../../kernel/core/json.js';
import { pathToBytes } from '../../kernel/core/paths.js';
import { grouped, visible } from '../../kernel/core/words.js';
import { fill, placeholders } from '../../kernel/documents/sentences.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import { caveats, cutNotes } from '../answer/caveats.js';
import type { RunView } from '../answer/run-view.js';
import { quoteForTerminal } from './terminal.js';

const LEVELS = ['error', 'warning', 'note'] as const;
const GITLAB_SEVERITIES = { error: 'major', warning: 'minor', note: 'info' };
/** GitHub drops a step's further annotations, and does not say so. */
const MOST_ON_GITHUB = 10;

interface Place {
  readonly path: string;
  readonly line: number | undefined;
}

function placeIn(row: JsonObject, columns: { path: string; line?: string }): Place {
  const line = columns.line === undefined ? null : row[columns.line];
  return { path: String(row[columns.path]), line: line === null ? undefined : Number(line) };
}

function annotationsOf({ run, views, output }: RunView) {
  const { rule, path, line, message, key, related, level } = views!.annotations!;
  const rows = isAnswer(run.completeness) ? (run.outputs[output] as readonly JsonObject[]) : [];
  const quoting = { words: visible, value: quoteForTerminal };
  return rows.map((row) => {
    const text = fill(message, { ...run.outputs, parameters: run.parameters, ...row }, quoting);
    return {
      row,
      rule: fill(rule, row, { words: visible, value: visible }),
      ...placeIn(row, { path, line }),
      related: related && row[related.path] !== null ? placeIn(row, related) : undefined,
      message: text,
      level: LEVELS.find((it) => it === row[level ?? '']) ?? 'warning',
      identity: key ? key.map((column) => row[column] ?? null) : [String(row[path]), text],
    };
  });
}

/** A `rule` that names a column gives each row its own, and so is no name for the run as a whole. */
const fixedRuleOf = ({ views }: RunView) =>
  [views!.annotations!.rule].filter((rule) => placeholders(rule).length === 0);

const caveatsOf = ({ run, output }: RunView) => [...caveats(run), ...cutNotes(run, output)];

const percent = (char: string) => `%${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
const toUri = (path: string) =>
  Buffer.from(pathToBytes(path))
    .toString('latin1')
    .replace(/[^\w./~-]/g, percent);

const locationOf = ({ path, line = 1 }: Place) => ({
  physicalLocation: { artifactLocation: { uri: toUri(path), uriBaseId: '%SRCROOT%' }, region: { startLine: line } },
});

/** Brackets would make a link, and a brace a placeholder. */
const text = (message: string) => ({ text: message.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') });

/** SARIF 2.1.0. A run with no answer has no `results` at all, since an empty list means that nothing was found. */
export function sarif(view: RunView): object {
  const { run } = view;
  const { help } = view.views!.annotations!;
  const explained = help && { fullDescription: text(help), help: text(help) };
  const answered = isAnswer(run.completeness);
  const results = annotationsOf(view).map(({ row, rule, related, message, identity, level, ...place }) => ({
    ruleId: rule,
    level,
    message: text(message),
    locations: [locationOf(place)],
    ...(related && { relatedLocations: [{ id: 1, ...locationOf(related) }] }),
    // GitHub reads no other kind, and would take two warnings on one line for the same.
    partialFingerprints: { primaryLocationLineHash: checksum(Buffer.from(canonicalJson([rule, identity]))) },
    properties: row,
  }));
  const rules = [...new Set([...fixedRuleOf(view), ...results.map(({ ruleId }) => ruleId)])].map((id) => ({
    id,
    shortDescription: { text: id.replaceAll('-', ' ') },
    ...explained,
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
        tool: { driver: { name: 'adit', rules } },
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
  const title = (rule: string) => `title=${property(`adit ${rule}`)}`;
  const [ofRun = run.workload.id] = fixedRuleOf(view);
  const annotations = annotationsOf(view);
  const total = `adit found ${grouped(annotations.length)} things here, and GitHub may show only ${MOST_ON_GITHUB}. The step's log has all.`;
  const lines = [
    ...(annotations.length > MOST_ON_GITHUB ? [`::notice ${title(ofRun)}::${total}`] : []),
    ...annotations.map(({ rule, path, line, message, level }) => {
      const place = `file=${property(path)},${line ? `line=${line},` : ''}`;
      return `::${level === 'note' ? 'notice' : level} ${place}${title(rule)}::${data(message)}`;
    }),
    ...caveatsOf(view).map(
      (caveat) => `::${isAnswer(run.completeness) ? 'notice' : 'error'} ${title(ofRun)}::${data(caveat)}`,
    ),
  ];
  return lines.map((line) => `${line}\n`).join('');
}

/** A report for GitLab's Code Quality, which takes entries with one fingerprint for the same. */
export function gitlabCodeQuality(view: RunView): object[] {
  const seen = new Map<string, number>();
  return annotationsOf(view).map(({ rule, path, line = 1, message, level, identity }) => {
    const key = canonicalJson([rule, identity]);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return {
      description: message,
      check_name: rule,
      fingerprint: hexOf(digestJson([key, seen.get(key)!])),
      severity: GITLAB_SEVERITIES[level],
      location: { path, lines: { begin: line } },
    };
  });
}
