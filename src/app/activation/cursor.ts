// How far a work tree's commits have been dealt with.
import type { Digest } from '../../kernel/core/digest.js';
import type { Cursor } from '../../kernel/documents/kept/activation.schema.js';
import type { PointerName } from '../../store/journal.js';
import { kept } from '../kept/kept.js';
import type { Workspace } from '../workspace.js';

/** It is one pointer, so that all of it changes at once. */
export interface Position {
  readonly cursor: Digest;
}

export const pointerOf = ({ root }: Workspace): PointerName => ['git', root];

/** Undefined before `adit git init`. */
export async function positionOf(workspace: Workspace): Promise<Position | undefined> {
  return (await workspace.openStore())?.journal.pointer<Position>(pointerOf(workspace));
}

export const readCursor = (workspace: Workspace, id: Digest) => kept<Cursor>(workspace, id, 'adit.git-cursor.v1');

/** HEAD's commit and the digest of the index, as they were last acknowledged. Undefined before `adit git init`. */
export async function acknowledgedCursor(
  workspace: Workspace,
): Promise<{ head: string | null; index: string | null } | undefined> {
  const position = await positionOf(workspace);
  if (!position) return undefined;
  const { head, index } = (await readCursor(workspace, position.cursor)).state;
  return { head, index };
}
