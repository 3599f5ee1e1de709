import { Frame, numberColumn, remap } from '../../../src/sdk/index.js';
import { TOUCHES } from '../relations.js';
import { NONE, Replay, type Trail } from './replay.js';
import { DELETED, MODIFIED, STATUSES } from './statuses.js';

/** Gives each change its file. A path that is added again after a deletion or a move is another file. */
export function followFiles(trail: Trail) {
  const { position, path, status, tenure, tenures, nameOf, basis } = new Replay(trail);
  const leaders = tenures.files(new Set(nameOf.keys()));
  const today = [...nameOf.values()];
  const newFile = () => today.push(Number.NaN) - 1;
  const fileOf = new Int32Array(leaders.length).fill(NONE);
  for (const [file, it] of [...nameOf.keys()].entries()) fileOf[it] = file;
  const file = new Float64Array(tenure.length).fill(NONE);
  const seenAt = new Float64Array(leaders.length).fill(NONE);
  for (let row = tenure.length - 1; row >= trail.prelude.length; row--) {
    if (tenure[row] === NONE) continue;
    const leader = leaders[tenure[row]!]!;
    if (fileOf[leader] === NONE) fileOf[leader] = newFile();
    // Where a merge kept both names of a renamed file, one commit can change both.
    file[row] = seenAt[leader] === position[row] ? newFile() : fileOf[leader]!;
    seenAt[leader] = position[row]!;
    // A merge undid this deletion.
    if (status[row] === DELETED && !Number.isNaN(today[file[row]!])) status[row] = MODIFIED;
  }
  const all = new Frame(TOUCHES, {
    position: numberColumn(position),
    path,
    status: { values: status, dictionary: STATUSES },
    file: numberColumn(file),
    today: { values: remap(file, today), dictionary: path.dictionary },
  });
  const names = path.dictionary!;
  function holders(tenureOf: (name: number) => number): Map<string, number> {
    const files = names.map((name, id) => [name, fileOf[leaders[tenureOf(id)]!]!] as const);
    return new Map(files.filter(([, holder]) => holder !== NONE));
  }
  return {
    touches: all.filter((row) => file[row] !== NONE),
    /** By file: its path at the basis, or null. */
    today: () => today.map((name) => names[name] ?? null),
    /** The file that each path named before the oldest commit, if that file is known. */
    firstHolders: () => holders((name) => name),
    /** The last file that each path named, which may have gone or moved since. */
    lastHolders: () => holders((name) => basis.at(name)),
  };
}
