import { withId } from '../../kernel/core/digest.js';
import type { Frontier, FrontierDelta, FrontierRow, Progression } from '../../kernel/documents/frontier.js';

export function compareFrontiers(source: Frontier, target: Frontier): FrontierDelta {
  const [before, after] = [source, target].map(({ rows }) => new Map(rows.map((row) => [row.work_id, row.row_id])));
  const unseen = new Set([...target.gaps, ...target.excluded].map(({ subject }) => subject));
  // A subject that waits for a test has no deltas to show, and a question that was not asked again has no findings.
  const isUnseen = ({ subject, kind, scope }: FrontierRow) =>
    unseen.has(subject) ||
    (kind === 'finding' && target.sources.every((it) => it.scope !== scope)) ||
    (kind === 'delta' && target.rows.some((row) => row.subject === subject && row.actions[0]!.action === 'RETEST'));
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
