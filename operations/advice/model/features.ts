import { foldersAbove } from '../../../src/sdk/index.js';
import { PATH_ROLE_NAMES } from '../../history/index.js';
import { RECENT } from '../past/known-file.js';
import type { Edit } from '../text/edit.js';
import { extensionOf } from '../text/kinds.js';
import type { Evidence, SignalName } from './evidence.js';
import { FEATURES, OF_SIGNALS, OTHERS, SCALE } from './feature-list.js';
import { roughLog } from './signal.js';

/** Each value over the highest in its group. */
function overBest(values: readonly number[], groupOf: (at: number) => string): number[] {
  const best = new Map<string, number>();
  for (const [at, value] of values.entries()) best.set(groupOf(at), Math.max(best.get(groupOf(at)) ?? 0, value));
  return values.map((value, at) => (value === 0 ? 0 : value / best.get(groupOf(at))!));
}

function signalColumn({ scene, edits, signals, candidates }: Evidence, name: SignalName, form: string): number[] {
  const signal = signals[name];
  const values = candidates.map(
    form.startsWith('max') ? (path) => signal.max(path) : (path) => signal.sum(path) / edits.length,
  );
  if (form.endsWith('_of_best')) return overBest(values, () => '');
  return form.endsWith('_of_role') ? overBest(values, (at) => scene.roleOf(candidates[at]!)) : values;
}

function mostFilesLosingOneLine(edits: readonly Edit[]): number {
  const counts = new Map<number, number>();
  let most = 0;
  for (const key of edits.flatMap(({ keys }) => keys.removedLines)) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
    most = Math.max(most, counts.get(key)!);
  }
  return most;
}

/** Each is a value for a candidate, or one for the whole change. */
function otherFeatures(evidence: Evidence): Record<keyof typeof OTHERS, number | ((path: string) => number)> {
  const { scene, edits, signals, folders, extensions, words } = evidence;
  const { roleOf } = scene;
  const total = (value: (edit: Edit) => number) => edits.reduce((sum, edit) => sum + value(edit), 0);
  const withRole = (role: string) => edits.filter(({ path }) => roleOf(path) === role);
  const changesOf = (path: string) => Math.min(RECENT, scene.fileAt(path).changes.length);
  return {
    role: (path) => (PATH_ROLE_NAMES as readonly string[]).indexOf(roleOf(path)),
    role_share: (path) => evidence.roleShares.get(roleOf(path)) ?? 0,
    role_changed: (path) => withRole(roleOf(path)).length,
    role_done: (path) => Math.max(0, ...withRole(roleOf(path)).map((edit) => signals.alike.max(edit.path))),
    devotion: evidence.devotionOf,
    activity: (path) => 10 * (scene.activity.shares.get(scene.fileAt(path)) ?? 0),
    own_changes: changesOf,
    size: (path) => roughLog(1 + (scene.tree.files.get(path)?.words ?? 0)),
    shared_folders(path) {
      const own = foldersAbove(path);
      return own.filter((folder) => folders.has(folder)).length / own.length;
    },
    same_extension: (path) => Number(extensions.has(extensionOf(path))),
    mentioned: (path) => Number(words.has(scene.nameKeyOf(path)!)),
    files: edits.length,
    docs_share: withRole('docs').length / edits.length,
    manifest_share: withRole('manifest').length / edits.length,
    known_changes: total(({ path }) => changesOf(path)) / edits.length,
    self_sufficiency: evidence.selfSufficiency,
    lines_removed: roughLog(1 + total(({ linesRemoved }) => linesRemoved)),
    lines_added: roughLog(1 + total(({ linesAdded }) => linesAdded)),
    words_changed: roughLog(1 + words.size),
    repeated_line: mostFilesLosingOneLine(edits),
  };
}

/** For each candidate, its features in the order of `FEATURES`. */
export function featuresOf(evidence: Evidence): Int32Array[] {
  const { candidates } = evidence;
  const others = otherFeatures(evidence);
  const columns = [
    ...OF_SIGNALS.flatMap(([name, , forms]) => forms.split(' ').map((form) => signalColumn(evidence, name, form))),
    ...Object.keys(OTHERS).map((name) => {
      const value = others[name as keyof typeof OTHERS];
      return candidates.map((path) => (typeof value === 'number' ? value : value(path)));
    }),
  ];
  const all = new Int32Array(candidates.length * FEATURES.length);
  for (const [feature, column] of columns.entries())
    for (let at = 0; at < column.length; at++) all[at * FEATURES.length + feature] = Math.floor(SCALE * column[at]!);
  return candidates.map((_, at) => all.subarray(at * FEATURES.length, (at + 1) * FEATURES.length));
}
