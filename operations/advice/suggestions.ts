import { defineRelation, type Frame, type RowOf } from '../../src/sdk/index.js';
import { type PATH_ROLES, quietPairs, type Settings } from '../history/index.js';
import { RECENT } from './past.js';
import type { Candidate } from './tally.js';

export const SUGGESTIONS = defineRelation({
  id: 'adit.suggestions',
  revision: 1,
  columns: {
    path: { type: 'path' },
    because_path: { type: 'path' },
    support: { type: 'int', doc: "Of because_path's changes, those that changed path too." },
    changes: { type: 'int', doc: 'Its newest, up to 100.' },
    confidence_permille: { type: 'int', doc: 'support / changes' },
    inferred: { type: 'bool', doc: 'Whether it rests on no shared commit.' },
    alike: {
      type: 'bool',
      doc: 'Whether names speak for it. If not, an inferred file is just one that changes often.',
    },
    role: { type: 'text' },
    rank: { type: 'int' },
  },
  key: ['path'],
  order: [{ column: 'rank' }],
});

export const SET_ASIDE = {
  commits_set_aside: { type: 'int', doc: 'Bulk, move, sync and ignored ones that changed the files asked about.' },
  syncs_set_aside: { type: 'int', doc: 'Of those, the merges of a long-lived branch.' },
} as const;

/** Drops what the config hides, and gives the first `top` of the rest their evidence. */
export function present(
  candidates: readonly Candidate[],
  roles: Frame<typeof PATH_ROLES>,
  settings: Settings,
  top: number | 'all',
) {
  const rowOf = new Map(Array.from(roles.columns.path.values, (id, row) => [roles.columns.path.dictionary![id]!, row]));
  const isQuiet = quietPairs(settings);
  const existing = candidates.filter(({ file }) => rowOf.has(file.path!));
  const wanted = existing.filter(
    ({ file, because }) => roles.cell('included', rowOf.get(file.path!)!) && !isQuiet(file.path!, because.path!),
  );
  const rows = wanted
    .slice(0, top === 'all' ? undefined : top)
    .map(({ file, because, shared, alike }, index): RowOf<typeof SUGGESTIONS> => {
      const changes = because.changes.slice(-RECENT);
      const support = changes.filter((change) => change.includes(file)).length;
      return {
        path: file.path!,
        because_path: because.path!,
        support,
        changes: changes.length,
        confidence_permille: Math.round((1_000 * support) / Math.max(1, changes.length)),
        inferred: shared === 0,
        alike: alike > 0,
        role: roles.row(rowOf.get(file.path!)!).role,
        rank: index + 1,
      };
    });
  return { rows, candidates: wanted.length, hidden: existing.length - wanted.length };
}
