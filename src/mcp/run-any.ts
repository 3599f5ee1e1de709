// The one tool that stands for all the others.
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { Workspace } from '../app/workspace.js';
import { ValueError } from '../kernel/core/errors.js';
import { isObject, type JsonObject } from '../kernel/core/json.js';
import { grouped } from '../kernel/core/words.js';
import { checkFields } from '../kernel/types/values.js';
import { bytesOf, clipText, MOST_BYTES, mostThatFit, USUAL_ROOM } from './bounds.js';
import { type Arguments, callOffer } from './call.js';
import { type Offer, offerOf, offersIn, REPO, rewordingFor } from './offers.js';
import { inputSchema, rewordSchema } from './schemas.js';

/** No workload's id has an underscore. */
export const RUN_ANY = 'run_workload';

const FIELDS = {
  workload: { type: 'text', optional: true, doc: 'Its name.' },
  describe: { type: 'bool', optional: true, doc: 'List its arguments, and do not run it.' },
} as const;

const { properties, ...schema } = inputSchema({ ...FIELDS, ...REPO });
export const RUN_ANY_INPUT = {
  ...schema,
  properties: {
    ...properties,
    arguments: { type: 'object', description: "The workload's, such as paths, select and limit." },
  },
};

function listAnswer(headline: string, output: string, all: readonly JsonObject[]): CallToolResult {
  const within = (count: number): CallToolResult => {
    const rows = all.slice(0, count);
    const caveats = count < all.length ? [`Only ${count} of ${grouped(all.length)} fit in an answer.`] : [];
    const text = [headline, ...rows.map(({ name, ...rest }) => `${name}: ${JSON.stringify(rest)}`), ...caveats].join(
      '\n',
    );
    const completeness = count < all.length ? 'truncated' : 'complete';
    return {
      content: [{ type: 'text', text }],
      structuredContent: { completeness, headline: [headline], caveats, outputs: { [output]: rows } },
    };
  };
  return within(mostThatFit(all.length, (count) => bytesOf(within(count)) <= MOST_BYTES));
}

const descriptionOf = (workspace: Workspace, offer: Offer) =>
  clipText(rewordingFor(workspace, offer)(offer.description), USUAL_ROOM.characters);

function describe(workspace: Workspace, offer: Offer): CallToolResult {
  const { properties, required } = rewordSchema(inputSchema(offer.parameters), rewordingFor(workspace, offer));
  const rows = Object.entries(properties).map(([name, type]) => ({ name, required: required.includes(name), ...type }));
  return listAnswer(descriptionOf(workspace, offer), 'arguments', JSON.parse(JSON.stringify(rows)));
}

export async function runAny(
  workspace: Workspace,
  { arguments: given = {}, ...rest }: Arguments,
): Promise<CallToolResult> {
  const [stray] = Object.keys(rest).filter((name) => !Object.hasOwn(FIELDS, name));
  if (stray !== undefined)
    throw new ValueError([], `unknown argument "${stray}"`, "Put a workload's own under `arguments`.");
  if (!isObject(given)) throw new ValueError(['arguments'], 'expected an object', 'Give each argument under its name.');
  const asked = checkFields(FIELDS, rest) as { workload?: string; describe?: boolean };
  if (asked.workload === undefined) {
    const rows = (await offersIn(workspace)).map((it) => ({
      name: it.name,
      description: descriptionOf(workspace, it),
    }));
    return listAnswer('Give one of these as `workload`. With `describe`, it lists its arguments.', 'workloads', rows);
  }
  const offer = await offerOf(workspace, asked.workload);
  const { repo, ...args } = given;
  return asked.describe ? describe(workspace, offer) : callOffer(workspace, offer, args);
}
