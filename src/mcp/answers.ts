// Some clients show a model only an answer's text, and some only its structured content, so each says all that matters.
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { type JsonObject, own } from '../kernel/core/json.js';
import { counted, grouped } from '../kernel/core/words.js';
import { rowsBeforeCut } from '../kernel/documents/cuts.js';
import { withNumbers } from '../kernel/documents/floats.js';
import { AS_IS, type Quoting } from '../kernel/documents/sentences.js';
import { isAnswer } from '../kernel/types/completeness.js';
import { runBlocks } from '../present/answer/run-blocks.js';
import { furtherRows, furtherTitle, type RunView, rowsOf, type ShownRows } from '../present/answer/run-view.js';
import { type Wording, wordingOf } from '../present/answer/wording.js';
import { terminal } from '../present/formats/terminal.js';
import {
  bytesOf,
  clipSentences,
  clipText,
  clipValue,
  LEAST_ROOM,
  MOST_BYTES,
  mostThatFit,
  type Room,
  USUAL_ROOM,
} from './bounds.js';
import { MOST_ROWS } from './offers.js';
import { outputUri } from './resources.js';
import { type Reword, rewordViews } from './rewording.js';

const LONGEST_ERROR = 2_000;

export function errorAnswer(message: string): CallToolResult {
  const text = clipText(message, LONGEST_ERROR);
  const structuredContent = { completeness: 'failed', caveats: [text] };
  return { content: [{ type: 'text', text }], structuredContent, isError: true };
}

/** A record counts as one row. */
function rowsShown(view: RunView): ShownRows[] {
  const value = own(view.run.outputs, view.output);
  const rows = Array.isArray(value) ? rowsOf(view, view.output) : value ? [value as JsonObject] : [];
  return [{ output: view.output, rows: rows.slice(0, view.most) }, ...furtherRows(view)];
}

/** The view with its long texts clipped, and the outputs in which there were any. */
function clipped(view: RunView, { characters }: Room): { view: RunView; outputs: string[] } {
  const long = rowsShown(view)
    .map(({ output, rows }) => ({ output, rows: clipValue(rows, characters), bytes: bytesOf(rows) }))
    .filter(({ rows, bytes }) => bytesOf(rows) !== bytes);
  const values = long.map(({ output, rows }) => [
    output,
    Array.isArray(view.run.outputs[output]) ? [...rows, ...rowsOf(view, output).slice(rows.length)] : rows[0],
  ]);
  const run = { ...view.run, outputs: { ...view.run.outputs, ...Object.fromEntries(values) } };
  return { view: { ...view, run }, outputs: long.map(({ output }) => output) };
}

/** Where to get the rows that the run holds, and that the answer lacks or has only in part. */
function pointers(view: RunView, asked: number, room: Room, withClips: readonly string[]): string[] {
  const isFull = rowsShown({ ...view, most: asked }).some(({ rows }) => rows.length > view.most!);
  const uri = (output: string) => outputUri(view.run.run_id, output);
  const [main, ...further] = rowsShown(view);
  const held = Array.isArray(view.run.outputs[view.output]) ? rowsOf(view, view.output).length : 0;
  const full = isFull ? `An answer holds ${grouped(MOST_BYTES)} bytes at most. ` : '';
  const read = isFull || asked === MOST_ROWS ? 'Read' : 'Raise `limit`, or read';
  const what = view.columns ? `the run's ${counted(held, 'row')}` : 'the record';
  return [
    ...(isFull || main!.rows.length < held ? [`${full}${read} ${what} at ${uri(view.output)}`] : []),
    ...(further.some(({ output, rows }) => rows.length < rowsOf(view, output).length)
      ? ['For more of a table that is cut, give its output as `select`.']
      : []),
    ...(withClips.length > 0
      ? [
          `Text over ${room.characters} characters is cut, and ends in "…". It is whole at ${withClips.slice(0, 3).map(uri).join(' and ')}`,
        ]
      : []),
  ];
}

function agentsWording(view: RunView, quoting: Quoting, reword: Reword, room: Room, more: readonly string[]): Wording {
  const { headline, caveats, cuts, notes } = wordingOf(view, quoting);
  // The run would then keep every row, but the answer would still stop at its own limit.
  const withLimit = (cut: string) =>
    cut.replace(/(Showing [\d,]+ of [\d,]+ rows; \S+ \S+) gives the rest\.$/, '$1 and a higher `limit` give more.');
  return {
    headline: clipSentences(headline, room),
    caveats: clipSentences(caveats.map(reword), room),
    cuts: [...clipSentences(cuts.map(withLimit).map(reword), room), ...more],
    notes: clipSentences(notes, room),
  };
}

function answerWithin(whole: RunView, asked: number, room: Room, reword: Reword): CallToolResult {
  const { view, outputs: withClips } = clipped(whole, room);
  const { run, output, columns } = view;
  const more = pointers(view, asked, room, withClips);
  const { headline, caveats, cuts, notes } = agentsWording(view, AS_IS, reword, room, more);
  const [main, ...under] = rowsShown(view);
  const further = under.filter((it) => rowsOf(view, it.output).length > 0);
  const value = columns ? main!.rows : main!.rows[0];
  const total = rowsBeforeCut(run, output);
  const structuredContent = {
    run_id: run.run_id,
    completeness: run.completeness,
    finding: clipValue(run.finding, room.characters),
    headline,
    caveats: [...caveats, ...cuts],
    notes: [
      ...clipSentences(
        further.map((it) => `outputs.${it.output}: ${furtherTitle(view, it)}`),
        room,
      ),
      ...notes,
    ],
    rows_total: total,
    rows_left_out: columns ? total - main!.rows.length : 0,
    outputs: {
      ...(own(run.outputs, output) && value && { [output]: value }),
      ...Object.fromEntries(further.map((it) => [it.output, it.rows])),
    },
    resources: { artifact: outputUri(run.run_id, output) },
  };
  const medium = terminal({});
  const page = runBlocks(view, medium.quoting, agentsWording(view, medium.quoting, reword, room, more));
  const text = `${medium.print(page)}Completeness: ${run.completeness}. Run: ${run.run_id}\n`;
  return { content: [{ type: 'text', text }], structuredContent, isError: !isAnswer(run.completeness) };
}

/** As many of the first `most` rows as there is room for. */
export function runAnswer(given: RunView & { most: number }, reword: Reword): CallToolResult {
  const finding = given.run.finding && { ...given.run.finding, detail: reword(given.run.finding.detail) };
  const view = { ...given, run: { ...withNumbers(given.run), finding }, views: rewordViews(given.views, reword) };
  const within = (room: Room) => (most: number) => answerWithin({ ...view, most }, given.most, room, reword);
  const usual = within(USUAL_ROOM)(given.most);
  if (bytesOf(usual) <= MOST_BYTES) return usual;
  const answer = within(bytesOf(within(USUAL_ROOM)(1)) <= MOST_BYTES ? USUAL_ROOM : LEAST_ROOM);
  const longest = Math.max(...rowsShown(view).map(({ rows }) => rows.length));
  const fitting = mostThatFit(longest, (most) => bytesOf(answer(most)) <= MOST_BYTES);
  return answer(fitting);
}
