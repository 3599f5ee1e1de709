// Matches triggers with a transition's events.
import { isShipped } from '../../catalog/catalog.js';
import { digestJson, withId } from '../../kernel/core/digest.js';
import type { JsonObject } from '../../kernel/core/json.js';
import { sortedUnique } from '../../kernel/core/order.js';
import type { Proposal, RepositoryState, Transition } from '../../kernel/documents/kept/activation.schema.js';
import { repositoryParameters } from '../../kernel/graph/plan.js';
import { REVISION } from '../../kernel/graph/wiring.js';
import { keep } from '../kept/kept.js';
import type { Workspace } from '../workspace.js';
import { readCursor } from './cursor.js';
import { namesRef, type Trigger } from './triggers.js';

/** Null stands for the index. */
type Ref = string | null;

/** What `ref.unknown` may really have been. */
const MOVES = ['ref.fast_forward', 'ref.rewound', 'ref.rewritten'];

/** Where a transition lacks the events that would tell, a trigger wakes: it is better to work than to miss a change. */
function refsThatWake({ classes, refs, paths }: Trigger, { events, omissions }: Transition): Ref[] {
  const isWanted = (path: string | null) =>
    path !== null && (paths.length === 0 || paths.some((it) => it === '' || path === it || path.startsWith(`${it}/`)));
  const wants = (kind: string) => classes.some((it) => it.startsWith(kind));
  const touched = new Set([
    ...events.flatMap(({ ref, path }) => (isWanted(path) ? [ref] : [])),
    ...omissions.flatMap(({ ref, lacks }) => (lacks === 'paths' ? [ref] : [])),
  ]);
  const isMatch = (event: Transition['events'][number]) =>
    (classes.includes(event.class) || (event.class === 'ref.unknown' && MOVES.some((it) => classes.includes(it)))) &&
    (event.path === null || isWanted(event.path));
  const woken = new Set([
    ...events.flatMap((event) => (isMatch(event) ? [event.ref] : [])),
    ...omissions.flatMap(({ ref, lacks }) => (wants(lacks === 'paths' ? 'path.' : 'commit.') ? [ref] : [])),
  ]);
  return [...woken]
    .filter((ref) => refs.length === 0 || refs.some((typed) => namesRef(typed, ref ?? '')))
    .filter((ref) => paths.length === 0 || touched.has(ref));
}

const commitOf = (state: RepositoryState, ref: Ref) => (ref === null || ref === 'HEAD' ? state.head : state.refs[ref]!);

/** The parameters that point a workload at what happened, or why there can be none. */
function subjectOf({ workload, isAboutFiles }: Trigger, ref: Ref, before: RepositoryState, transition: Transition) {
  // A parameter of a user's may have such a name and mean something else.
  const has = (name: string) => workload.parameters[name]?.callerOnly === true;
  if (!has(REVISION) || repositoryParameters(workload).length > 0) return {};
  const { state, events } = transition;
  const at = commitOf(state, ref) === null ? 'HEAD' : ref;
  const rev = commitOf(state, at);
  if (rev === null) return 'there is no commit to run it at';
  if (isAboutFiles) return { rev };
  const from = commitOf(before, at) ?? before.head;
  if (ref === null && from === rev && has('staged')) return { rev, staged: true };
  const isLost = events.some((event) => event.ref === (at ?? 'HEAD') && event.class === 'ref.unknown');
  return has('base') && from !== null && !isLost ? { rev, base: from } : { rev };
}

function objectionTo({ workload, requireComplete }: Trigger, workspace: Workspace, { omissions }: Transition) {
  if (requireComplete && omissions.length > 0) return 'the transition is incomplete';
  if (isShipped(workload) || workspace.catalog.isApproved(workload.identity.id)) return undefined;
  return 'it has not been approved with `adit workloads commit`';
}

/** Equal work is one proposal, with the most time that any of its triggers allows. The workspace is the approved one. */
export async function propose(workspace: Workspace, triggers: readonly Trigger[], transition: Transition) {
  const before = (await readCursor(workspace, transition.cursor)).state;
  const byWork = new Map<string, Omit<Proposal, 'proposal_id'>>();
  for (const trigger of triggers) {
    const { workload, scenarios, parameters, limits } = trigger;
    const { id, semantic_digest } = workload.identity;
    for (const ref of refsThatWake(trigger, transition)) {
      const subject = scenarios ? {} : subjectOf(trigger, ref, before, transition);
      const work = {
        workload: id,
        workload_digest: semantic_digest,
        scenarios,
        parameters,
        limits,
        approved_in: workspace.catalog.isApproved(id) ? workspace.options.copies!.commit!.commit_id : null,
        subject: (typeof subject === 'string' ? {} : subject) as JsonObject,
        objection: objectionTo(trigger, workspace, transition) ?? (typeof subject === 'string' ? subject : null),
      };
      const earlier = byWork.get(digestJson(work));
      byWork.set(digestJson(work), {
        schema: 'adit.proposal.v1',
        transition: transition.transition_id,
        ...work,
        triggers: sortedUnique([...(earlier?.triggers ?? []), trigger.id]),
        max_time_ms: Math.max(earlier?.max_time_ms ?? 0, trigger.maxTimeMs),
      });
    }
  }
  const proposals: Proposal[] = [];
  for (const body of byWork.values()) proposals.push(await keep(workspace, withId('proposal_id', body)));
  return proposals;
}
