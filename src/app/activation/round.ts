// One round of `adit watch`: poll, propose, execute and acknowledge.
import { shortId } from '../../kernel/core/digest.js';
import { type JsonObject, own } from '../../kernel/core/json.js';
import type { Activation, Proposal } from '../../kernel/documents/kept/activation.schema.js';
import type { Observer } from '../../sdk/registration.js';
import { keep } from '../kept/kept.js';
import type { Workspace } from '../workspace.js';
import { advance, positionOf, readActivation, requirePosition } from './cursor.js';
import { execute } from './execute.js';
import { propose } from './proposals.js';
import { placeOf, reportOf, storyOf } from './sentences.js';
import { acknowledge, holdingCursor, poll, startCursor, widenCursor } from './transitions.js';
import { readTriggers, refsOf, type Trigger } from './triggers.js';

/** One thing that a watcher did. */
export type Deed = JsonObject & {
  readonly did: 'start' | 'widen' | 'poll' | 'activate' | 'warm' | 'nothing';
  readonly text: string;
  readonly outcome?: Activation['outcome'];
};

export interface Watcher {
  readonly observer: Observer;
  report(deed: Deed): void;
}

const MOST_LATEST = 20;
const SINCE_THEY_PARTED =
  "The change under review is all that the ref gained: after a rebase also upstream's commits, and after a rewind nothing.";

/** An activation counts once the pointer names it. So a crash before that replays the work, and one after does not. */
async function activate(workspace: Workspace, proposal: Proposal, { report }: Watcher): Promise<void> {
  const position = await requirePosition(workspace);
  if (position.pending !== proposal.transition) return;
  const earlier = own(position.done, proposal.proposal_id);
  const activation = earlier
    ? await readActivation(workspace, earlier)
    : await keep(workspace, await execute(workspace, proposal));
  const { activation_id, outcome, run_id } = activation;
  if (!earlier)
    await advance(workspace, position, {
      ...position,
      done: { ...position.done, [proposal.proposal_id]: activation_id },
      latest: [activation_id, ...position.latest].slice(0, MOST_LATEST),
    });
  const text = `${earlier ? 'Done earlier: ' : ''}${reportOf(proposal, activation)}`;
  report({ did: 'activate', text, activation_id, outcome, run_id, workload: proposal.workload, reused: !!earlier });
}

async function settle(workspace: Workspace, triggers: readonly Trigger[], watcher: Watcher): Promise<void> {
  const transition = await poll(workspace, watcher.observer);
  if (!transition) return;
  const { transition_id } = transition;
  const proposals = await propose(workspace, triggers, transition);
  const isSideways = transition.events.some((event) => ['ref.rewound', 'ref.rewritten'].includes(event.class));
  const text = [
    `Transition ${shortId(transition_id)}: ${storyOf(transition)}`,
    ...(triggers.length === 0 ? ['The config has no trigger, so nothing is woken.'] : []),
    ...(isSideways && proposals.some(({ subject }) => subject.base) ? [SINCE_THEY_PARTED] : []),
  ].join(' ');
  watcher.report({ did: 'poll', text, transition_id });
  for (const proposal of proposals) await activate(workspace, proposal, watcher);
  await acknowledge(workspace, transition_id);
}

/** Deals with all that had happened when it began. A mistake in the triggers is thrown, and leaves the cursor where it is. */
export function round(caller: Workspace, watcher: Watcher): Promise<void> {
  const { observer, report } = watcher;
  return holdingCursor(caller, async () => {
    // The workloads and the config may have changed since the last round, or while the lock was waited for.
    const workspace = await caller.with({ copies: undefined }).approved();
    const triggers = await readTriggers(workspace);
    const position = await positionOf(workspace);
    if (!position) {
      const cursor = await startCursor(workspace, observer, refsOf(triggers));
      return report({ did: 'start', text: `There was no cursor, so one was started ${placeOf(cursor)}.` });
    }
    if (position.pending) await settle(workspace, triggers, watcher);
    const { cursor, added } = await widenCursor(workspace, observer, refsOf(triggers));
    const named = added.map((ref) => (cursor.state.refs[ref] ? ref : `${ref} (which does not exist yet)`));
    if (added.length > 0) report({ did: 'widen', text: `From now on it also watches ${named.join(', ')}.` });
    await settle(workspace, triggers, watcher);
  });
}
