import { shortId } from '../../kernel/core/digest.js';
import { counted, grouped, visible } from '../../kernel/core/words.js';
import type { Citation, Surface } from '../../kernel/documents/frontier.js';
import { markdown } from '../formats/markdown.js';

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
