// Starting a cursor, finding what has happened since, and moving it.
import { observeRepository } from '../../catalog/registry.js';
import { type Digest, hexOf, shortId, withId } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { sameJson } from '../../kernel/core/json.js';
import { sortedUnique } from '../../kernel/core/order.js';
import type { Cursor, Transition } from '../../kernel/documents/kept/activation.schema.js';
import { Refusal } from '../../kernel/types/refusal.js';
import type { Observer } from '../../sdk/registration.js';
import { startingWith } from '../../store/layout.js';
import { holding, keep } from '../kept/kept.js';
import type { Workspace } from '../workspace.js';
import { advance, keepCursor, pointerOf, readCursor, readTransition, requirePosition } from './cursor.js';
import { namesRef } from './triggers.js';

export const observerOf = ({ root, signal }: Workspace): Promise<Observer> => observeRepository(root, signal);

/** Holds the lock that every function here needs. */
export const holdingCursor = <T>(workspace: Workspace, work: () => Promise<T>) =>
  holding(workspace, pointerOf(workspace), work);

export const watchedBy = ({ state }: Cursor) => sortedUnique(Object.keys(state.refs));

/** The full names of those that are not watched yet. */
async function refsToAdd(observer: Observer, typed: readonly string[], watched: readonly string[]) {
  const names: string[] = [];
  for (const name of sortedUnique(typed))
    if (!['HEAD', ...watched].some((ref) => namesRef(name, ref))) names.push(await observer.fullName(name));
  return sortedUnique(names);
}

/** Puts the cursor at the present state, whatever there was before. */
export async function startCursor(workspace: Workspace, observer: Observer, typed: readonly string[]) {
  const cursor = await keepCursor(workspace, null, await observer.state(await refsToAdd(observer, typed, [])));
  const { journal } = await workspace.requireStore();
  await journal.point(pointerOf(workspace), { cursor: cursor.cursor_id, pending: null, done: {}, latest: [] });
  return cursor;
}

/** Also watches these refs, from where they are now. It needs a cursor with no pending transition. */
export async function widenCursor(workspace: Workspace, observer: Observer, typed: readonly string[]) {
  const position = await requirePosition(workspace);
  const cursor = await readCursor(workspace, position.cursor);
  const added = await refsToAdd(observer, typed, watchedBy(cursor));
  if (added.length === 0) return { cursor, added };
  if (position.pending)
    throw new AditError(
      `${added[0]} cannot be added while a transition is pending`,
      `Run \`adit watch --once\` or \`adit git ack ${shortId(position.pending)}\` first.`,
    );
  const refs = { ...cursor.state.refs, ...(await observer.state(added)).refs };
  const wider = await keepCursor(workspace, cursor.after, { ...cursor.state, refs });
  await advance(workspace, position, { ...position, cursor: wider.cursor_id });
  return { cursor: wider, added };
}

/** The pending transition, which is made now if there is none and the repository has moved. */
export async function poll(workspace: Workspace, observer: Observer): Promise<Transition | undefined> {
  const position = await requirePosition(workspace);
  if (position.pending) return readTransition(workspace, position.pending);
  const cursor = await readCursor(workspace, position.cursor);
  const state = await observer.state(watchedBy(cursor));
  if (sameJson(state, cursor.state)) return undefined;
  const found = await observer.between(cursor.state, state);
  const body = { schema: 'adit.transition.v1', cursor: cursor.cursor_id, state, ...found } as const;
  const transition = await keep(workspace, withId('transition_id', body));
  await advance(workspace, position, { ...position, pending: transition.transition_id });
  return transition;
}

const LEAST_DIGITS = 6;

function isNamed(id: Digest | null, typed: string): id is Digest {
  const isLongEnough = typed.replace(/^blake3:/i, '').length >= LEAST_DIGITS;
  return id !== null && isLongEnough && startingWith(typed, [hexOf(id)]).length > 0;
}

/** Moves the cursor to the end of the pending transition, which the caller names to show that it has seen it. */
export async function acknowledge(workspace: Workspace, typed: string): Promise<Cursor> {
  const position = await requirePosition(workspace);
  const { pending } = position;
  if (!isNamed(pending, typed)) {
    const { after } = await readCursor(workspace, position.cursor);
    throw new AditError(
      `"${typed}" ${isNamed(after, typed) ? 'has been acknowledged already' : 'is not the pending transition'}`,
      position.pending ? `The pending one is ${shortId(position.pending)}.` : 'None is pending. Run `adit git poll`.',
    );
  }
  const cursor = await keepCursor(workspace, pending, (await readTransition(workspace, pending)).state);
  await advance(workspace, position, { ...position, cursor: cursor.cursor_id, pending: null, done: {} });
  return cursor;
}

/** Outside a run, git's refusal is an error like any other. */
export function asError(error: unknown): unknown {
  return error instanceof Refusal ? new AditError(error.message) : error;
}
