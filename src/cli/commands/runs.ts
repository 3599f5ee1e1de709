import type { Command } from 'commander';
import { place, typed, VERBOSE } from '../globals.js';
import type { Session } from '../session.js';

const actions = () => import('./runs-actions.js');
const COUNT = { type: 'int', min: 0 } as const;

export function addRunsCommands(program: Command, session: Session): void {
  const runs = program
    .command('runs')
    .description('List, compare, explain and verify earlier runs.')
    .addHelpText('after', '\nA <run> is an id, a unique prefix of one, `last`, or a folder written by --out.');
  runs
    .command('list')
    .description('List the retained runs, newest first.')
    .option('--all', 'List every run, including those that scenarios made.')
    .action(async (flags) => (await actions()).list(session, flags));
  runs
    .command('show <run>')
    .description("Show a run's answer again, with its nodes.")
    .option('--select <output>', 'The output to show.')
    .option('-v, --verbose', VERBOSE)
    .option('--out <dir>', 'Also export the run.', place('--out'))
    .action(async (run: string, flags) => (await actions()).show(session, run, flags));
  runs
    .command('diff <source> <target>')
    .description('Show what changed from one run to another.')
    .action(async (source: string, target: string) => (await actions()).diff(session, source, target));
  runs
    .command('explain <run>')
    .description('Say whether a run is stale, and why each node ran or was reused.')
    .action(async (run: string) => (await actions()).explain(session, run));
  runs
    .command('verify <run>')
    .description('Check that a stored run is intact, or recompute a document that `adit frontier` made.')
    .option('--replay', 'Also run it again on the repository, and compare the results.')
    .action(async (run: string, flags) => (await actions()).verify(session, run, flags));
  runs
    .command('gc')
    .description('Remove the stored data that no retained run needs.')
    .option('--keep <n>', 'First forget all but the newest n runs.', typed('--keep', COUNT))
    .option('--grace <seconds>', 'Keep anything written within this many seconds.', typed('--grace', COUNT), 3_600)
    .action(async (flags) => (await actions()).gc(session, flags));
}
