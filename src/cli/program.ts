import { Command } from 'commander';
import { Workspace } from '../app/workspace.js';
import { needsApproved } from '../catalog/catalog.js';
import { REGISTRY } from '../catalog/registry.js';
import { AditError } from '../kernel/core/errors.js';
import { visible } from '../kernel/core/words.js';
import { BASIC_FORMATS, RESERVED_COMMANDS } from '../kernel/documents/workload.js';
import { addCatalogCommands } from './commands/catalog.js';
import { addRunsCommands } from './commands/runs.js';
import { addRunFlags, addWorkloadCommand } from './commands/workload.js';
import { addGlobals, type Globals, SHARED_FLAGS } from './globals.js';
import { onProgress, print, tell, widthFor } from './output.js';
import { COMMAND_HELP, type Entry, fullHelp, overview } from './overview.js';
import { Session } from './session.js';
import { checkFormat } from './show-run.js';

/** A command's flags are loaded only when that command is used. */
const COMMANDS = {
  report: {
    summary: 'Write one HTML page of findings, pictures and evidence.',
    group: 'Everyday',
    examples: ['adit report -o report.html', 'adit report last -o last.html'],
    load: async () => (await import('./commands/report.js')).addReportFlags,
  },
  explore: {
    summary: 'Write one HTML page with a map of the code.',
    group: 'Everyday',
    examples: [
      'adit explore -o map.html',
      'adit explore --search createServer --base main',
      'adit explore --each estate.yaml',
    ],
    load: async () => (await import('./commands/explore.js')).addExploreFlags,
  },
  frontier: {
    summary: 'List the open work, with the evidence needed to act on it.',
    group: 'Next steps',
    examples: ['adit frontier --refresh', 'adit frontier --next', 'adit frontier --refresh --against last'],
    load: async () => (await import('./commands/frontier.js')).addFrontierFlags,
  },
  mcp: {
    summary: 'Serve the workloads and the frontier to a coding agent.',
    group: 'Next steps',
    examples: ['adit mcp', 'adit mcp ~/work/api ~/work/web'],
    load: async () => (await import('./commands/mcp.js')).addMcpFlags,
  },
  git: {
    summary: 'Keep track of which commits have been dealt with.',
    group: undefined,
    examples: ['adit git init --watch-ref origin/main', 'adit git poll', 'adit git ack ID', 'adit git status'],
    load: async () => (await import('./commands/watch.js')).addGitCommands,
  },
  watch: {
    summary: 'Run what each new commit calls for, and keep the hook quick.',
    group: undefined,
    examples: ['adit watch', 'adit watch --once'],
    load: async () => (await import('./commands/watch.js')).addWatchFlags,
  },
  editor: {
    summary: 'Stage and commit a scene of GeoJSON files.',
    group: undefined,
    examples: [
      'adit editor source add roads.geojson --id roads --role road',
      'adit editor add',
      'adit editor commit -m Roads',
    ],
    load: async () => (await import('./commands/editor.js')).addEditorCommands,
  },
  worker: {
    summary: 'Take work from a Temporal cluster.',
    group: undefined,
    examples: ['adit worker --temporal 127.0.0.1:7233 --store s3://mining/adit --repos /srv/repos'],
    load: async () => (await import('./commands/worker.js')).addWorkerFlags,
  },
  completion: {
    summary: 'Print the script that completes commands in a shell.',
    group: undefined,
    examples: ['source <(adit completion bash)', 'source <(adit completion zsh)', 'adit completion fish | source'],
    load: async () => {
      const { addCompletionFlags } = await import('./commands/completion.js');
      return (command: Command, session: Session) =>
        addCompletionFlags(command, session, (asked) => buildProgram(session, asked));
    },
  },
};

/** `adit help all` describes every command. */
const ALL = 'all';

/** Help and errors can quote a repository's own workloads. */
const safe = (text: string) => text.split('\n').map(visible).join('\n');

function newProgram(): Command {
  return addGlobals(new Command('adit'))
    .exitOverride()
    .configureHelp(COMMAND_HELP)
    .helpOption('-h, --help', 'Show this help.')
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
  const given = reader.opts<Partial<Globals>>();
  return {
    globals: { format: 'table', isFormatGiven: given.format !== undefined, cache: true, ...given },
    rest: [...operands, ...unknown, ...args.slice(end)],
  };
}

const workloadsOf = ({ workspace }: Session) =>
  workspace.catalog.workloadIds().filter((id) => !RESERVED_COMMANDS.includes(id));

function workloadEntries(session: Session): Entry[] {
  const { catalog } = session.workspace;
  const builtIns = catalog.builtInWorkloads();
  return workloadsOf(session).map((name) => {
    const builtIn = catalog.isBuiltIn(name) ? builtIns.find(({ id }) => id === name) : undefined;
    const { summary = `See \`adit ${name} --help\`.`, group = 'Your own' } = builtIn ?? {};
    return { name, summary, group };
  });
}

/** Only the command that is asked for is loaded, read and checked. */
export async function buildProgram(session: Session, asked: string | undefined): Promise<Command> {
  const { catalog } = session.workspace;
  const program = newProgram()
    .description('Turns git history and source code into evidence that anyone can recount.')
    .version(REGISTRY.version, '--version', 'Show the version.');
  const workloads = workloadsOf(session);
  for (const name of workloads) {
    if (name === asked) addWorkloadCommand(program, session, await catalog.workload(name));
    else program.command(name);
  }
  const others: Entry[] = [];
  for (const [name, { load, ...entry }] of Object.entries(COMMANDS)) {
    // A user's workload keeps a name that a later command took.
    if (workloads.includes(name)) continue;
    const command = program.command(name).description(entry.summary);
    if (name === asked)
      await (await load())(command.addHelpText('after', ['\nExamples:', ...entry.examples].join('\n  ')), session);
    others.push({ name, ...entry });
  }
  addCatalogCommands(program, session);
  addRunsCommands(program, session);
  const formatHelp = () => {
    const width = widthFor(process.stdout);
    const entries = [...workloadEntries(session), ...others];
    if (asked !== ALL) return overview(program, entries, width);
    const { options } = addRunFlags(new Command(), [], true);
    const runFlags = options.filter(({ helpGroupHeading }) => helpGroupHeading === SHARED_FLAGS);
    return fullHelp(program, entries, runFlags, width);
  };
  return program.configureHelp({ formatHelp });
}

/** The commands that write and test workloads see the files on disk, and so does --working. */
function seesApproved(args: readonly string[]): boolean {
  const [asked = 'help'] = args[0] === 'workloads' && args[1] === 'run' ? args.slice(2) : args;
  const flags = args.slice(0, args.includes('--') ? args.indexOf('--') : undefined);
  const isApart =
    asked.startsWith('-') || ['help', 'completion', 'workloads', 'operations', 'worker', 'mcp'].includes(asked);
  return !isApart && needsApproved(asked) && !flags.includes('--working');
}

/** Runs one command line, and returns its exit status. */
export async function runProgram(args: readonly string[], signal: AbortSignal): Promise<number> {
  const { globals, rest } = readGlobals(args);
  if (rest[0] === 'mcp' && globals.operations)
    throw new AditError('the MCP server does not load your own operations', 'Leave --operations out.');
  const workspace = await Workspace.open({ ...globals, signal, onProgress, onNotice: (text) => tell(`adit: ${text}`) });
  const session = new Session(seesApproved(rest) ? await workspace.approved() : workspace, globals);
  const ids = workloadsOf(session);
  if (rest[0] === 'workloads' && rest[1] === 'run' && ids.includes(rest[2] ?? '')) rest.splice(0, 2);
  const asked = rest[rest[0] === 'help' ? 1 : 0];

  const showsRun = ids.includes(asked ?? '') || (asked === 'runs' && rest[1] === 'show');
  if (RESERVED_COMMANDS.includes(asked ?? '') && !showsRun) checkFormat(globals.format, asked!, BASIC_FORMATS);
  const wantsList = rest.length === 0 || (rest[0] === 'help' && asked === ALL && !ids.includes(ALL));
  await (await buildProgram(session, asked)).parseAsync(wantsList ? ['--help'] : rest, { from: 'user' });
  return session.status;
}
