// How far a work tree's commits have been dealt with.
import { type Digest, withId } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { sameJson } from '../../kernel/core/json.js';
import type { Activation, Cursor, Proposal, Transition } from '../../kernel/documents/kept/activation.schema.js';
import type { PointerName } from '../../store/journal.js';
import { journalOf, keep, kept } from '../kept/kept.js';
import type { Workspace } from '../workspace.js';

/** It is one pointer, so that all of it changes at once. */
interface Position {
  readonly cursor: Digest;
  /** The transition that starts at the cursor, until it is acknowledged. */
  readonly pending: Digest | null;
  /** For each of its proposals that has been executed, the activation. */
  readonly done: Readonly<Record<Digest, Digest>>;
  /** The last few activations of any transition, newest first. */
  readonly latest: readonly Digest[];
}

export const pointerOf = ({ root }: Workspace): PointerName => ['git', root];

/** Undefined before `adit git init`. */
export async function positionOf(workspace: Workspace): Promise<Position | undefined> {
  return (await workspace.openStore())?.journal.pointer<Position>(pointerOf(workspace));
}

export async function requirePosition(workspace: Workspace): Promise<Position> {
  const position = await positionOf(workspace);
  if (position) return position;
  throw new AditError(`this store has no cursor for ${workspace.root}`, 'Run `adit git init`, or check --store.');
}

/** A process that slept for long may have lost its lock, and must not undo what another did meanwhile. */
export async function advance(workspace: Workspace, from: Position | undefined, to: Position): Promise<Position> {
  if (!sameJson((await positionOf(workspace)) ?? null, from ?? null))
    throw new AditError('another process has moved the cursor meanwhile', 'Try again.');
  await (await journalOf(workspace)).point(pointerOf(workspace), to);
  return to;
}

export const keepCursor = (workspace: Workspace, after: Digest | null, state: Cursor['state']): Promise<Cursor> =>
  keep(workspace, withId('cursor_id', { schema: 'adit.cursor.v1', after, state } as const));

export const readTransition = (workspace: Workspace, id: Digest) =>
  kept<Transition>(workspace, id, 'adit.transition.v1');
export const readProposal = (workspace: Workspace, id: Digest) => kept<Proposal>(workspace, id, 'adit.proposal.v1');
export const readActivation = (workspace: Workspace, id: Digest) =>
  kept<Activation>(workspace, id, 'adit.activation.v1');
export const readCursor = (workspace: Workspace, id: Digest) => kept<Cursor>(workspace, id, 'adit.cursor.v1');

/** HEAD's commit and the digest of the index, as they were last acknowledged. Undefined before `adit git init`. */
export async function acknowledgedCursor(
  workspace: Workspace,
): Promise<{ head: string | null; index: string | null } | undefined> {
  const position = await positionOf(workspace);
  if (!position) return undefined;
  const { head, index } = (await readCursor(workspace, position.cursor)).state;
  return { head, index };
}
