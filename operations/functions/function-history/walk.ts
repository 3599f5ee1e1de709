import { append, Frame, numberColumn, pace } from '../../../src/sdk/index.js';
import type { LineEdit } from '../../git/index.js';
import { FUNCTION_TOUCHES } from '../relations.js';
import { NO_FILE, stepBack } from '../trace/step.js';
import type { Version, Versions } from '../trace/versions.js';

export interface EditedCommit {
  /** Undefined for a merge, whose edits are nobody's work. */
  readonly position: number | undefined;
  readonly edits: readonly LineEdit[];
}

/** Walks from the newest commit to the oldest. */
export async function walkBack(commits: readonly EditedCommit[], versions: Versions, signal: AbortSignal) {
  const touches = { position: [] as number[], function: [] as number[], is_new: [] as number[] };
  for (const { position, edits } of commits) {
    await pace(signal);
    const bySide = new Map<number, { edit: LineEdit; newer: Version }[]>();
    for (const edit of edits) {
      const newer = edit.after === null ? NO_FILE : versions.take(edit.after, edit.path);
      if (newer) append(bySide, edit.side, { edit, newer });
    }
    for (const known of bySide.values()) {
      const { older, added, changed } = stepBack(known);
      for (const [at, { edit }] of known.entries()) if (edit.before) versions.keep(edit.before, edit.from, older[at]!);
      if (position === undefined) continue;
      const isNew = new Set(added);
      for (const id of [...new Set([...added, ...changed])].sort((a, b) => b - a)) {
        touches.position.push(position);
        touches.function.push(id);
        touches.is_new.push(Number(isNew.has(id)));
      }
    }
  }
  const column = (name: keyof typeof touches) => numberColumn(touches[name].reverse());
  return new Frame(FUNCTION_TOUCHES, {
    position: column('position'),
    function: column('function'),
    is_new: column('is_new'),
  });
}
