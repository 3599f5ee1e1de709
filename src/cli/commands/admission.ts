import type { Command } from 'commander';
import type { Session } from '../session.js';

const admit = () => import('../../app/admission/admit.js');
const area = () => import('../../app/admission/area.js');
const listings = () => import('../../app/staging/listings.js');

export function addAdmissionCommands(workloads: Command, session: Session): void {
  const { workspace } = session;
  workloads
    .command('create <id>')
    .description('Write a request for a workload, for a person or an agent to answer.')
    .option(
      '--attention-row <row>',
      'The row of `adit attention` that calls for it, by its subject or its id in the frontier.',
    )
    .action(async (id: string, { attentionRow }: { attentionRow?: string }) =>
      session.list(await (await import('../../app/admission/requests.js')).createRequest(workspace, id, attentionRow)),
    );
  workloads
    .command('add')
    .description('Check all your workloads, and stage a frozen copy of them.')
    .action(async () => session.list(await (await admit()).addWorkloads(workspace)));
  workloads
    .command('diff')
    .description('Show the edits that are not staged.')
    .option('--staged', 'Show what is staged, against what was last committed.')
    .action(async ({ staged }: { staged?: boolean }) => {
      const { stageOf, workingCopy } = await area();
      workspace.requireCatalog();
      session.list(
        await (await listings()).diffListing(stageOf(workspace), staged ? undefined : workingCopy(workspace)),
      );
    });
  workloads
    .command('commit')
    .description('Approve the staged workloads. Runs use these from now on, whatever is edited.')
    .requiredOption('-m, --message <text>', 'What changed, and why.')
    .action(async ({ message }: { message: string }) =>
      session.list(await (await admit()).commitWorkloads(workspace, message)),
    );
  workloads
    .command('log')
    .description('List the commits, and verify their chain.')
    .option('-p, --patch', 'Also show what each changed.')
    .action(async ({ patch }: { patch?: boolean }) =>
      session.list(await (await listings()).logListing((await area()).stageOf(workspace), patch === true)),
    );
}
