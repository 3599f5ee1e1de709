import { digestJson, withId } from '../../kernel/core/digest.js';
import { sameJson } from '../../kernel/core/json.js';
import type { Aside, Frontier, FrontierDelta, FrontierRow, Progression } from '../../kernel/documents/frontier.js';

/** An omission names the first of its files. One that was there when the row was found does not hold the row's. */
function mayHide({ subject, omissions }: Aside, { kind, places }: FrontierRow, source: Frontier): boolean {
  if (!omissions) return true;
  if (kind !== 'finding') return false;
  const earlier = source.gaps.flatMap((gap) => (gap.subject === subject && gap.omissions) || []);
  return omissions.some((omission) => {
    const { subject_id: first, omitted_count } = omission;
    if (earlier.some((it) => sameJson(it, omission))) return false;
    if (first === null || places.length === 0) return true;
    return places.some(({ path }) => path === first || (omitted_count > 1 && path > first));
  });
}

const isOfRun = ({ work_id, subject }: FrontierRow) => work_id === digestJson(['run', subject]);

export function compareFrontiers(source: Frontier, target: Frontier): FrontierDelta {
  const [before, after] = [source, target].map(({ rows }) => new Map(rows.map((row) => [row.work_id, row.row_id])));
  const asides = [...target.gaps, ...target.excluded];
  const attended = target.rows.filter(({ kind }) => kind === 'attention').map(({ subject }) => subject);
  // A subject that waits for a test has no deltas to show, and a question that was not asked again has no findings.
  const isUnseen = (row: FrontierRow, { subject, kind, scope } = row) =>
    asides.some((aside) => aside.subject === subject && mayHide(aside, row, source)) ||
    (kind === 'finding' && target.sources.every((it) => it.scope !== scope)) ||
    (kind === 'delta' && target.rows.some((it) => it.subject === subject && it.actions[0]!.action === 'RETEST')) ||
    // A workload has one row of attention, so a new one may stand in front of a stale run.
    (target.unrun !== undefined && isOfRun(row) && attended.includes(subject));
  const as = (change: Progression, { work_id, summary }: FrontierRow) => ({ change, work_id, summary });
  const changed = target.rows.filter(({ work_id, row_id }) => before!.get(work_id) !== row_id);
  return withId('frontier_delta_id', {
    schema: 'adit.frontier-delta.v1',
    source: source.frontier_id,
    target: target.frontier_id,
    assessment: target.assessment,
    changes: [
      ...source.rows
        .filter(({ work_id }) => !after!.has(work_id))
        .map((row) => as(isUnseen(row) ? 'unknown' : 'resolved', row)),
      ...changed.map((row) => as(before!.has(row.work_id) ? 'updated' : 'introduced', row)),
    ],
    unchanged: target.rows.length - changed.length,
  });
}
