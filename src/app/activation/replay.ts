// `runs verify --replay` for a transition or an activation. Each gives what differs, or why it cannot be made again.
import { AditError } from '../../kernel/core/errors.js';
import { sameJson } from '../../kernel/core/json.js';
import type { Activation, Proposal, Transition } from '../../kernel/documents/kept/activation.schema.js';
import type { Commit } from '../../kernel/documents/kept/staging.schema.js';
import { Refusal } from '../../kernel/types/refusal.js';
import { filesOf } from '../admission/area.js';
import { kept } from '../kept/kept.js';
import { frozenCopy } from '../staging/stage.js';
import type { Workspace } from '../workspace.js';
import { readCursor, readProposal } from './cursor.js';
import { execute } from './execute.js';
import { observerOf } from './transitions.js';
import type { VerifyRun } from './verify.js';

function whyNot(error: unknown): string {
  if (error instanceof AditError || error instanceof Refusal) return error.message;
  throw error;
}

export async function replayTransition(workspace: Workspace, transition: Transition): Promise<string[] | string> {
  const before = (await readCursor(workspace, transition.cursor)).state;
  const again = await observerOf(workspace)
    .then((observer) => observer.between(before, transition.state))
    .catch(whyNot);
  if (typeof again === 'string') return again;
  if (!sameJson(again.omissions, transition.omissions)) return 'the repository has more or less of the history now';
  return sameJson(again.events, transition.events) ? [] : ['has other events than the repository gives'];
}

/** With the workloads that were HEAD then. */
async function asApproved(workspace: Workspace, { approved_in }: Proposal): Promise<Workspace> {
  if (approved_in === null) return workspace;
  const commit = await kept<Commit>(workspace, approved_in, 'adit.commit.v1');
  return workspace.with({
    copies: { approved: filesOf(workspace, await frozenCopy(workspace, commit.snapshot)), commit },
  });
}

export async function replayActivation(
  caller: Workspace,
  activation: Activation,
  verifyRun: VerifyRun,
): Promise<string[] | string> {
  const { run_id, test } = activation;
  if (run_id === null && test === null) return 'it gave no result';
  const proposal = await readProposal(caller, activation.proposal);
  const workspace = (await asApproved(caller, proposal)).with({ cache: false });
  if (run_id !== null && (await (await workspace.requireStore()).readRun(run_id))) {
    const { verdict, problems } = await verifyRun(workspace, run_id, { replay: true });
    if (verdict === 'inconclusive') return problems[0]!.problem.replace(/^is not possible: /, '');
    return problems.map(({ file, problem }) => `cites a run whose ${file} ${problem}`);
  }
  const again = await execute(workspace, proposal);
  if (again.activation_id === activation.activation_id) return [];
  if (test === null) return 'its run has been forgotten, and the code, the config or the repository gives another now';
  if (again.test?.binding_id !== test.binding_id) return 'the code under its scenarios has changed since';
  return ['has another result than its scenarios give'];
}
