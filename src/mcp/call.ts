import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { typedPath } from '../app/places/typed-paths.js';
import { runIn } from '../app/running/run-workload.js';
import type { Workspace } from '../app/workspace.js';
import { AditError, messageOf, ValueError } from '../kernel/core/errors.js';
import { mapValues, own } from '../kernel/core/json.js';
import { lookUp } from '../kernel/core/near-match.js';
import { viewsFor } from '../kernel/documents/workload.js';
import { columnNames } from '../kernel/frames/artifact.js';
import type { CheckedWorkload } from '../kernel/graph/plan.js';
import { checkFields, checkValue } from '../kernel/types/values.js';
import { errorAnswer, runAnswer } from './answers.js';
import { callFrontier } from './frontier.js';
import { type Offer, offered, ROWS, rewordingFor, usualOutput, viewing } from './offers.js';
import type { Reword } from './rewording.js';

export type Arguments = Readonly<Record<string, unknown>>;

export function explain(error: unknown): string {
  const where =
    error instanceof ValueError && error.pointer.length > 0
      ? `${error.pointer.filter((it) => it !== 'parameters').join('.')}: `
      : '';
  return [where + messageOf(error), (error instanceof AditError && error.hint) || []].flat().join('. ');
}

const cutsByDefault = ({ parameters }: CheckedWorkload) => typeof own(parameters, 'top')?.default === 'number';

async function callWorkload(workspace: Workspace, workload: CheckedWorkload, args: Arguments, reword: Reword) {
  const { select, limit, ...given } = args;
  const view = checkFields(viewing(workload), { select, limit }) as { select?: string; limit?: number };
  const parameters = mapValues(given, (value, key) => {
    const type = lookUp(offered(workload), key, 'argument', [key]);
    const checked = checkValue(type, type.type === 'list' && typeof value === 'string' ? [value] : value, [key]);
    const fromRoot = (path: unknown) => typedPath(workspace.root, path as string, workspace.root);
    if (type.type === 'list' && type.of.type === 'path') return (checked as string[]).map(fromRoot);
    return type.type === 'path' ? fromRoot(checked) : checked;
  });
  // Otherwise the workload's own limit would drop rows first.
  if (view.limit && cutsByDefault(workload)) parameters.top ??= view.limit;
  const { run, outputs } = await runIn(workspace, workload.identity.id, { parameters }, { lazyBlobs: true });

  const views = viewsFor(workload.source.value.views, run.parameters);
  const output = view.select ?? views?.show ?? usualOutput(workload);
  const columns = columnNames(outputs[output]);
  return runAnswer({ run, views, output, columns, most: view.limit ?? ROWS, reader: 'agent' }, reword);
}

/** Bad arguments and failed runs are results, so that the model reads why and can try again. */
export async function callOffer(workspace: Workspace, offer: Offer, args: Arguments): Promise<CallToolResult> {
  const reword = rewordingFor(workspace, offer);
  try {
    return await (offer.workload
      ? callWorkload(workspace, offer.workload, args, reword)
      : callFrontier(workspace, args, reword));
  } catch (error) {
    return errorAnswer(reword(explain(error)));
  }
}
