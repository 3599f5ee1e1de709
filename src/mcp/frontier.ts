import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { frontierIn } from '../app/frontier/frontier.js';
import type { Workspace } from '../app/workspace.js';
import { AditError } from '../kernel/core/errors.js';
import { type Citation, type FrontierAnswer, idOf, type Surface } from '../kernel/documents/frontier.js';
import { blindSpots, leftStale } from '../present/frontier/coverage.js';
import { answerListing } from '../present/frontier/listing.js';
import { surfaceMarkdown } from '../present/frontier/surface.js';
import { renderListing } from '../present/render.js';
import { bytesOf, clipSentences, clipText, LEAST_ROOM, MOST_BYTES, mostThatFit } from './bounds.js';
import { documentUri } from './resources.js';
import type { Reword } from './rewording.js';

const ROOM = { ...LEAST_ROOM, sentences: 12 };

const runOnly = (citation: Citation): Citation => ({ ...citation, result_id: null, delta_id: undefined });

/** Without command lines, and with no ids but those of runs. The source that it quotes stays as it is. */
function surfaceText(surface: Surface, reword: Reword): string {
  const items = surface.items.map((item) => ({
    ...item,
    citation: runOnly(item.citation),
    actions: item.actions.map((it) => ({ ...it, description: reword(it.description), command: null })),
    sections: item.sections.map((it) => ({
      ...it,
      citation: runOnly(it.citation),
      lines: it.kind === 'omissions' ? it.lines.map(reword) : it.lines,
    })),
  }));
  return surfaceMarkdown({ ...surface, items }).replace(/; see `adit frontier`\. Surface [^\n]*\n$/, '.\n');
}

/** A source is named by its workload, and not by the command line that ran it. */
function listingText(found: FrontierAnswer, caveats: readonly string[], reword: Reword): string {
  const sources = found.frontier.sources.map((it) => ({ ...it, command: it.command.split(' ')[1]! }));
  const listing = answerListing({ ...found, frontier: { ...found.frontier, sources } }, false);
  const notes = listing.notes?.map((note) =>
    reword(note.replace(/`adit frontier (--next|--refresh)`/, '$1').replace(/ Decision \w+\.$/, '')),
  );
  return renderListing({ ...listing, headline: listing.headline?.map(reword), caveats, notes }, 'table', {});
}

function frontierAnswer(found: FrontierAnswer, reword: Reword): CallToolResult {
  const { frontier, surface, delta, decision } = found;
  const resource = documentUri(frontier.frontier_id);
  const lacking = (
    surface ? [...blindSpots(frontier), ...leftStale(found)] : (answerListing(found, false).caveats ?? [])
  ).map((caveat) =>
    reword(
      caveat
        .replace('`adit frontier --refresh`', '--refresh')
        .replace(/; [^;]*--format csv`? has all\.$/, `. All are at ${resource}`),
    ),
  );
  const said = clipSentences(lacking, ROOM);
  const whole = surface ? surfaceText(surface, reword) : listingText(found, said, reword);
  const within = (characters: number): CallToolResult => {
    const answer = clipText(whole, characters);
    const cut =
      answer === whole
        ? []
        : [`The answer is cut. It is whole at ${documentUri(idOf(surface ?? delta ?? decision ?? frontier))}`];
    const completeness = frontier.gaps.length > 0 ? 'partial' : 'complete';
    const { frontier_id, assessment } = frontier;
    return {
      content: [{ type: 'text', text: [answer.trimEnd(), ...cut, `Completeness: ${completeness}.\n`].join('\n') }],
      structuredContent: { frontier_id, assessment, completeness, caveats: [...said, ...cut], answer, resource },
    };
  };
  return within(mostThatFit(whole.length, (characters) => bytesOf(within(characters)) <= MOST_BYTES));
}

export async function callFrontier(
  workspace: Workspace,
  args: Readonly<Record<string, unknown>>,
  reword: Reword,
): Promise<CallToolResult> {
  // Any other name would be read as a path, which could lead to any file.
  for (const name of [args.against, args.from])
    if (name !== undefined && !/^(last|(blake3:)?[0-9a-f]{12,64})$/.test(String(name)))
      throw new AditError(`"${name}" is not the id of a frontier`, 'Give an id, or "last".');
  return frontierAnswer(await frontierIn(workspace, args), reword);
}
