// Writes and reads the journal's documents.
import { join } from 'node:path';
import { type Digest, digestJson, hasOwnId, shortId } from '../../kernel/core/digest.js';
import { isObject, own } from '../../kernel/core/json.js';
import type { Journal, PointerName } from '../../store/journal.js';
import { memoFolder } from '../places/store.js';
import type { Workspace } from '../workspace.js';

export type Document = { readonly schema: string };

/** The member of each kind that holds the digest of all the others. `adit.NAME.v1` has `schemas/NAME.schema.json`. */
const ID_MEMBERS: Readonly<Record<string, string>> = {
  'adit.snapshot.v1': 'snapshot_id',
  'adit.commit.v1': 'commit_id',
  'adit.workload-request.v1': 'request_id',
  'adit.scene-package.v1': 'package_id',
  'adit.admission-request.v1': 'request_id',
  'adit.cursor.v1': 'cursor_id',
  'adit.transition.v1': 'transition_id',
  'adit.proposal.v1': 'proposal_id',
  'adit.activation.v1': 'activation_id',
};

export const idOf = (document: Document) => (document as Record<string, string>)[ID_MEMBERS[document.schema]!]!;
export const isOfAKind = (value: unknown): value is Document =>
  isObject(value) && own(ID_MEMBERS, String(value.schema)) !== undefined;

export const journalOf = async (workspace: Workspace): Promise<Journal> => (await workspace.requireStore()).journal;

export async function keep<T extends Document>(workspace: Workspace, document: T): Promise<T> {
  await (await journalOf(workspace)).put(idOf(document), document);
  return document;
}

/** What keeps a value from being a sound document of its kind, if anything does. */
export async function flawOf(value: unknown): Promise<string | undefined> {
  if (!isOfAKind(value)) return 'is no document that adit keeps';
  const { shapeProblem } = await import('../../catalog/yaml/run-shape.js');
  const problem = shapeProblem(value.schema.split('.')[1]!, value);
  if (problem) return `does not fit its schema: ${problem}`;
  return hasOwnId(ID_MEMBERS[value.schema]!, value) ? undefined : 'has an id that is not its digest';
}

/** It is checked against its id and its schema. */
export async function kept<T extends Document>(workspace: Workspace, id: Digest, schema: T['schema']): Promise<T> {
  const journal = await journalOf(workspace);
  const found = await journal.get(id);
  const isSound = isOfAKind(found) && found.schema === schema && idOf(found) === id && !(await flawOf(found));
  if (!isSound) throw journal.damaged(`the ${schema.split('.')[1]} ${shortId(id)}`);
  return found as T;
}

/** Holds a pointer's lock during the work. The lock is this machine's, as is the folder that the pointer is for. */
export async function holding<T>(workspace: Workspace, name: PointerName, work: () => Promise<T>): Promise<T> {
  const store = await workspace.requireStore();
  await store.prepare();
  const folder = memoFolder(workspace.options.store || undefined, workspace.root);
  const { withLock } = await import('../../platform/lock.js');
  return withLock(
    join(folder, 'locks', shortId(digestJson([store.location, ...name]))),
    workspace.options.signal,
    work,
  );
}
