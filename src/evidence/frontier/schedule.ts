import { type Digest, withId } from '../../kernel/core/digest.js';
import type { Budget, Decision, Frontier } from '../../kernel/documents/frontier.js';
import { inWorkOrder } from './derive.js';

/** Takes the best ready rows that fit. One that costs too much is skipped for those after it. */
export function schedule({ frontier_id, rows, assessment }: Frontier, { max_units, max_cost }: Budget): Decision {
  const [selected, deferred, skipped]: [Digest[], Digest[], Digest[]] = [[], [], []];
  let cost = 0;
  for (const row of rows.toSorted(inWorkOrder)) {
    if (row.readiness !== 'ready' || selected.length >= max_units) deferred.push(row.work_id);
    else if (max_cost !== null && cost + row.cost > max_cost) skipped.push(row.work_id);
    else {
      selected.push(row.work_id);
      cost += row.cost;
    }
  }
  const outcomeOf = (): Decision['outcome'] => {
    if (assessment !== 'open') return `frontier_${assessment}`;
    if (selected.length > 0) return 'selected';
    return rows.some(({ readiness }) => readiness === 'ready') ? 'budget_exhausted' : 'no_ready_work';
  };
  return withId('decision_id', {
    schema: 'adit.scheduling-decision.v1',
    frontier_id,
    max_units,
    max_cost,
    outcome: outcomeOf(),
    selected,
    deferred,
    skipped,
    cost,
  });
}
