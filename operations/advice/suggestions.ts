import { defineRelation, omission, type RowOf } from '../../src/sdk/index.js';
import { filesNamed, type GitProvider, type GitSource } from '../git/index.js';
import { pathClassifier, quietPairs, readMarks, type Settings } from '../history/index.js';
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
  commits_set_aside: {
    type: 'int',
    doc: 'Those that changed the files asked about, and whose role makes them no evidence.',
  },
  syncs_set_aside: { type: 'int', doc: 'Of those, the ones that the config calls sync.' },
} as const;

/** Drops what the config hides, and gives the first `top` of the rest their evidence. */
export async function present(
  candidates: readonly Candidate[],
  { source, settings }: { source: GitSource; settings: Settings },
  git: GitProvider,
  top: number | 'all',
) {
  const [classify, isQuiet] = [pathClassifier(settings), quietPairs(settings)];
  const wanted = candidates.filter(
    ({ file, because }) => classify({ path: file.path! }).included && !isQuiet(file.path!, because.path!),
  );
  const shown = wanted.slice(0, top === 'all' ? undefined : top);
  const files = await filesNamed(
    git,
    source,
    shown.map(({ file }) => file.path!),
  );
  const open = files.rows().flatMap((file) => (classify(file).turnsOnContent ? file.path : []));
  const { marks, unread } = await readMarks(git, source, open);
  const rows = shown.map(({ file, because, shared, alike }, index): RowOf<typeof SUGGESTIONS> => {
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
      role: classify(files.row(index), marks.get(file.path!)).role,
      rank: index + 1,
    };
  });
  // This kind is never cached, since the blobs may yet be fetched.
  const lacking = 'Suggested files whose role is by their path alone, because the repository lacks their blobs';
  const omissions = unread > 0 ? [omission('execution_failed', lacking, { count: unread })] : [];
  return { rows, omissions, candidates: wanted.length, hidden: candidates.length - wanted.length };
}
