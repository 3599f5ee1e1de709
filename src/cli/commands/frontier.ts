import type { Command } from 'commander';
import { frontierIn } from '../../app/frontier/frontier.js';
import { FRONTIER_OPTIONS } from '../../app/frontier/options.js';
import { leftStale } from '../../present/frontier/coverage.js';
import { answerListing } from '../../present/frontier/listing.js';
import { renderFrontier } from '../../present/render.js';
import { EXIT, print, screenOf, tellCaveats, withProgress } from '../output.js';
import { addParameters, nameTheFlag } from '../parameter-flags.js';
import type { Session } from '../session.js';

export function addFrontierFlags(command: Command, session: Session): void {
  const readOptions = addParameters(command, FRONTIER_OPTIONS, [], session.workspace.root);
  command
    .option('--fail', 'Exit 2 if work is open.')
    .option('--strict', 'Exit 3 if anything could not be checked for work.')
    .action(async ({ fail, strict }) => {
      const answer = await withProgress(() => frontierIn(session.workspace, readOptions())).catch(nameTheFlag);
      print(renderFrontier(answer, session.globals.format, screenOf(process.stdout)));
      if (session.globals.format === 'csv') tellCaveats(answerListing(answer, true).caveats ?? []);
      else if (session.globals.format === 'json' || answer.surface) tellCaveats(leftStale(answer));
      if (strict && answer.frontier.gaps.length > 0) session.status = EXIT.noAnswer;
      else if (fail && answer.frontier.rows.length > 0) session.status = EXIT.no;
    });
}
