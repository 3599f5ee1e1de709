// Some clients show a model only an answer's text, and some only its structured content, so each says all that matters.
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { resultOf } from '../evidence/frontier/citations.js';
import { type JsonObject, own } from '../kernel/core/json.js';
import { counted } from '../kernel/core/words.js';
import { portOf, rowsBeforeCut } from '../kernel/documents/cuts.js';
import { withNumbers } from '../kernel/documents/floats.js';
import { type FrontierAnswer, idOf } from '../kernel/documents/frontier.js';
import { splitPort } from '../kernel/documents/run.js';
import { AS_IS } from '../kernel/documents/sentences.js';
import { isAnswer } from '../kernel/types/completeness.js';
import { answerListing, blindSpots } from '../present/frontier.js';
import { renderFrontier, renderRun } from '../present/render.js';
import { furtherRows, furtherTitle, type RunView } from '../present/run-view.js';
import { wordingOf } from '../present/wording.js';
import { artifactUri, documentUri, resultUri } from './resources.js';
import { objectOf } from './schemas.js';

export const ROWS = 20;

const TEXT = { type: 'string' };
const TEXTS = { type: 'array', items: TEXT };
const COUNT = { type: 'integer' };

/** Clients check an error against the tool's schema too, so only these are required. */
const IN_EVERY_ANSWER = { completeness: TEXT, result_ids: TEXTS, caveats: TEXTS };
const answerSchema = (members: Record<string, object>) =>
  objectOf({ ...IN_EVERY_ANSWER, ...members }, Object.keys(IN_EVERY_ANSWER));

export const runAnswerSchema = (outputs: Record<string, object>) =>
  answerSchema({
    run_id: TEXT,
    headline: TEXTS,
    notes: TEXTS,
    rows_total: COUNT,
    rows_left_out: COUNT,
    outputs: objectOf(outputs),
    resources: objectOf({ artifact: TEXT, result: TEXT }),
  });

export const FRONTIER_ANSWER_SCHEMA = answerSchema({
  frontier_id: TEXT,
  assessment: TEXT,
  answer: TEXT,
  resource: TEXT,
});

const trailer = ({ completeness, result_ids }: { completeness: string; result_ids: readonly string[] }) =>
  `Completeness: ${completeness}. Results: ${result_ids.join(' ')}\n`;

export function errorAnswer(text: string): CallToolResult {
  const structuredContent = { completeness: 'failed', result_ids: [], caveats: [text] };
  return { content: [{ type: 'text', text }], structuredContent, isError: true };
}

export function frontierAnswer(found: FrontierAnswer): CallToolResult {
  const { frontier, surface, delta, decision } = found;
  const answer = renderFrontier(found, 'table', {});
  const cited =
    surface?.items.map(({ citation }) => citation) ??
    frontier.rows.slice(0, ROWS).map(({ citations }) => citations[0]!);
  const structuredContent = {
    frontier_id: frontier.frontier_id,
    assessment: frontier.assessment,
    completeness: frontier.gaps.length > 0 ? 'partial' : 'complete',
    result_ids: [...new Set([frontier.attention_result, ...cited.flatMap(({ result_id }) => result_id ?? [])])],
    caveats: surface ? blindSpots(frontier) : answerListing(found, false).caveats,
    answer,
    resource: documentUri(idOf(surface ?? delta ?? decision ?? frontier)),
  };
  return { content: [{ type: 'text', text: answer + trailer(structuredContent) }], structuredContent };
}

export function runAnswer(given: RunView): CallToolResult {
  const view = { ...given, run: withNumbers(given.run) };
  const { run, output, most } = view;
  const value = own(run.outputs, output);
  const held = Array.isArray(value) ? (value as JsonObject[]) : [];
  const rows = held.slice(0, most);
  const [node, port] = splitPort(portOf(run, output));
  const artifact = run.nodes.find(({ id }) => id === node)?.outputs?.[port];
  const result = resultOf(run, output)!;
  const resources = {
    result: resultUri(run.run_id, result),
    ...(artifact && { artifact: artifactUri(run.run_id, artifact) }),
  };

  const { headline, caveats, cuts, notes } = wordingOf(view, AS_IS);
  const further = furtherRows(view).filter(({ rows }) => rows.length > 0);
  const rest = rows.length < held.length ? [`The run's ${counted(held.length, 'row')}: ${resources.artifact}`] : [];
  const total = rowsBeforeCut(run, output);
  const structuredContent = {
    run_id: run.run_id,
    completeness: run.completeness,
    result_ids: [result],
    finding: run.finding,
    headline,
    caveats: [...caveats, ...cuts, ...rest],
    notes: [...further.map((it) => `outputs.${it.output}: ${furtherTitle(view, it)}`), ...notes],
    rows_total: total,
    rows_left_out: total - rows.length,
    outputs: {
      ...(value && { [output]: Array.isArray(value) ? rows : value }),
      ...Object.fromEntries(further.map((it) => [it.output, it.rows])),
    },
    resources,
  };
  const isAnswered = isAnswer(run.completeness);
  const text = isAnswered ? renderRun(view, 'table', {}) : `${caveats.join('\n')}\n`;
  return {
    content: [{ type: 'text', text: [text, ...rest.map((line) => `${line}\n`), trailer(structuredContent)].join('') }],
    structuredContent,
    isError: !isAnswered,
  };
}
