import type { Command } from 'commander';
import { serveCluster } from '../../app/cluster/worker.js';
import { AditError } from '../../kernel/core/errors.js';
import { place } from '../globals.js';
import type { Session } from '../session.js';

export function addWorkerFlags(command: Command, session: Session): void {
  command
    .requiredOption('--temporal <host:port>', "Temporal's address.")
    .requiredOption('--repos <dir>', 'The folder that holds the repositories, by name.', place('--repos'))
    .option('--allow-fetch', 'Keep a mirror there of each repository that a list gives a URL for.')
    .action(({ temporal, repos, allowFetch }: { temporal: string; repos: string; allowFetch?: boolean }) => {
      if (session.globals.operations)
        throw new AditError('a worker runs only built-in operations', 'Leave --operations out.');
      return serveCluster(session.workspace, temporal, repos, allowFetch === true);
    });
}
