import { type Command, Option } from 'commander';
import { resolveRequest, runIn } from '../../app/running/run-workload.js';
import { isShipped } from '../../catalog/catalog.js';
import { AditError } from '../../kernel/core/errors.js';
import { holds } from '../../kernel/documents/sentences.js';
import { pipedFormat, viewsFor } from '../../kernel/documents/workload.js';
import { withBytes } from '../../kernel/frames/artifact.js';
import { type CheckedWorkload, repositoryParameters } from '../../kernel/graph/plan.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import { asNumber } from '../../kernel/types/values.js';
import { realPath } from '../../platform/paths.js';
import { eachOption, place, repeatable, SHARED_FLAGS, VERBOSE } from '../globals.js';
import { EXIT, reportError, tell, withProgress } from '../output.js';
import { addParameters, nameTheFlag } from '../parameter-flags.js';
import type { Session } from '../session.js';
import { chooseOutput, showRun } from '../show-run.js';

interface RunFlags {
  readonly each?: readonly string[];
  readonly temporal?: string;
  readonly select?: string;
  readonly out?: string;
  readonly against?: string;
  readonly limit?: readonly string[];
  readonly verbose?: boolean;
  readonly strict?: boolean;
  readonly unqualified?: boolean;
}

export function addRunFlags(command: Command, outputs: string[], isOwn: boolean): Command {
  // Not `choices`, whose error would give no near match.
  const select = Object.assign(new Option('--select <output>', 'The output to show.'), { argChoices: outputs });
  // A workload of a user's may have a parameter of such a name. It keeps the flag, and --verbose serves for both.
  const hasFlag = (name: string) => command.options.some(({ long }) => long === name);
  if (!hasFlag('--verbose')) command.option('-v, --verbose', VERBOSE);
  command.addOption(select).optionsGroup(SHARED_FLAGS);
  if (!hasFlag('--each')) command.addOption(eachOption('Run it in each repository of a YAML list.'));
  if (!hasFlag('--temporal')) command.option('--temporal <host:port>', 'Send the work to a cluster.');
  if (isOwn && !hasFlag('--working'))
    command.option('--working', 'Run a workload of yours as its files are now, not as it was approved.');
  return command
    .option('--out <dir>', 'Also export the run, as a folder that can be verified.', place('--out'))
    .option('--against <run>', 'Show what changed since an earlier run, such as `last`.')
    .option('--limit <[node.]name=n>', 'Lower a limit, such as max_rows or max_time_ms.', repeatable)
    .option('--strict', 'Exit 3 unless the result is complete.')
    .option('--unqualified', 'Run it even if it has not passed its scenarios.');
}

function parseLimits(texts: readonly string[]): Record<string, number> {
  const entries = texts.map((text) => {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (!name) throw new AditError(`--limit: "${text}" is not NAME=N`, 'For example, --limit max_time_ms=5000.');
    return [name.replaceAll('-', '_'), asNumber(value!)];
  });
  return Object.fromEntries(entries);
}

function isHook({ source }: CheckedWorkload, parameters: Record<string, unknown>): boolean {
  return source.value.hook_when !== undefined && parameters[source.value.hook_when] === true;
}

/** A hook that stops commits for anything but a finding gets turned off. So it says what went wrong, and passes. */
async function asHook(status: Promise<number>, debug: boolean): Promise<number> {
  try {
    return (await status) === EXIT.no ? EXIT.no : EXIT.answer;
  } catch (error) {
    if (error instanceof Error && error.name === 'AbortError') throw error;
    reportError(error, debug);
    return EXIT.answer;
  }
}

async function run(session: Session, asked: CheckedWorkload, parameters: Record<string, unknown>, flags: RunFlags) {
  const { workload, request } = await resolveRequest(session.workspace, asked, {
    parameters,
    limits: parseLimits(flags.limit ?? []),
    each: flags.each,
    select: flags.select,
    unqualified: flags.unqualified,
  });
  const { id } = workload.source.value;
  const views = viewsFor(workload.source.value.views, parameters);
  const isPlainPipe = !(process.stdout.isTTY || session.globals.isFormatGiven || flags.select || flags.verbose);
  const format = (isPlainPipe && pipedFormat(views)) || session.globals.format;
  const output = chooseOutput({ id, names: Object.keys(workload.outputs), views }, format, flags.select);
  const compare =
    flags.against === undefined
      ? undefined
      : await (await import('./against.js')).against(session, id, flags.against, parameters);
  const exporter = flags.out === undefined ? undefined : await import('../../evidence/audit/export.js');
  exporter?.checkExportTarget(flags.out!);

  const workspace =
    flags.temporal === undefined ? session.workspace : session.workspace.with({ temporal: flags.temporal });
  const result = await withProgress(() => runIn(workspace, workload, request, { lazyBlobs: !exporter })).catch(
    nameTheFlag,
  );
  exporter?.exportRun(await withBytes(result), flags.out!);
  const { completeness, outputs, output_ports } = result.run;
  const hasNothingToSay = isAnswer(completeness) && !holds(outputs, output_ports[0]!.name);
  if (compare) compare(result, views);
  else if (!(isHook(workload, parameters) && hasNothingToSay && format === 'table'))
    await showRun(format, result, views, output, { isVerbose: flags.verbose === true, repository: workspace.root });

  if (!isAnswer(completeness)) return EXIT.noAnswer;
  if (flags.strict && completeness !== 'complete') {
    tell(`adit: The result is ${completeness}, and --strict accepts only a complete one.`);
    return EXIT.noAnswer;
  }
  return result.failed ? EXIT.no : EXIT.answer;
}

/** Makes a workload a command. Its flags and help all come from its YAML. */
export function addWorkloadCommand(parent: Command, session: Session, workload: CheckedWorkload): void {
  const { id, summary, examples = [] } = workload.source.value;
  const command = parent.command(id).description(summary);
  const readParameters = addParameters(
    command,
    workload.parameters,
    workload.source.value.arguments ?? [],
    session.workspace.root,
    repositoryParameters(workload),
  );
  const shown = examples.length > 0 ? ['\nExamples:', ...examples.map((line) => `  ${line}`)] : [];
  addRunFlags(command, Object.keys(workload.outputs), !isShipped(workload))
    .addHelpText('after', shown.join('\n'))
    .action(async () => {
      const flags: RunFlags = Object.fromEntries(
        Object.entries(command.opts()).filter(([name]) => name === 'verbose' || !(name in workload.parameters)),
      );
      // In many repositories, a path starts at the root of each.
      const parameters = readParameters(flags.each && realPath('.'));
      const status = run(session, workload, parameters, flags);
      session.status = await (isHook(workload, parameters)
        ? asHook(status, command.optsWithGlobals().debug === true)
        : status);
    });
}
