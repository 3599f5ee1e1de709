import { type Digest, digestBytes, withId } from '../../kernel/core/digest.js';
import { canonicalJson } from '../../kernel/core/json.js';
import { grouped, visible } from '../../kernel/core/words.js';
import type {
  Citation,
  Decision,
  Excerpts,
  Frontier,
  FrontierRow,
  Section,
  Surface,
} from '../../kernel/documents/frontier.js';
import { caveats } from '../../present/answer/caveats.js';
import { deltaLines } from '../../present/deltas/delta-lines.js';
import { surfaceMarkdown } from '../../present/frontier/surface.js';
import { type Archive, cite, citedDelta, citedRow, rowsOf } from './citations.js';

const MOST_CITATIONS = 20;

function section(kind: Section['kind'], title: string, citation: Citation, lines: readonly string[]): Section {
  return {
    kind,
    title: visible(title),
    citation,
    lines: lines.map((line) => visible(line.replaceAll('\t', '  '))),
    lines_cut: 0,
  };
}

/** All that a row's citations and places lead to, most needed first. */
async function sectionsOf(
  row: FrontierRow,
  excerpts: readonly (Digest | null)[],
  archive: Archive,
): Promise<Section[]> {
  const cited = row.citations.slice(0, MOST_CITATIONS).map(async (citation) => {
    const found = await citedDelta(citation, archive);
    if (found)
      return section(
        'delta',
        `Scenario ${found.scenario.name}: ${found.scenario.summary}`,
        citation,
        deltaLines(found.delta),
      );
    // The summary is all that a row of attention has to say.
    if (row.kind !== 'finding') return [];
    const cells = Object.entries((await citedRow(citation, archive))!).map(
      ([name, value]) => `${name}: ${JSON.stringify(value)}`,
    );
    return section('row', `Row ${citation.row! + 1} of ${citation.output}`, citation, cells.sort());
  });
  const runs = new Set([...row.citations.map(({ run_id }) => run_id), ...excerpts]);
  const omissions = [...runs].map(async (id) => {
    const run = id === null ? undefined : await archive.run(id);
    if (!run || run.completeness === 'complete') return [];
    return section(
      'omissions',
      `What the run of ${run.workload.id} left out`,
      cite(run, run.output_ports[0]!.name),
      caveats(run),
    );
  });
  const sources = excerpts.map(async (id, index) => {
    if (id === null) return [];
    const run = await archive.run(id);
    const lines = rowsOf<{ line: number; text: string }>(run, 'lines');
    const whole = (run.outputs.receipt as { lines: number } | undefined)?.lines ?? 0;
    const title = `${row.places[index]!.path}, ${lines.length} of ${grouped(whole)} lines`;
    return lines.length === 0
      ? []
      : section(
          'source',
          title,
          cite(run, 'lines'),
          lines.map(({ line, text }) => `${line}: ${text}`),
        );
  });
  return (await Promise.all([...omissions, ...cited, ...sources])).flat();
}

const bytesOf = (surface: Surface) =>
  Math.max(Buffer.byteLength(canonicalJson(surface)) + 1, Buffer.byteLength(surfaceMarkdown(surface)));

/**
 * Gives every selected row its summary first, and then each one more section in turn, so that the first row cannot
 * take the whole budget. Both the JSON and the Markdown fit in `max_bytes`.
 */
export async function buildSurface(
  frontier: Frontier,
  decision: Decision,
  excerpts: Excerpts,
  max_bytes: number,
  archive: Archive,
): Promise<Surface> {
  const rows = frontier.rows.filter(({ work_id }) => decision.selected.includes(work_id));
  const offers: Section[][] = [];
  for (const row of rows) offers.push(await sectionsOf(row, excerpts.runs[row.row_id]!, archive));
  const taken: Section[][] = [];
  const assemble = () => ({
    schema: 'adit.reasoning-surface.v1' as const,
    frontier_id: frontier.frontier_id,
    decision_id: decision.decision_id,
    excerpts_id: excerpts.excerpts_id,
    max_bytes,
    items: taken.map((sections, index) => {
      const { work_id, row_id, summary, actions, citations, places } = rows[index]!;
      const unread = places.filter((_, place) => excerpts.runs[row_id]![place] === null).map(({ path }) => path);
      const sections_cut = offers[index]!.length - sections.length + Math.max(0, citations.length - MOST_CITATIONS);
      return { work_id, row_id, summary, actions, citation: citations[0]!, sections, sections_cut, unread };
    }),
    items_cut: rows.length - taken.length,
    rows_not_selected: frontier.rows.length - rows.length,
    coverage_gaps: frontier.gaps.length,
  });
  const placeholder = digestBytes('');
  const tryAdding = <T>(list: T[], member: T) => {
    list.push(member);
    const fits = bytesOf({ ...assemble(), surface_id: placeholder }) <= max_bytes;
    if (!fits) list.pop();
    return fits;
  };

  while (taken.length < rows.length && tryAdding(taken, []));
  for (let round = 0; offers.some((sections) => round < sections.length); round++) {
    for (const [index, sections] of taken.entries()) {
      const offer = offers[index]![round];
      for (let kept = offer?.lines.length ?? 0; kept > 0; kept = Math.floor(kept * 0.7)) {
        const shortened = { ...offer!, lines: offer!.lines.slice(0, kept), lines_cut: offer!.lines.length - kept };
        if (tryAdding(sections, shortened)) break;
      }
    }
  }
  return withId('surface_id', assemble());
}
