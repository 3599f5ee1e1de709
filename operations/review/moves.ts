import { append, baseName } from '../../src/sdk/index.js';
import type { FileChange } from '../git/index.js';

export interface ChangedFile extends FileChange {
  /** Its path before the change; none if it is new. */
  readonly from: string | undefined;
}

const ALIKE = [({ before, after }: FileChange) => before ?? after, ({ path }: FileChange) => baseName(path)] as const;

/** Makes one of a deleted file and an added one that alone have the same content, or else the same name. */
export function joinMoves(changes: readonly FileChange[]): ChangedFile[] {
  const origins = new Map<FileChange, FileChange>();
  const moved = new Set<FileChange>();
  for (const keyOf of ALIKE) {
    const alike = new Map<string | null, FileChange[]>();
    for (const it of changes) if (it.status !== 'M' && !origins.has(it) && !moved.has(it)) append(alike, keyOf(it), it);
    for (const [key, some] of alike) {
      const [added, deleted] = ['A', 'D'].map((status) => some.find((it) => it.status === status));
      if (key === null || some.length !== 2 || !added || !deleted) continue;
      origins.set(added, deleted);
      moved.add(deleted);
    }
  }
  return changes
    .filter((it) => !moved.has(it))
    .map((it) => ({ ...it, from: it.status === 'A' ? origins.get(it)?.path : it.path }));
}
