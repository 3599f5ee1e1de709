import { Command } from 'commander';
import { VERSION } from '../app/host.js';
import { Workspace } from '../app/workspace.js';
import { BASIC_FORMATS, RESERVED_COMMANDS } from '../contracts/workload.js';
import { AditError } from '../core/errors.js';
import { visible } from '../core/words.js';
import { addCatalogCommands } from './catalog-commands.js';
import { addGlobals, type Globals } from './globals.js';
import { onProgress, print, tell } from './output.js';
import { addRunsCommands } from './runs-commands.js';
import { Session } from './session.js';
import { checkFormat } from './show-run.js';
import { addWorkloadCommand } from './workload-command.js';

/** Each gets its flags only when it is asked for. */
const COMMANDS = {
  report: {
    summary: 'Write one HTML page of findings, pictures and evidence.',
    load: async () => (await import('./report-command.js')).addReportFlags,
  },
  frontier: {
    summary: 'List the open work, and give what it takes to act on it.',
    load: async () => (await import('./frontier-command.js')).addFrontierFlags,
  },
  mcp: {
    summary: 'Serve the workloads and the frontier to a coding agent, on stdio.',
    load: async () => (await import('./mcp-command.js')).addMcpFlags,
  },
};

/** Help and errors can quote a repository's own workloads. */
const safe = (text: string) => text.split('\n').map(visible).join('\n');

function newProgram(): Command {
  return addGlobals(new Command('adit'))
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help to see what it takes.')
    .configureOutput({
      writeOut: (text) => print(safe(text)),
      writeErr: (text) =>
        tell(
          ...text
            .replace(/^error:/, 'adit:')
            .trimEnd()
            .split('\n'),
        ),
    });
}

/** Global flags may stand anywhere, and decide which workloads there are, so they are read first. */
function readGlobals(args: readonly string[]): { globals: Globals; rest: string[] } {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const reader = newProgram();
  const { operands, unknown } = reader.parseOptions(args.slice(0, end));
  return {
    globals: { format: 'table', cache: true, ...reader.opts<Partial<Globals>>() },
    rest: [...operands, ...unknown, ...args.slice(end)],
  };
}

/** Runs one command line, and returns its exit status. */
export async function runProgram(args: readonly string[], signal: AbortSignal): Promise<number> {
  const { globals, rest } = readGlobals(args);
  if (rest[0] === 'mcp' && globals.operations)
    throw new AditError('the MCP server runs no code of yours', 'Leave --operations out.');
  const workspace = await Workspace.open({ ...globals, signal, onProgress, onNotice: (text) => tell(`adit: ${text}`) });
  const session = new Session(workspace, globals);
  const { catalog } = workspace;
  const ids = catalog.workloadIds().filter((id) => !RESERVED_COMMANDS.includes(id));
  if (rest[0] === 'workloads' && rest[1] === 'run' && ids.includes(rest[2] ?? '')) rest.splice(0, 2);
  const asked = rest[rest[0] === 'help' ? 1 : 0];

  const showsRun = ids.includes(asked ?? '') || (asked === 'runs' && rest[1] === 'show');
  if (RESERVED_COMMANDS.includes(asked ?? '') && !showsRun) checkFormat(globals.format, asked!, BASIC_FORMATS);

  const program = newProgram()
    .description('Turns git history and source code into evidence that anyone can recount.')
    .version(VERSION, '--version')
    .addHelpText(
      'after',
      ['\nExamples:', ...catalog.builtInWorkloads().flatMap(({ examples = [] }) => examples.slice(0, 1))].join('\n  '),
    )
    .commandsGroup('Workloads:');
  // Only the workload that is asked for is read and checked.
  for (const id of ids) {
    const summary = catalog.builtInWorkloads().find((workload) => workload.id === id)?.summary;
    if (id === asked) addWorkloadCommand(program, session, await catalog.workload(id));
    else program.command(id).description(summary ?? 'Your own workload.');
  }
  program.commandsGroup('Commands:');
  for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name === asked) await (await load())(command, session);
  }
  addCatalogCommands(program, session);
  addRunsCommands(program, session);
  await program.parseAsync(rest.length > 0 ? rest : ['--help'], { from: 'user' });
  return session.status;
}
