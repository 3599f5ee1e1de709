import Type from 'typebox';
import { anyMapping, byName, exactly, flag, list, openMapping, orNull, text } from '../builders.schema.js';
import type { TypeOf } from '../definition.js';
import { EVENT_CLASSES } from './events.js';
import { digest } from './staging.schema.js';

const objectId = Type.String({ pattern: '^[0-9a-f]{40}([0-9a-f]{24})?$' });

const state = openMapping({
  head: orNull(objectId, { description: 'Null on a branch with no commit yet.' }),
  branch: orNull(text(), { description: 'The ref that HEAD names. Null if it is detached.' }),
  refs: byName(orNull(objectId), { description: 'The watched refs, by full name. Null for one that is absent.' }),
  index: orNull(digest, { description: 'Of its paths, stages, modes and objects. Null if there is no work tree.' }),
  is_conflicted: flag(),
});

export const CURSOR = openMapping(
  {
    schema: exactly('adit.cursor.v1'),
    cursor_id: digest,
    after: orNull(digest, { description: 'The transition that was acknowledged. Null for the first cursor.' }),
    state,
  },
  { title: 'adit.cursor.v1: the state of a repository that has been dealt with' },
);

const event = openMapping({
  class: Type.Enum(EVENT_CLASSES),
  ref: orNull(text(), { description: 'HEAD, or the full name of a watched ref. Null for the index.' }),
  path: orNull(text()),
  commit: orNull(objectId, { description: 'The one that was gained or lost, or that the ref moved to.' }),
});

const gap = openMapping({ ref: text(), lacks: Type.Enum(['commits', 'paths']), why: text() });

export const TRANSITION = openMapping(
  {
    schema: exactly('adit.transition.v1'),
    transition_id: digest,
    cursor: digest,
    state,
    events: list(event),
    omissions: list(gap, { description: 'With any, the transition is incomplete.' }),
  },
  { title: 'adit.transition.v1: what happened between a cursor and a later state' },
);

export const PROPOSAL = openMapping(
  {
    schema: exactly('adit.proposal.v1'),
    proposal_id: digest,
    transition: digest,
    triggers: list(text(), { description: 'All that call for this work.' }),
    workload: text(),
    workload_digest: digest,
    approved_in: orNull(digest, { description: 'The commit of workloads that was HEAD. Null for a built-in.' }),
    scenarios: flag('Whether its scenarios are run in its place.'),
    parameters: anyMapping({ description: "The trigger's." }),
    subject: anyMapping({ description: "The transition's: rev, and base or staged, where the workload has them." }),
    limits: byName(Type.Integer({ minimum: 1 })),
    max_time_ms: Type.Integer({ minimum: 1 }),
    objection: orNull(text(), { description: 'Why it cannot be admitted.' }),
  },
  { title: 'adit.proposal.v1: work that a transition calls for' },
);

export const ACTIVATION = openMapping(
  {
    schema: exactly('adit.activation.v1'),
    activation_id: digest,
    proposal: digest,
    outcome: Type.Enum(['answered', 'failed', 'no_answer', 'refused']),
    detail: text(),
    run_id: orNull(digest),
    test: orNull(openMapping({ binding_id: digest, result_id: digest }), {
      description: 'Of scenarios: what they rested on, and all that they gave. It qualifies nothing.',
    }),
  },
  { title: 'adit.activation.v1: what came of a proposal' },
);

export type GitEvent = TypeOf<typeof event>;
export type Gap = TypeOf<typeof gap>;
export type Transition = TypeOf<typeof TRANSITION>;
export type Proposal = TypeOf<typeof PROPOSAL>;
export type Activation = TypeOf<typeof ACTIVATION>;
export type RepositoryState = TypeOf<typeof state>;
export type Cursor = TypeOf<typeof CURSOR>;
