import type { Command } from 'commander';
import { gatherExplorer, NothingToExplore } from '../../app/scenes/explore.js';
import { pendingWorkload } from '../../app/scenes/overlays.js';
import { counted } from '../../kernel/core/words.js';
import { checkTarget, saveFile } from '../../platform/save-file.js';
import { EXPLORER_FILE } from '../../present/browser/report/data/names.js';
import { explorerHtml } from '../../present/html/explorer.js';
import type { Explorer } from '../../sdk/explorer.js';
import { eachOption, place } from '../globals.js';
import { EXIT, tell, withProgress } from '../output.js';
import { addParameters, nameTheFlag } from '../parameter-flags.js';
import type { Session } from '../session.js';

interface Flags {
  readonly output: string;
  readonly search?: string;
  readonly each?: readonly string[];
}

/** A survey has no name that a reader would know, so surveys are only counted. */
function described(regions: Explorer['regions']): string {
  const titles = regions.filter(({ kind }) => kind !== 'survey').map(({ title }) => title);
  const surveys = `${counted(regions.length - titles.length, 'survey')} of documents`;
  if (titles.length === 0) return `a map of ${surveys}`;
  const named = titles.length > 3 ? counted(titles.length, 'region') : titles.join(', ');
  return `a map of ${named}${titles.length < regions.length ? `, with ${surveys}` : ''}`;
}

export function addExploreFlags(command: Command, session: Session): void {
  const { workspace } = session;
  command
    .option('-o, --output <file>', 'The HTML file to write.', place('--output'), EXPLORER_FILE)
    .option('--search <text>', 'Mark the files that hold this text.')
    .addOption(eachOption('Map each repository of a YAML list.'));
  const { rev: _, ...ofChange } = pendingWorkload(workspace).parameters;
  const readParameters = addParameters(command, workspace.catalog.builtIn('map').parameters, [], workspace.root);
  const readChange = addParameters(command, ofChange, [], workspace.root);

  command.action(async ({ output, search, each }: Flags) => {
    checkTarget(output);
    const request = { parameters: readParameters(), change: readChange(), search, each };
    const explorer = await withProgress(() => gatherExplorer(workspace, request)).catch((error) => {
      if (!(error instanceof NothingToExplore)) nameTheFlag(error);
      tell(`adit: ${error.message}`);
      session.status = EXIT.noAnswer;
    });
    if (!explorer) return;
    saveFile(output, explorerHtml(explorer));
    const { regions, overlays } = explorer;
    const incomplete = [...regions, ...overlays].filter(({ caveats }) => caveats.length > 0);
    session.list({
      schema: 'adit.explorer-file.v1',
      headline: [`Wrote ${output}, ${described(regions)}. Open it in a browser.`],
      facts: {
        file: output,
        regions: regions.map(({ name, run_id, packet }) => ({ region: name, run_id, packet_id: packet.packet_id })),
        caveats: [...explorer.caveats, ...incomplete.flatMap(({ caveats }) => caveats)],
      },
      tables: {},
      notes: [
        ...explorer.caveats,
        ...(incomplete.length > 0 ? ['It is incomplete. The page says what was left out.'] : []),
      ],
    });
  });
}
