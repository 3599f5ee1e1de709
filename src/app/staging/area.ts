// WORKING is some files on disk, INDEX one frozen copy of them all, and HEAD the last copy that was approved.
import { type Digest, digestBytes, withId } from '../../kernel/core/digest.js';
import { sortedUnique } from '../../kernel/core/order.js';
import type { Change, Snapshot } from '../../kernel/documents/kept/staging.schema.js';

/** Files by path, whether they lie on disk or are frozen. */
export interface Copy {
  readonly files: Readonly<Record<string, Digest>>;
  read(path: string): Promise<Uint8Array>;
}

/** One kind of thing that is staged. */
export interface Area {
  /** Such as workloads. */
  readonly name: string;
  /** Its commits are called LABEL@n. */
  readonly label: string;
  /** The command that `add` and `commit` follow. */
  readonly command: string;
  /** What differs between two copies, in a fixed order. */
  changes(before: Copy, after: Copy): Promise<Change[]>;
}

export const NOTHING: Copy = { files: {}, read: () => Promise.reject(new RangeError('an empty copy has no file')) };

export function copyOf(bytes: ReadonlyMap<string, Uint8Array>): Copy {
  return {
    files: Object.fromEntries(Array.from(bytes, ([path, content]) => [path, digestBytes(content)])),
    read: async (path) => bytes.get(path)!,
  };
}

export const snapshotOf = ({ name }: Area, { files }: Copy): Snapshot =>
  withId('snapshot_id', { schema: 'adit.snapshot.v1', area: name, files });

/** How each name's value differs, in the order of the names. */
export function differences(before: Readonly<Record<string, string>>, after: Readonly<Record<string, string>>) {
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return sortedUnique([...was.keys(), ...is.keys()]).flatMap((id): Pick<Change, 'id' | 'change'>[] =>
    was.get(id) === is.get(id) ? [] : [{ id, change: !was.has(id) ? 'inserted' : is.has(id) ? 'modified' : 'deleted' }],
  );
}
