import { shortId } from '../../kernel/core/digest.js';
import { counted, grouped } from '../../kernel/core/words.js';
import {
  type Decision,
  EVERYTHING,
  type Frontier,
  type FrontierAnswer,
  type FrontierDelta,
  type FrontierRow,
} from '../../kernel/documents/frontier.js';
import type { Listing } from '../../kernel/documents/listing.js';
import { blindSpots, leftStale, refreshNotes, sourcesOf } from './coverage.js';

const [ROWS_SHOWN, ROWS_OF_A_KIND] = [20, 6];

const ASSESSMENTS = {
  open: 'The frontier is open.',
  converged: 'The frontier has converged: no work is open in the runs that it looked at.',
  inconclusive: 'The frontier is inconclusive: no work is ready, but not everything could be seen.',
};

const NOTHING_RUN = 'The frontier is inconclusive: nothing has been looked at yet.';

const assessmentOf = ({ assessment, gaps }: Frontier) =>
  assessment === 'inconclusive' && gaps.every(({ subject }) => subject === EVERYTHING)
    ? NOTHING_RUN
    : ASSESSMENTS[assessment];

/** Each workload's findings take rows in turn, so that one long list cannot hide the others. */
function rowsToShow(rows: readonly FrontierRow[]): FrontierRow[] {
  const counts = new Map<string, number>();
  const turns = rows.map((row) => {
    const turn = row.kind === 'finding' ? (counts.get(row.subject) ?? 0) : 0;
    if (row.kind === 'finding') counts.set(row.subject, turn + 1);
    return { row, turn };
  });
  const most = counts.size > 1 ? ROWS_OF_A_KIND : ROWS_SHOWN;
  const first = turns.filter(({ turn }) => turn < most).sort((a, b) => a.turn - b.turn);
  const shown = new Set(first.slice(0, ROWS_SHOWN).map(({ row }) => row));
  return rows.filter((row) => shown.has(row));
}

function tallyOf(rows: readonly FrontierRow[]): string[] {
  const counts = new Map<string, number>();
  for (const { kind, subject } of rows) if (kind === 'finding') counts.set(subject, (counts.get(subject) ?? 0) + 1);
  return counts.size > 1
    ? [`Found by ${Array.from(counts, ([name, count]) => `${name}: ${grouped(count)}`).join(', ')}.`]
    : [];
}

/** With `all`, every row is listed. */
function frontierListing({ frontier, refreshed }: FrontierAnswer, all: boolean): Listing {
  const { rows, frontier_id } = frontier;
  const ready = rows.filter(({ readiness }) => readiness === 'ready').length;
  const shown = all ? rows : rowsToShow(rows);
  const isStale = rows.some(({ actions }) => actions[0]!.description === 'Run it again.');
  return {
    schema: frontier.schema,
    headline: [
      rows.length > 0
        ? `${counted(rows.length, 'piece of work is', 'pieces of work are')} open, ${grouped(ready)} ready.`
        : assessmentOf(frontier),
      ...tallyOf(rows),
    ],
    tables: {
      rows: shown.map(({ priority, cost, summary, blockers, work_id, row_id, readiness }) => {
        const work = blockers.length > 0 ? `${summary} Not ready: ${blockers.join(', ')}.` : summary;
        return { priority, cost, work, readiness, work_id, row_id };
      }),
    },
    columns: ['priority', 'cost', 'work'],
    caveats: [
      ...(shown.length < rows.length
        ? [`Showing ${shown.length} of ${grouped(rows.length)}; --format csv has all.`]
        : []),
      ...blindSpots(frontier),
    ],
    notes: [
      ...sourcesOf(frontier),
      ...(isStale && !refreshed ? ['`adit frontier --refresh` repeats the stale runs.'] : []),
      ...(ready > 0 ? ['`adit frontier --next` shows the evidence and source for the most urgent work.'] : []),
      `Frontier ${shortId(frontier_id)}.`,
    ],
  };
}

function decisionListing(decision: Decision, frontier: Frontier, all: boolean): Listing {
  const { outcome, selected, deferred, skipped, cost, decision_id } = decision;
  const headline = {
    selected: `Selected ${counted(selected.length, 'row')}, at a cost of ${cost}.`,
    no_ready_work: 'Nothing is selected: work is open, but none of it is ready.',
    budget_exhausted: 'Nothing is selected: no ready row fits --max-cost and --max-units.',
    frontier_converged: ASSESSMENTS.converged,
    frontier_inconclusive: assessmentOf(frontier),
  }[outcome];
  const listed = new Set([...selected, ...(all ? skipped : skipped.slice(0, ROWS_SHOWN))]);
  const rows = frontier.rows.filter(({ work_id }) => listed.has(work_id));
  return {
    schema: decision.schema,
    headline: [headline],
    tables: {
      rows: rows.map(({ work_id, cost, summary }) => ({
        was: selected.includes(work_id) ? 'selected' : 'skipped',
        cost,
        work: summary,
      })),
    },
    caveats: [
      ...(rows.length < frontier.rows.length
        ? [
            `Showing ${rows.length} of ${counted(frontier.rows.length, 'open row')}; \`adit frontier --format csv\` has all.`,
          ]
        : []),
      ...blindSpots(frontier),
    ],
    notes: [
      ...sourcesOf(frontier),
      `Outcome ${outcome}: ${grouped(skipped.length)} skipped, ${grouped(deferred.length)} deferred. Decision ${shortId(decision_id)}.`,
    ],
  };
}

function deltaListing(delta: FrontierDelta, frontier: Frontier): Listing {
  const { schema, changes, unchanged, source, target } = delta;
  const tally = ['resolved', 'introduced', 'updated'].map(
    (it) => `${changes.filter(({ change }) => change === it).length} ${it}`,
  );
  return {
    schema,
    headline: [`${tally.join(', ')}, ${unchanged} unchanged.`, assessmentOf(frontier)],
    tables: { changes: changes.map(({ change, summary }) => ({ change, work: summary })) },
    caveats: blindSpots(frontier),
    notes: [
      ...(changes.some(({ change }) => change === 'unknown')
        ? ['A row marked unknown is no longer listed, but adit could not check whether it was resolved.']
        : []),
      `From frontier ${shortId(source)} to ${shortId(target)}.`,
    ],
  };
}

/** Lists the decision if there is one, else the delta, else the frontier. With `all`, every row is listed. */
export function answerListing(answer: FrontierAnswer, all: boolean): Listing {
  const { frontier, delta, decision } = answer;
  const other = decision ? decisionListing(decision, frontier, all) : delta && deltaListing(delta, frontier);
  const { caveats = [], notes = [], ...listing } = other ?? frontierListing(answer, all);
  return { ...listing, caveats: [...caveats, ...leftStale(answer)], notes: [...refreshNotes(answer), ...notes] };
}
