import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import type { Workspace } from '../app/workspace.js';
import { outputTypes } from '../kernel/graph/plan.js';
import { bytesOf, clipText } from './bounds.js';
import { type Offer, offersIn, rewordingFor, usualOutput } from './offers.js';
import { RUN_ANY, RUN_ANY_INPUT } from './run-any.js';
import {
  dataSchema,
  FRONTIER_ANSWER_SCHEMA,
  inputSchema,
  rewordSchema,
  runAnswerSchema,
  SHORT_ANSWER_SCHEMA,
} from './schemas.js';

export type ToolSet = 'usual' | 'all';

/** What an agent needs most while it changes code, in that order. */
const USUAL = ['check', 'impact', 'hotspots', 'tests', 'review', 'sql', 'symbols', 'why'];

/** A client gives its model the whole list before the first question. */
const MOST_LISTED_BYTES = 15_800;
const LONGEST_NAMES = 600;

const READ_ONLY = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };

function outputSchemaOf({ workload }: Offer): Tool['outputSchema'] {
  if (!workload) return FRONTIER_ANSWER_SCHEMA;
  // The other outputs' schemas would fill a client's context.
  const shown = usualOutput(workload);
  return runAnswerSchema({ [shown]: dataSchema(outputTypes(workload.outputs, workload.nodes)[shown]!) });
}

function toolOf(workspace: Workspace, offer: Offer, set: ToolSet): Tool {
  const tool = {
    name: offer.name,
    description: offer.description,
    inputSchema: inputSchema(offer.parameters),
    outputSchema: set === 'all' ? outputSchemaOf(offer) : SHORT_ANSWER_SCHEMA,
    annotations: READ_ONLY,
  };
  return rewordSchema(tool, rewordingFor(workspace, offer));
}

function withRunAny(tools: readonly Tool[], offers: readonly Offer[]): Tool[] {
  const others = offers.map(({ name }) => name).filter((name) => !tools.some((tool) => tool.name === name));
  const description = [
    'Run any workload by name. With no name, it lists them all, and with describe, what one takes.',
    ...(others.length > 0 ? [`Those with no tool of their own: ${clipText(others.join(', '), LONGEST_NAMES)}.`] : []),
  ].join(' ');
  return [
    ...tools,
    {
      name: RUN_ANY,
      description,
      inputSchema: RUN_ANY_INPUT,
      outputSchema: SHORT_ANSWER_SCHEMA,
      annotations: READ_ONLY,
    },
  ];
}

export async function listTools(workspace: Workspace, set: ToolSet): Promise<Tool[]> {
  const offers = await offersIn(workspace);
  const listed = set === 'all' ? offers : USUAL.flatMap((name) => offers.filter((offer) => offer.name === name));
  const tools = listed.map((offer) => toolOf(workspace, offer, set));
  while (set === 'usual' && bytesOf(withRunAny(tools, offers)) > MOST_LISTED_BYTES) tools.pop();
  return withRunAny(tools, offers);
}
