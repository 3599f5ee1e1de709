import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import { frontierIn } from '../app/frontier.js';
import { FRONTIER_OPTIONS } from '../app/frontier-options.js';
import { typedPath } from '../app/places.js';
import { isAdmitted, runIn } from '../app/run-workload.js';
import type { Workspace } from '../app/workspace.js';
import { isAnswer } from '../contracts/completeness.js';
import { idOf } from '../contracts/frontier.js';
import type { Parameters } from '../contracts/operation.js';
import { checkFields, checkValue } from '../contracts/values.js';
import { AditError } from '../core/errors.js';
import { type JsonObject, mapValues, own } from '../core/json.js';
import { lookUp } from '../core/near-match.js';
import { columnNames } from '../frames/artifact.js';
import { resultOf } from '../frontier/citations.js';
import { type CheckedWorkload, outputTypes } from '../graph/plan.js';
import { renderFrontier, renderRun } from '../render/render.js';
import { caveats } from '../render/run-page.js';
import { artifactUri, documentUri, resultUri } from './resources.js';
import { dataSchema, inputSchema, objectOf } from './schemas.js';

type Arguments = Readonly<Record<string, unknown>>;

const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
const TEXT = { type: 'string' };
const ROWS = 20;

const REPO = {
  repo: { type: 'text', optional: true, doc: "A repository under the server's roots. Default: the first." },
} as const;

/** Named after global flags, which no workload's parameter can be. */
const viewing = (outputs: readonly string[]) =>
  ({
    select: { type: 'choice', of: outputs, optional: true, doc: 'The output to give.' },
    limit: {
      type: 'int',
      min: 1,
      max: 500,
      optional: true,
      default: ROWS,
      doc: 'The most rows to give. The rest are a resource.',
    },
  }) as const;

/** Whatever would run or write something is not offered. */
const offered = ({ parameters }: CheckedWorkload): Parameters =>
  Object.fromEntries(Object.entries(parameters).filter(([, type]) => !type.consent));

const shownBy = ({ source, outputs }: CheckedWorkload) => source.value.views?.show ?? Object.keys(outputs)[0]!;

function workloadTool(workload: CheckedWorkload): Tool {
  const types = outputTypes(workload.outputs, workload.nodes);
  const shown = shownBy(workload);
  return {
    name: workload.identity.id,
    description: workload.source.value.summary,
    inputSchema: inputSchema({ ...offered(workload), ...REPO, ...viewing(Object.keys(types)) }),
    outputSchema: objectOf(
      {
        run_id: TEXT,
        completeness: TEXT,
        result_ids: { type: 'array', items: TEXT },
        caveats: { type: 'array', items: TEXT },
        rows_left_out: { type: 'integer' },
        // The others are for `select`, and their schemas would fill a client's context.
        outputs: objectOf({ [shown]: dataSchema(types[shown]!) }),
        resources: objectOf({ artifact: TEXT, result: TEXT }),
      },
      ['run_id', 'completeness', 'result_ids', 'caveats', 'outputs'],
    ),
    annotations: READ_ONLY,
  };
}

const FRONTIER_TOOL: Tool = {
  name: 'frontier',
  description:
    'List the open work in a repository. With next, give the evidence and source that it takes to act on the best of it.',
  inputSchema: inputSchema({ ...FRONTIER_OPTIONS, ...REPO }),
  outputSchema: objectOf(
    {
      frontier_id: TEXT,
      assessment: TEXT,
      completeness: TEXT,
      result_ids: { type: 'array', items: TEXT },
      answer: TEXT,
      resource: TEXT,
    },
    ['frontier_id', 'assessment', 'completeness', 'result_ids', 'answer'],
  ),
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
  // A name could otherwise be that of any file.
  for (const name of [args.against, args.from])
    if (name !== undefined && !/^(last|(blake3:)?[0-9a-f]{12,64})$/.test(String(name)))
      throw new AditError(`"${name}" is no frontier's id`, 'Give an id, or "last".');
  const found = await frontierIn(workspace, args);
  const { frontier, surface, delta, decision } = found;
  const answer = renderFrontier(found, 'table', {});
  const cited =
    surface?.items.map(({ citation }) => citation) ??
    frontier.rows.slice(0, ROWS).map(({ citations }) => citations[0]!);
  const structuredContent = {
    frontier_id: frontier.frontier_id,
    assessment: frontier.assessment,
    completeness: frontier.gaps.length > 0 ? 'partial' : 'complete',
    result_ids: [...new Set([frontier.attention_result, ...cited.flatMap(({ result_id }) => result_id ?? [])])],
    answer,
    resource: documentUri(idOf(surface ?? delta ?? decision ?? frontier)),
  };
  return { content: [{ type: 'text', text: answer + trailer(structuredContent) }], structuredContent };
}

/** For a client that shows a model only the text. */
const trailer = ({ completeness, result_ids }: { completeness: string; result_ids: readonly string[] }) =>
  `Completeness: ${completeness}. Results: ${result_ids.join(' ')}\n`;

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
  // Else the workload's own cut would come first.
  if (view.limit && own(workload.parameters, 'top')) parameters.top ??= view.limit;
  const { run, outputs } = await runIn(workspace, name, { parameters }, true);

  const [output, most] = [view.select ?? shownBy(workload), view.limit ?? ROWS];
  const value = own(run.outputs, output);
  const rows = Array.isArray(value) ? (value as JsonObject[]) : undefined;
  const { node, port } = workload.outputs[output]!;
  const artifact = run.nodes.find(({ id }) => id === node)?.outputs?.[port];
  const result = resultOf(run, output)!;
  const structuredContent = {
    run_id: run.run_id,
    completeness: run.completeness,
    result_ids: [result],
    finding: run.finding,
    caveats: caveats(run),
    rows_left_out: Math.max(0, (rows?.length ?? 0) - most),
    outputs: value ? { [output]: rows?.slice(0, most) ?? value } : {},
    resources: {
      result: resultUri(run.run_id, result),
      ...(artifact && { artifact: artifactUri(run.run_id, artifact) }),
    },
  };
  const { views } = workload.source.value;
  const isAnswered = isAnswer(run.completeness);
  const text = isAnswered
    ? renderRun({ run, views, output, columns: columnNames(outputs[output]), most }, 'table', {})
    : `${caveats(run).join('\n')}\n`;
  const rest = structuredContent.rows_left_out > 0 ? `All rows: ${structuredContent.resources.artifact}\n` : '';
  return {
    content: [{ type: 'text', text: text + rest + trailer(structuredContent) }],
    structuredContent,
    isError: !isAnswered,
  };
}
