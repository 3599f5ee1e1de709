import { withId } from '../../kernel/core/digest.js';
import { own } from '../../kernel/core/json.js';
import { compareUtf8 } from '../../kernel/core/order.js';
import type { Aside, Frontier, FrontierRow } from '../../kernel/documents/frontier.js';
import type { RunDocument } from '../../kernel/documents/run.js';
import type { Attention, LatestRun, Scenario, Unrun } from './attention-rows.js';
import { type Archive, cite, resultOf, rowsOf } from './citations.js';
import { gapsOf } from './gaps.js';
import { Derivation, type Draft } from './rows.js';

/** Repeating a built-in's run that found nothing comes after all real work. */
const IDLE_RETEST = 10;

/** The rows of one ranked output keep their order, and come after any others that they tie with. */
const placeOf = ({ rank }: FrontierRow) => rank ?? -1;

export const inWorkOrder = (a: FrontierRow, b: FrontierRow) =>
  b.priority - a.priority || a.cost - b.cost || placeOf(a) - placeOf(b) || compareUtf8(a.work_id, b.work_id);

/** A built-in's stale run is only as urgent as the findings that wait for it. */
function priorityOf({ subject, about, priority }: Attention, runs: readonly LatestRun[], findings: readonly Draft[]) {
  if (about !== 'run' || !runs.some((it) => it.subject === subject && it.built_in)) return priority;
  const waiting = findings.filter((it) => it.subject === subject && it.blockers.length > 0);
  return waiting.reduce((most, it) => Math.max(most, it.priority + 1), IDLE_RETEST);
}

/**
 * A pure function of one run of `attention`, what that cites, what the workloads declare to be work, and what a refresh
 * could not run. A stored frontier must derive as it did, so each newer rule rests on something that older runs lack.
 */
export async function deriveFrontier(
  attention: RunDocument,
  { work, failed }: Pick<Frontier, 'work' | 'failed'>,
  archive: Archive,
): Promise<Frontier> {
  const derivation = new Derivation(attention, archive);
  const rowsOfAttention = rowsOf<Attention>(attention, 'attention').map((row, index) => ({
    ...row,
    citation: cite(attention, 'attention', index),
  }));
  const excluded: Aside[] = rowsOfAttention
    .filter(({ readiness }) => readiness === 'excluded')
    .map(({ subject, reason, citation }) => ({ subject, reason, citation }));
  const isWanted = ({ subject }: { subject: string }) => excluded.every((it) => it.subject !== subject);
  const counted = rowsOf<LatestRun>(attention, 'runs').filter(isWanted);
  const unrun = own(attention.outputs, 'unrun') && rowsOf<Unrun>(attention, 'unrun').filter(isWanted);
  const gaps = await gapsOf(attention, { counted, unrun, failed }, archive);

  const findings: Draft[] = [];
  const runs = counted.filter(({ subject }) => own(work, subject));
  for (const latest of runs) {
    for (const declared of own(work, latest.subject)!) {
      for (const finding of await derivation.fromFindings(latest, declared)) findings.push(finding);
      gaps.push(...(await derivation.cutFindings(latest, declared)));
    }
  }
  const drafts: Draft[] = [];
  for (const row of rowsOfAttention.filter(({ readiness }) => readiness === 'ready'))
    drafts.push(await derivation.fromAttention({ ...row, priority: priorityOf(row, counted, findings) }, row.citation));
  for (const scenario of rowsOf<Scenario>(attention, 'scenarios').filter(isWanted))
    if (!scenario.required && scenario.verdict === 'DIFFERENT') drafts.push(await derivation.fromScenario(scenario));

  // Of two runs that found the same, the latest comes first and speaks for both.
  const sealed = await Promise.all([...drafts, ...findings].map((draft) => derivation.seal(draft)));
  const rows = [...new Map(sealed.toReversed().map((row) => [row.work_id, row])).values()].sort(inWorkOrder);
  const assessment = rows.length > 0 ? 'open' : gaps.length > 0 ? 'inconclusive' : 'converged';
  return withId('frontier_id', {
    schema: 'adit.frontier.v1',
    attention: attention.run_id,
    attention_result: resultOf(attention, 'attention')!,
    work,
    sources: runs.map(({ scope, command }) => ({ scope, command })),
    ...(unrun && { unrun: unrun.map(({ command }) => command) }),
    ...(failed && { failed }),
    assessment,
    rows,
    gaps,
    excluded,
  });
}
