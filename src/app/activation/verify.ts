// `runs verify` for cursors, transitions, proposals and activations. Each is checked with all that it was made from.
import { shortId } from '../../kernel/core/digest.js';
import { own, sameJson } from '../../kernel/core/json.js';
import type { Activation, Cursor, Proposal, Transition } from '../../kernel/documents/kept/activation.schema.js';
import type { Commit } from '../../kernel/documents/kept/staging.schema.js';
import type { Verification } from '../api.js';
import { kept } from '../kept/kept.js';
import type { Workspace } from '../workspace.js';
import { readCursor, readProposal, readTransition } from './cursor.js';

export type VerifyRun = (workspace: Workspace, id: string, options: { replay?: boolean }) => Promise<Verification>;

const unless = (holds: boolean, problem: string) => (holds ? [] : [problem]);

/** It may watch more refs than its transition did. */
export async function checkCursor(workspace: Workspace, { after, state }: Cursor): Promise<string[]> {
  if (after === null) return [];
  const ended = (await readTransition(workspace, after)).state;
  const refs = Object.fromEntries(Object.keys(ended.refs).map((name) => [name, own(state.refs, name) ?? null]));
  return unless(sameJson({ ...state, refs }, ended), `is not where the transition ${shortId(after)} ended`);
}

export async function checkTransition(workspace: Workspace, { cursor, state, events }: Transition): Promise<string[]> {
  const start = await readCursor(workspace, cursor);
  const [before, after] = [start.state, state].map(({ head, refs }) => ({ HEAD: head, ...refs }));
  const moved = Object.entries(after!).filter(([ref, commit]) => own(before, ref) !== commit);
  const told = events.filter((event) => event.class.startsWith('ref.')).map(({ ref, commit }) => [ref, commit]);
  return [
    ...(await checkCursor(workspace, start)),
    ...unless(
      sameJson(Object.fromEntries(moved), Object.fromEntries(told)),
      'does not tell of just the refs that moved',
    ),
  ];
}

export async function checkProposal(workspace: Workspace, proposal: Proposal): Promise<string[]> {
  const transition = await readTransition(workspace, proposal.transition);
  const { head, refs } = transition.state;
  const { rev = head } = proposal.subject;
  const commit = proposal.approved_in && (await kept<Commit>(workspace, proposal.approved_in, 'adit.commit.v1'));
  return [
    ...(await checkTransition(workspace, transition)),
    ...unless([head, ...Object.values(refs)].includes(rev as string), 'names a commit that its transition does not'),
    ...unless(!commit || Object.hasOwn(commit.grounds, proposal.workload), 'names a workload that was not approved'),
  ];
}

/** Its run may have been forgotten since, which is no fault of the activation. */
export async function checkActivation(
  workspace: Workspace,
  activation: Activation,
  verifyRun: VerifyRun,
): Promise<string[]> {
  const proposal = await readProposal(workspace, activation.proposal);
  const problems = await checkProposal(workspace, proposal);
  const run = activation.run_id && (await (await workspace.requireStore()).readRun(activation.run_id))?.run;
  if (!run) return problems;
  const asked = Object.entries(proposal.subject);
  const isAsked =
    run.workload.semantic_digest === proposal.workload_digest &&
    asked.every(([name, value]) => sameJson(run.parameters[name] ?? null, value));
  const ofRun = (await verifyRun(workspace, run.run_id, {})).problems;
  return [
    ...problems,
    ...unless(isAsked, 'cites a run that its proposal did not ask for'),
    ...ofRun.map(({ file, problem }) => `cites a run whose ${file} ${problem}`),
  ];
}
