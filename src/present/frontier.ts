import { shortId } from '../kernel/core/digest.js';
import { counted, grouped, visible } from '../kernel/core/words.js';
import type {
  Citation,
  Decision,
  Frontier,
  FrontierAnswer,
  FrontierDelta,
  Surface,
} from '../kernel/documents/frontier.js';
import type { Listing } from '../kernel/documents/listing.js';
import { markdown } from './formats/markdown.js';

const ROWS_SHOWN = 20;

const ASSESSMENTS = {
  open: 'The frontier is open.',
  converged: 'The frontier has converged: no work is open in the runs that it looked at.',
  inconclusive: 'The frontier is inconclusive: no work is ready, but not everything could be seen.',
};

/** What could not be checked for work, and what the config excludes. */
export function blindSpots({ gaps, excluded, sources }: Frontier): string[] {
  return [
    ...gaps.map(({ subject, reason }) => `BLOCK ${subject}. ${reason}.`),
    ...excluded.map(({ subject, reason }) => `POLICY_EXCLUDED ${subject}. ${reason}.`),
    ...(sources.length > 0 ? [] : ['No workload that finds work has been run here.']),
  ];
}

const sourcesOf = ({ sources }: Frontier) =>
  sources.length > 0 ? [`Findings come from: ${sources.map(({ command }) => command).join('; ')}.`] : [];

/** With `all`, every row is listed. */
function frontierListing(frontier: Frontier, all: boolean): Listing {
  const { rows, assessment, frontier_id } = frontier;
  const ready = rows.filter(({ readiness }) => readiness === 'ready').length;
  const shown = all ? rows : rows.slice(0, ROWS_SHOWN);
  return {
    schema: frontier.schema,
    headline: [
      rows.length > 0
        ? `${counted(rows.length, 'piece of work is', 'pieces of work are')} open, ${grouped(ready)} ready.`
        : ASSESSMENTS[assessment],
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
    frontier_inconclusive: ASSESSMENTS.inconclusive,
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
  const { schema, changes, unchanged, assessment, source, target } = delta;
  const tally = ['resolved', 'introduced', 'updated'].map(
    (it) => `${changes.filter(({ change }) => change === it).length} ${it}`,
  );
  return {
    schema,
    headline: [`${tally.join(', ')}, ${unchanged} unchanged.`, ASSESSMENTS[assessment]],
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
export function answerListing({ frontier, delta, decision }: FrontierAnswer, all: boolean): Listing {
  if (decision) return decisionListing(decision, frontier, all);
  return delta ? deltaListing(delta, frontier) : frontierListing(frontier, all);
}

function spellCitation({ run_id, result_id, delta_id }: Citation): string {
  const ids = Object.entries({ run: run_id, result: result_id, delta: delta_id });
  return ids.flatMap(([name, id]) => (id ? `${name} ${shortId(id)}` : [])).join(', ');
}

/**
 * Repository text goes in indented blocks, which it cannot break out of. A reasoning surface's byte budget is measured
 * on this text, so rewording it can stop a stored one from verifying.
 */
export function surfaceMarkdown(surface: Surface): string {
  const { words } = markdown.quoting;
  const block = (lines: readonly string[]) => lines.map((line) => `    ${visible(line)}`).join('\n');
  const cut = (count: number, what: string) => (count > 0 ? [`The budget cut ${counted(count, what)} here.`] : []);
  const items = surface.items.flatMap(({ summary, actions, citation, sections, sections_cut, unread }, index) => [
    `## ${index + 1}. ${words(summary)}`,
    `From ${spellCitation(citation)}. You may:`,
    block(
      actions.map(({ action, description, command }) => `${action}: ${description}${command ? ` $ ${command}` : ''}`),
    ),
    ...sections.flatMap(({ title, citation, lines, lines_cut }) => [
      `### ${words(title)}`,
      block(lines),
      ...cut(lines_cut, 'line'),
      `From ${spellCitation(citation)}.`,
    ]),
    ...unread.map((path) => `${words(path)} could not be read.`),
    ...cut(sections_cut, 'section'),
  ]);
  const { items_cut, rows_not_selected, coverage_gaps, surface_id, max_bytes } = surface;
  const rest = `${counted(rows_not_selected, 'more row')} open, and ${counted(coverage_gaps, 'gap')} in coverage; see \`adit frontier\`.`;
  const ending = `${rest} Surface ${shortId(surface_id)}, within ${grouped(max_bytes)} bytes.`;
  return `${['# Next', ...items, ...cut(items_cut, 'selected row'), ending].join('\n\n')}\n`;
}
