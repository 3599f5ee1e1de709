import { Frame, numberColumn, remap, shareDictionary } from '../../src/sdk/index.js';
import { type CHANGES, type FILES, type RENAMES, runsOf, TOUCHES } from './history.js';

const STATUSES = ['A', 'D', 'M', 'R'];
const [ADDED, DELETED, MODIFIED, RENAMED] = [0, 1, 2, 3];
const NONE = -1;

/**
 * Walks back from the basis, knowing which file holds each path. A deletion or a rename gives the path to another
 * file for all that came before, which is what parts a reused path from its earlier owner.
 */
export function followFiles(
  changes: Frame<typeof CHANGES>,
  renames: Frame<typeof RENAMES>,
  files: Frame<typeof FILES>,
) {
  const [path, from, to, live] = shareDictionary([
    changes.columns.path,
    renames.columns.from,
    renames.columns.to,
    files.columns.path,
  ]);
  const { dictionary } = path!;
  const holder = new Int32Array(dictionary!.length).fill(NONE);
  const isAdded = new Uint8Array(holder.length);
  const today = Array.from(live!.values);
  for (const [file, name] of today.entries()) holder[name] = file;
  const newFile = () => today.push(Number.NaN) - 1;
  // On parallel branches, a file can be edited under its old name after it was renamed. It is known only by the rename.
  const unexplained = new Set<number>();
  const sameAs = new Map<number, number>();

  const renamesAt = new Map(runsOf(renames.columns.position.values).map((it) => [it.position, it]));
  const given = changes.columns.status;
  const status = remap(
    given.values,
    given.dictionary!.map((it) => (it === 'T' ? MODIFIED : STATUSES.indexOf(it))),
  );
  const file = new Float64Array(changes.length).fill(NONE);
  for (const { position, start, end } of runsOf(changes.columns.position.values).reverse()) {
    const moved = renamesAt.get(position);
    const sources = moved && new Set(from!.values.subarray(moved.start, moved.end));
    const oldNames =
      moved &&
      new Map(
        Array.from(to!.values.subarray(moved.start, moved.end), (name, at) => [name, from!.values[moved.start + at]!]),
      );
    for (let row = start; row < end; row++) {
      const name = path!.values[row]!;
      if (sources?.has(name)) continue;
      // If nothing added the path again, a merge undid this deletion.
      if (status[row] === DELETED && holder[name] !== NONE && !isAdded[name]) status[row] = MODIFIED;
      if (status[row] !== MODIFIED) isAdded[name] = Number(status[row] === ADDED);
      if (status[row] === DELETED || holder[name] === NONE) {
        holder[name] = newFile();
        if (status[row] !== DELETED) unexplained.add(holder[name]!);
      }
      file[row] = holder[name]!;
      const oldName = oldNames?.get(name);
      if (oldName === undefined) continue;
      status[row] = RENAMED;
      if (unexplained.delete(holder[oldName]!) && holder[oldName] !== file[row])
        sameAs.set(holder[oldName]!, file[row]!);
      holder[oldName] = file[row]!;
      isAdded[oldName] = 0;
    }
  }

  const merged = sameAs.size === 0 ? file : file.map((id) => sameAs.get(id) ?? id);
  const all = new Frame(TOUCHES, {
    position: changes.columns.position,
    path: path!,
    status: { values: status, dictionary: STATUSES },
    file: numberColumn(merged),
    today: { values: remap(merged, today), dictionary },
  });
  return all.filter((row) => file[row] !== NONE);
}
