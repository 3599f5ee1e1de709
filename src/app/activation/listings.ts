// `adit git init`, `poll`, `ack` and `status`.
import { shortId } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { sameJson } from '../../kernel/core/json.js';
import { counted, grouped } from '../../kernel/core/words.js';
import type { Cursor } from '../../kernel/documents/kept/activation.schema.js';
import type { Listing } from '../../kernel/documents/listing.js';
import type { Workspace } from '../workspace.js';
import { positionOf, readActivation, readCursor, readProposal, readTransition, requirePosition } from './cursor.js';
import { propose } from './proposals.js';
import { gapsOf, placeOf, storyOf, workOf } from './sentences.js';
import { acknowledge, holdingCursor, observerOf, poll, startCursor, watchedBy, widenCursor } from './transitions.js';
import { readTriggers, refsOf } from './triggers.js';

const SCREENFUL = 20;

const cursorListing = ({ cursor_id, state }: Cursor, sentence: string): Listing => ({
  schema: 'adit.git-position.v1',
  headline: [sentence],
  facts: { cursor_id, ...state },
  tables: {},
});

/** A cursor that is there stays, unless `reset`, so that no transition is lost by a second `init`. */
export async function initListing(workspace: Workspace, typed: readonly string[], reset: boolean): Promise<Listing> {
  const observer = await observerOf(workspace);
  const refs = [...typed, ...refsOf(await readTriggers(await workspace.approved()))];
  return holdingCursor(workspace, async () => {
    if (reset || !(await positionOf(workspace))) {
      const cursor = await startCursor(workspace, observer, refs);
      return cursorListing(cursor, `Started a cursor ${placeOf(cursor)}.`);
    }
    const { cursor } = await widenCursor(workspace, observer, refs);
    return cursorListing(cursor, `The cursor stays ${placeOf(cursor)}. --reset starts it afresh.`);
  });
}

/** Programs get every event, and people a screenful. */
export async function pollListing(caller: Workspace, isForPeople: boolean): Promise<Listing> {
  const workspace = await caller.approved();
  const observer = await observerOf(workspace);
  const { pending } = await requirePosition(workspace);
  const triggers = await readTriggers(workspace);
  // A watcher holds the lock for as long as it works on the pending one.
  const transition = pending
    ? await readTransition(workspace, pending)
    : await holdingCursor(workspace, () => poll(workspace, observer));
  const schema = 'adit.git-poll.v1';
  if (!transition) {
    const facts = { transition_id: null, complete: true, omissions: [] };
    return {
      schema,
      headline: ['Nothing has changed since the cursor.'],
      facts,
      tables: { events: [], proposals: [] },
    };
  }
  const { transition_id, events, omissions } = transition;
  const proposals = await propose(workspace, triggers, transition);
  const id = shortId(transition_id);
  const shown = isForPeople ? events.filter((it) => !it.class.startsWith('commit.')).slice(0, SCREENFUL) : events;
  return {
    schema,
    headline: [
      `Transition ${id}: ${storyOf(transition)}`,
      ...proposals.map(
        (it) => `${it.triggers.join(', ')} calls for ${workOf(it)}${it.objection ? `, but ${it.objection}` : ''}.`,
      ),
    ],
    facts: { transition_id, complete: omissions.length === 0, omissions, proposals },
    tables: { events: shown },
    columns: ['class', 'ref', 'path'],
    caveats: [
      ...gapsOf(transition),
      ...(shown.length < events.length
        ? [`Showing ${shown.length} of ${grouped(events.length)} events; --format csv has all.`]
        : []),
    ],
    notes: [`\`adit watch --once\` deals with it. \`adit git ack ${id}\` moves the cursor, and runs nothing.`],
  };
}

export async function ackListing(workspace: Workspace, typed: string): Promise<Listing> {
  await requirePosition(workspace);
  const cursor = await holdingCursor(workspace, () => acknowledge(workspace, typed));
  return cursorListing(cursor, `Acknowledged ${shortId(cursor.after!)}. The cursor is ${placeOf(cursor)}.`);
}

async function activationRow(workspace: Workspace, id: string, isForPeople: boolean) {
  const { outcome, detail, run_id, proposal } = await readActivation(workspace, id);
  const work = workOf(await readProposal(workspace, proposal));
  return { activation: isForPeople ? shortId(id) : id, work, outcome, detail, run_id };
}

/** A mistake in them stops the cursor, which is just when its status is wanted. */
async function triggerIds(workspace: Workspace) {
  try {
    return { triggers: (await readTriggers(await workspace.approved())).map(({ id }) => id), mistake: null };
  } catch (error) {
    if (error instanceof AditError) return { triggers: [], mistake: error.message };
    throw error;
  }
}

/** It writes nothing, and waits for no watcher. */
export async function statusListing(workspace: Workspace, isForPeople: boolean): Promise<Listing> {
  const observer = await observerOf(workspace);
  const { triggers, mistake } = await triggerIds(workspace);
  const position = await positionOf(workspace);
  const schema = 'adit.git-status.v1';
  if (!position) {
    const facts = { cursor_id: null, pending: null, triggers, mistake };
    return {
      schema,
      headline: ['There is no cursor yet. `adit git init` starts one.'],
      facts,
      tables: { activations: [] },
    };
  }
  const cursor = await readCursor(workspace, position.cursor);
  const pending = position.pending === null ? undefined : await readTransition(workspace, position.pending);
  const has_moved = !sameJson(await observer.state(watchedBy(cursor)), (pending ?? cursor).state);
  const activations = await Promise.all(position.latest.map((id) => activationRow(workspace, id, isForPeople)));
  return {
    schema,
    headline: [
      `The cursor is ${placeOf(cursor)}.`,
      mistake ? `No trigger can run: ${mistake}` : `The config has ${counted(triggers.length, 'trigger')}.`,
      ...(pending ? [`Transition ${shortId(pending.transition_id)} is pending: ${storyOf(pending)}`] : []),
      has_moved ? 'The repository has moved since.' : 'Nothing has changed since.',
    ],
    facts: { cursor_id: cursor.cursor_id, ...cursor.state, pending: position.pending, has_moved, triggers, mistake },
    tables: { activations },
    columns: ['activation', 'work', 'outcome', 'detail'],
  };
}
