// One line each for a cursor, a transition and an activation.
import { shortId } from '../../kernel/core/digest.js';
import { counted } from '../../kernel/core/words.js';
import type { Activation, Cursor, Proposal, Transition } from '../../kernel/documents/kept/activation.schema.js';

const MOST_REFS_NAMED = 4;

const VERBS: Readonly<Record<string, string>> = {
  'ref.created': 'was created at',
  'ref.deleted': 'was deleted',
  'ref.fast_forward': 'moved forward to',
  'ref.rewound': 'moved back to',
  'ref.rewritten': 'was rewritten to',
  'ref.unknown': 'moved by an unknown way to',
};

const some = (items: readonly string[], between: string) =>
  items.slice(0, MOST_REFS_NAMED).join(between) +
  (items.length > MOST_REFS_NAMED ? `${between}and ${items.length - MOST_REFS_NAMED} more` : '');

export function placeOf({ state: { head, refs } }: Cursor): string {
  const watched = some(['HEAD', ...Object.keys(refs)], ', ');
  return `${head === null ? 'before the first commit' : `at ${shortId(head)}`}, watching ${watched}`;
}

export const gapsOf = ({ omissions }: Transition) =>
  omissions.map(({ ref, lacks, why }) => `It lacks ${lacks} of ${ref}, since ${why}.`);

export function storyOf({ events, state, omissions }: Transition): string {
  const has = (kind: string) => events.some((event) => event.class === kind);
  const count = (kind: string, member: 'commit' | 'path') =>
    new Set(events.filter((event) => event.class.startsWith(kind)).map((event) => event[member])).size;
  const moves = events.flatMap(({ class: kind, ref, commit }) =>
    VERBS[kind] ? `${ref} ${VERBS[kind]} ${shortId(commit ?? '')}`.trimEnd() : [],
  );
  const [gained, lost] = [count('commit.reachable_added', 'commit'), count('commit.reachable_removed', 'commit')];
  const paths = count('path.', 'path');
  const parts = [
    has('head.ref_changed') && `HEAD is now ${state.branch === null ? 'detached' : `on ${state.branch}`}`,
    some(moves, '; '),
    gained > 0 && `${counted(gained, 'commit')} gained`,
    lost > 0 && `${counted(lost, 'commit')} lost`,
    paths > 0 && `${counted(paths, 'path')} changed`,
    has('index.conflicted') ? 'the index has conflicts' : has('index.changed') && !paths && 'the index changed',
    omissions.length > 0 && `incomplete, since ${omissions[0]!.why}`,
  ];
  return `${parts.filter(Boolean).join('; ')}.`;
}

export function workOf({ workload, scenarios, subject: { rev } }: Proposal): string {
  return scenarios
    ? `the scenarios of ${workload}`
    : `${workload}${typeof rev === 'string' ? ` at ${shortId(rev)}` : ''}`;
}

export function reportOf(proposal: Proposal, { outcome, detail, run_id }: Activation): string {
  const ending = outcome === 'failed' ? ', which failed' : '';
  const run = run_id === null ? '' : ` [run ${shortId(run_id)}]`;
  return `${proposal.triggers.join(', ')} woke ${workOf(proposal)}${ending}. ${detail}${run}`;
}
