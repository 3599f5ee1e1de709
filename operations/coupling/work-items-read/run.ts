import { mapValues, type Run } from '../../../src/sdk/index.js';
import { runsOf } from '../../git/index.js';
import {
  checkTicket,
  isNoise,
  isTooling,
  keysOfPeople,
  periodTest,
  possibleTimes,
  rolesByPosition,
  spansFrom,
  Units,
  withoutAddress,
} from '../../history/index.js';
import { COMMIT_COUNTS, isByRepository } from '../work-items.js';
import { type Call, dayClaims, ticketClaims } from './claims.js';
import type contract from './contract.js';
import { Items } from './rows.js';

/** Finds the units that a commit changed, and keeps the files that it passed over. */
function unitFinder({ inputs: { touches, roles }, parameters }: Call, units: Units) {
  const runs = new Map(runsOf(touches.columns.position.values).map((it) => [it.position, it]));
  const roleOf = new Map(roles.rows().map(({ path, role }) => [path, role]));
  const [tooling, excluded] = [new Set<string>(), new Set<string>()];
  function unitsAt(position: number): number[] {
    const { start = 0, end = 0 } = runs.get(position) ?? {};
    const found: number[] = [];
    for (let row = start; row < end; row++) {
      const path = touches.cell('today', row) as string | null;
      if (path === null || !roleOf.has(path)) continue;
      const unit = units.idOf(path);
      if (!parameters.all_roles && isTooling(roleOf.get(path)!)) tooling.add(path);
      else if (unit === undefined) excluded.add(path);
      else found.push(unit);
    }
    return found;
  }
  return { unitsAt, tooling, excluded };
}

export const run: Run<typeof contract> = async (call) => {
  const { inputs, parameters } = call;
  checkTicket(parameters);
  const [by_ticket, byRepository] = [parameters.group_by === 'ticket', isByRepository(parameters.by)];
  const units = new Units(inputs.roles, inputs.settings, byRepository ? { ...parameters, by: 'file' } : parameters);
  const counts = mapValues(COMMIT_COUNTS, () => 0) as Record<keyof typeof COMMIT_COUNTS, number>;

  const times = possibleTimes(inputs.changes.columns.time.values);
  const isInPeriod = periodTest(parameters, inputs.clock.time);
  const period = inputs.members.rows().filter(({ position }) => isInPeriod(times[position]!));
  counts.commits_outside_period = inputs.members.length - period.length;
  const roleAt = rolesByPosition(inputs.labels);
  const isAside = (role: string | undefined) => (parameters.all_roles ? isNoise(role) : role !== undefined);
  const wanted = period.filter(({ member }) => !isAside(roleAt.get(member)));
  counts.routine_commits = period.length - wanted.length;

  const claimOf = by_ticket ? await ticketClaims(call, wanted) : dayClaims(call);
  const { unitsAt, tooling, excluded } = unitFinder(call, units);
  const items = new Items();
  for (const commit of wanted) {
    const claim = claimOf(commit);
    if (typeof claim === 'string') {
      counts[claim]++;
      continue;
    }
    const changed = unitsAt(commit.member);
    counts[changed.length > 0 ? 'commits_counted' : 'commits_without_files']++;
    if (changed.length > 0) items.add(claim, changed);
  }

  const rows = items.rows(units, byRepository ? Number.POSITIVE_INFINITY : parameters.min_support);
  const named = new Set(rows.map(({ person }) => person));
  const keys = by_ticket ? [] : keysOfPeople(inputs.identities);
  const spans_from = spansFrom(parameters, inputs.clock.time);
  return {
    outputs: {
      items: rows,
      people: keys
        .map(({ person, key }) => ({ person: withoutAddress(person), key }))
        .filter((it) => named.has(it.person)),
      receipt: {
        ...items.counts(),
        ...counts,
        by_ticket,
        tooling_files: tooling.size,
        excluded_files: excluded.size,
        window_truncated: inputs.basis.window_truncated,
        ...(spans_from && { spans_from }),
      },
    },
  };
};
