import type { Command } from 'commander';
import { frontierIn } from '../app/frontier.js';
import { FRONTIER_OPTIONS } from '../app/frontier-options.js';
import { renderFrontier } from '../render/render.js';
import { EXIT, print, screenOf, withProgress } from './output.js';
import { addParameters, nameTheFlag } from './parameter-flags.js';
import type { Session } from './session.js';

export function addFrontierFlags(command: Command, session: Session): void {
  const readOptions = addParameters(command, FRONTIER_OPTIONS, [], session.workspace.root);
  command
    .option('--strict', 'Exit 2 if work is open, and 3 if the frontier is inconclusive.')
    .action(async ({ strict }) => {
      const answer = await withProgress(() => frontierIn(session.workspace, readOptions())).catch(nameTheFlag);
      print(renderFrontier(answer, session.globals.format, screenOf(process.stdout)));
      if (strict)
        session.status = { converged: EXIT.answer, open: EXIT.no, inconclusive: EXIT.noAnswer }[
          answer.frontier.assessment
        ];
    });
}
