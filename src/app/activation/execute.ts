// Does the work of one proposal. Nothing here records a test, so an activation never qualifies anything.

import { runSuite } from '../../catalog/qualify/run-suite.js';
import { readSuite } from '../../catalog/suites.js';
import { withId } from '../../kernel/core/digest.js';
import { messageOf } from '../../kernel/core/errors.js';
import { counted, grouped } from '../../kernel/core/words.js';
import { withNumbers } from '../../kernel/documents/floats.js';
import type { Activation, Proposal } from '../../kernel/documents/kept/activation.schema.js';
import type { RunDocument } from '../../kernel/documents/run.js';
import type { Views } from '../../kernel/documents/workload.js';
import { REVISION } from '../../kernel/graph/wiring.js';
import { withDeadline } from '../../kernel/runtime/deadline.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import { Refusal } from '../../kernel/types/refusal.js';
import { caveats } from '../../present/answer/caveats.js';
import { headlineOf } from '../../present/answer/wording.js';
import { isAdmitted, planIn, runPlanned } from '../running/run-workload.js';
import { standingOf } from '../workloads/standing.js';
import { benchFor } from '../workloads/test-catalog.js';
import type { Workspace } from '../workspace.js';
import { readTransition } from './cursor.js';
import { asksAboutFiles } from './triggers.js';

type Result = Pick<Activation, 'outcome' | 'detail'> & Partial<Pick<Activation, 'run_id' | 'test'>>;

const OUTCOMES = { EQUAL: 'answered', DIFFERENT: 'failed', INCONCLUSIVE: 'no_answer' } as const;

const refused = (why: string): Result => ({ outcome: 'refused', detail: `Not run: ${why}.` });

async function runScenarios(workspace: Workspace, id: string): Promise<Result> {
  const suite = await readSuite(workspace.catalog, id);
  const { verdict, scenarios, binding_id, qualification_id } = await runSuite(suite, benchFor(workspace, false));
  const others = scenarios.filter((it) => it.verdict !== 'EQUAL').map(({ name }) => name);
  const tally = `${scenarios.length - others.length} of ${counted(scenarios.length, 'scenario')} equal`;
  return {
    outcome: OUTCOMES[verdict],
    detail: `${tally}${others.length > 0 ? `, but not ${others.join(', ')}` : ''}.`,
    test: { binding_id, result_id: qualification_id },
  };
}

/** For a workload that has no words of its own. */
function rowCountOf(run: RunDocument): string {
  const { name } = run.output_ports[0]!;
  const rows = run.outputs[name];
  return Array.isArray(rows) ? `${counted(rows.length, 'row')} of ${name}.` : 'Done.';
}

function answerOf(run: RunDocument, views: Views | undefined): string {
  if (!isAnswer(run.completeness)) return caveats(run)[0] ?? 'No answer.';
  const answer = headlineOf({ run: withNumbers(run), views, reader: 'hurried' }).join(' ') || rowCountOf(run);
  return run.completeness === 'complete' ? answer : `${answer} The result is ${run.completeness}.`;
}

/** Why a workload may not run. One that adit has changed under may, if its scenarios still pass. */
async function unfitness(workspace: Workspace, id: string): Promise<string | undefined> {
  if (await isAdmitted(workspace, await workspace.catalog.workload(id))) return undefined;
  const { state, why } = await standingOf(workspace, id);
  const mayPass = state === 'stale' || state === 'untested';
  if (mayPass && (await runScenarios(workspace, id)).outcome === 'answered') return undefined;
  return `it is not qualified (${state}): ${why}`;
}

async function runWorkload(workspace: Workspace, proposal: Proposal): Promise<Result> {
  const { workload: id, parameters, subject, limits } = proposal;
  const unfit = await unfitness(workspace, id);
  if (unfit) return refused(unfit);
  const workload = await workspace.catalog.workload(id);
  const planned = await planIn(workspace, workload, { supplied: { ...parameters, ...subject }, limits });
  const needsChange = workload.parameters.base?.callerOnly && !asksAboutFiles(workload, planned.plan.parameters);
  const lacksChange = needsChange && !subject.base && !subject.staged;
  if (lacksChange && planned.plan.nodes.some((it) => it.operation.contract.seesWorkTree?.(it.parameters as never)))
    return refused('it reviews a change, and there is no earlier commit to compare with');
  const { head } = (await readTransition(workspace, proposal.transition)).state;
  const isAtHead = Object.entries(subject).every(([name, value]) => name === REVISION && value === head);
  const { run, failed } = await runPlanned(
    workspace,
    { ...planned, given: Object.keys(isAtHead ? parameters : { ...parameters, ...subject }) },
    { qualification: 'qualified', lazyBlobs: true, woken: isAtHead ? 'at_head' : 'elsewhere' },
  );
  const outcome = !isAnswer(run.completeness) ? 'no_answer' : failed ? 'failed' : 'answered';
  return { outcome, detail: answerOf(run, workload.source.value.views), run_id: run.run_id };
}

async function resultOf(workspace: Workspace, proposal: Proposal): Promise<Result> {
  if (proposal.objection !== null) return refused(proposal.objection);
  const { signal } = workspace.options;
  try {
    return await withDeadline(proposal.max_time_ms, [signal], (bounded) => {
      const within = workspace.with({ signal: bounded });
      return proposal.scenarios ? runScenarios(within, proposal.workload) : runWorkload(within, proposal);
    });
  } catch (error) {
    // Work that was interrupted is not done, and is replayed.
    signal?.throwIfAborted();
    const budget = `it passed its budget of ${grouped(proposal.max_time_ms)} ms`;
    return { outcome: 'no_answer', detail: `No answer: ${error instanceof Refusal ? budget : messageOf(error)}.` };
  }
}

/** The workspace is the approved one that the proposal was made in. */
export async function execute(workspace: Workspace, proposal: Proposal): Promise<Activation> {
  const result = { run_id: null, test: null, ...(await resultOf(workspace, proposal)) };
  return withId('activation_id', { schema: 'adit.activation.v1', proposal: proposal.proposal_id, ...result } as const);
}
