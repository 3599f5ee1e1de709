import type { Command } from 'commander';
import type { Session } from './session.js';

const describe = () => import('../app/describe.js');

export function addCatalogCommands(program: Command, session: Session): void {
  const { workspace } = session;
  const workloads = program.command('workloads').description('List, describe and run workloads.');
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

  const operations = program.command('operations').description('List and describe what workloads are made of.');
  operations
    .command('list')
    .description('List the operations.')
    .action(async () => session.list((await describe()).listOperations(workspace)));
  operations
    .command('show <id>')
    .description("Show an operation's ports, parameters and limits.")
    .action(async (id: string) => session.list((await describe()).showOperation(workspace, id)));
}
