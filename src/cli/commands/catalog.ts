import type { Command } from 'commander';
import { place } from '../globals.js';
import type { Session } from '../session.js';
import { addAdmissionCommands } from './admission.js';

const describe = () => import('../../app/workloads/describe.js');

export function addCatalogCommands(program: Command, session: Session): void {
  const { workspace } = session;
  const workloads = program.command('workloads').description('List, run, write, test and approve workloads.');
  workloads
    .command('list')
    .description('List the built-in workloads and your own.')
    .action(async () => session.list(await (await describe()).listWorkloads(workspace)));
  workloads
    .command('show <id>')
    .description("Show a workload's parameters, nodes and outputs.")
    .action(async (id: string) => session.list(await (await describe()).showWorkload(workspace, id)));
  // With a known id this becomes `adit ID` before it gets here.
  workloads
    .command('run <id>')
    .description('Run a workload; `adit ID` is short for this.')
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async (id: string) => void (await workspace.catalog.workload(id)));
  workloads
    .command('test [id]')
    .description('Run the scenarios of one workload or operation, or of all, and record whether they pass.')
    .option('-v, --verbose', 'List every scenario; twice, every delta.', (_, level: number) => level + 1, 0)
    .option('--staged', 'Test the staged workloads, so that they can be committed.')
    .option('--allow-exec', 'Let your own scenarios run commands.')
    .option('--junit <file>', 'Also write a JUnit XML report.', place('--junit'))
    .action(async (id: string | undefined, flags) => (await import('./test.js')).test(session, id, flags));
  workloads
    .command('status')
    .description(
      'Show which workloads and operations are qualified, that is, have passed their scenarios, and what is staged.',
    )
    .action(async () => session.list(await (await import('../../app/workloads/standing.js')).listStandings(workspace)));
  workloads
    .command('new <id>')
    .description('Write a working workload, fixture and scenario to start from.')
    .action(async (id: string) =>
      session.list((await import('../../catalog/scaffold.js')).scaffold(workspace.catalog, id)),
    );
  addAdmissionCommands(workloads, session);

  const operations = program
    .command('operations')
    .description('List and describe operations, the steps that workloads are made of.');
  operations
    .command('list')
    .description('List the operations.')
    .action(async () => session.list((await describe()).listOperations(workspace)));
  operations
    .command('show <id>')
    .description("Show an operation's inputs, outputs, parameters and limits.")
    .action(async (id: string) => session.list((await describe()).showOperation(workspace, id)));
}
