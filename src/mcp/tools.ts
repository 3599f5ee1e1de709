import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import { frontierIn } from '../app/frontier/frontier.js';
import { FRONTIER_OPTIONS } from '../app/frontier/options.js';
import { typedPath } from '../app/places.js';
import { isAdmitted, runIn } from '../app/run-workload.js';
import type { Workspace } from '../app/workspace.js';
import { AditError } from '../kernel/core/errors.js';
import { mapValues, own } from '../kernel/core/json.js';
import { lookUp } from '../kernel/core/near-match.js';
import { viewsFor } from '../kernel/documents/workload.js';
import { columnNames } from '../kernel/frames/artifact.js';
import { type CheckedWorkload, outputTypes } from '../kernel/graph/plan.js';
import type { Parameters } from '../kernel/types/operation.js';
import { checkFields, checkValue } from '../kernel/types/values.js';
import { FRONTIER_ANSWER_SCHEMA, frontierAnswer, ROWS, runAnswer, runAnswerSchema } from './answers.js';
import { dataSchema, inputSchema } from './schemas.js';

type Arguments = Readonly<Record<string, unknown>>;

const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };

const REPO = {
  repo: { type: 'text', optional: true, doc: "A repository under the server's roots. Default: the first." },
} as const;

/** These are named after global flags, so they cannot clash with a workload's parameters. */
const viewing = (outputs: readonly string[]) =>
  ({
    select: { type: 'choice', of: outputs, optional: true, doc: 'The output to give.' },
    limit: {
      type: 'int',
      min: 1,
      max: 500,
      optional: true,
      default: ROWS,
      doc: 'The most rows to give.',
    },
  }) as const;

/** Parameters that would run commands or write files are not offered. */
const offered = ({ parameters }: CheckedWorkload): Parameters =>
  Object.fromEntries(Object.entries(parameters).filter(([, type]) => !type.consent));

const shownBy = ({ source, outputs }: CheckedWorkload) => source.value.views?.show ?? Object.keys(outputs)[0]!;

const cutsByDefault = ({ parameters }: CheckedWorkload) => typeof own(parameters, 'top')?.default === 'number';

function workloadTool(workload: CheckedWorkload): Tool {
  const types = outputTypes(workload.outputs, workload.nodes);
  const shown = shownBy(workload);
  return {
    name: workload.identity.id,
    description: workload.source.value.summary,
    inputSchema: inputSchema({ ...offered(workload), ...REPO, ...viewing(Object.keys(types)) }),
    // The other outputs' schemas would fill a client's context.
    outputSchema: runAnswerSchema({ [shown]: dataSchema(types[shown]!) }),
    annotations: READ_ONLY,
  };
}

const FRONTIER_TOOL: Tool = {
  name: 'frontier',
  description:
    'List the open work in a repository. With next, also give the evidence and source for the most urgent work.',
  inputSchema: inputSchema({ ...FRONTIER_OPTIONS, ...REPO }),
  outputSchema: FRONTIER_ANSWER_SCHEMA,
  annotations: READ_ONLY,
};

export async function listTools(workspace: Workspace): Promise<Tool[]> {
  const tools = [FRONTIER_TOOL];
  for (const id of workspace.catalog.workloadIds()) {
    try {
      const workload = await workspace.catalog.workload(id);
      if (await isAdmitted(workspace, workload)) tools.push(workloadTool(workload));
    } catch (error) {
      // `attention` says what is wrong with it.
      if (!(error instanceof AditError)) throw error;
    }
  }
  return tools;
}

async function callFrontier(workspace: Workspace, args: Arguments): Promise<CallToolResult> {
  // Any other name would be read as a path, which could lead to any file.
  for (const name of [args.against, args.from])
    if (name !== undefined && !/^(last|(blake3:)?[0-9a-f]{12,64})$/.test(String(name)))
      throw new AditError(`"${name}" is not the id of a frontier`, 'Give an id, or "last".');
  return frontierAnswer(await frontierIn(workspace, args));
}

export async function callTool(workspace: Workspace, name: string, args: Arguments): Promise<CallToolResult> {
  if (name === FRONTIER_TOOL.name) return callFrontier(workspace, args);
  const workload = await workspace.catalog.workload(name);
  const { select, limit, ...given } = args;
  const view = checkFields(viewing(Object.keys(workload.outputs)), { select, limit }) as {
    select?: string;
    limit?: number;
  };
  const parameters = mapValues(given, (value, key) => {
    const type = lookUp(offered(workload), key, 'argument', [key]);
    const checked = checkValue(type, type.type === 'list' && typeof value === 'string' ? [value] : value, [key]);
    const fromRoot = (path: unknown) => typedPath(workspace.root, path as string, workspace.root);
    if (type.type === 'list' && type.of.type === 'path') return (checked as string[]).map(fromRoot);
    return type.type === 'path' ? fromRoot(checked) : checked;
  });
  // Otherwise the workload's own limit would drop rows first.
  if (view.limit && cutsByDefault(workload)) parameters.top ??= view.limit;
  const { run, outputs } = await runIn(workspace, name, { parameters }, true);

  const views = viewsFor(workload.source.value.views, run.parameters);
  const output = view.select ?? views?.show ?? shownBy(workload);
  return runAnswer({
    run,
    views,
    output,
    columns: columnNames(outputs[output]),
    most: view.limit ?? ROWS,
    reader: 'agent',
  });
}
