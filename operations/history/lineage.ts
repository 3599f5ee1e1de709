import { Frame, numberColumn, remap, shareDictionary } from '../../src/sdk/index.js';
import {
  type ANCESTRY,
  type CHANGES,
  type FILES,
  type MERGE_MOVES,
  type RENAMES,
  runsOf,
  TOUCHES,
} from '../git/index.js';
import { Branch, Tenures } from './tenures.js';

const STATUSES = ['A', 'D', 'M', 'R'];
const [ADDED, DELETED, MODIFIED, RENAMED] = [0, 1, 2, 3];
const NONE = -1;

export interface Trail {
  readonly changes: Frame<typeof CHANGES>;
  readonly renames: Frame<typeof RENAMES>;
  readonly ancestry: Frame<typeof ANCESTRY>;
  readonly grafts: Frame<typeof MERGE_MOVES>;
  readonly files: Frame<typeof FILES>;
}

const runsBy = ({ values }: { values: Float64Array }) => new Map(runsOf(values).map((it) => [it.position, it]));

/** Each step of a history with merges, oldest first, with a branch of its own for each parent. It gives back the one to go on with. */
function walk(
  ancestry: Trail['ancestry'],
  start: Branch,
  visit: (step: number, position: number, parents: Branch[]) => void,
) {
  const { step, position, parent } = ancestry.columns;
  const children = new Map<number, number>();
  for (const it of parent.values) children.set(it, (children.get(it) ?? 0) + 1);
  const waiting = new Map<number, Branch>();
  const take = (from: number) => {
    const branch = waiting.get(from);
    children.set(from, children.get(from)! - 1);
    return branch && children.get(from) === 0 && waiting.delete(from) ? branch : (branch ?? start).fork();
  };
  let last = start;
  for (const run of runsOf(step.values)) {
    const parents = Array.from(parent.values.subarray(run.start, run.end), take);
    visit(run.position, position.values[run.start]!, parents);
    last = parents[0]!;
    waiting.set(run.position, last);
  }
  return last;
}

/** Replays the history, branch by branch, for the tenure that each change was made to. The old name of a rename has none. */
function replay({ changes, renames, ancestry, grafts, files }: Trail) {
  const [path, from, to, graftedFrom, graftedTo, live] = shareDictionary([
    changes.columns.path,
    renames.columns.from,
    renames.columns.to,
    grafts.columns.from,
    grafts.columns.to,
    files.columns.path,
  ]);
  const tenures = new Tenures(path!.dictionary!.length);
  const given = changes.columns.status;
  const status = remap(
    given.values,
    given.dictionary!.map((it) => (it === 'T' ? MODIFIED : STATUSES.indexOf(it))),
  );
  const tenure = new Int32Array(changes.length).fill(NONE);
  const [changesAt, renamesAt] = [runsBy(changes.columns.position), runsBy(renames.columns.position)];
  const graftsAt = runsBy(grafts.columns.step);

  function commit(position: number, branch: Branch): void {
    const { start = 0, end = 0 } = changesAt.get(position) ?? {};
    const moved = renamesAt.get(position);
    const sources = moved && new Set(from!.values.subarray(moved.start, moved.end));
    const oldNames =
      moved &&
      new Map(
        Array.from(to!.values.subarray(moved.start, moved.end), (name, at) => [name, from!.values[moved.start + at]!]),
      );
    for (let row = start; row < end; row++) {
      const name = path!.values[row]!;
      if (status[row] === ADDED) branch.give(name, tenures.begin(branch.at(name)));
      else if (status[row] === DELETED) branch.vacate(name);
      if (!sources?.has(name)) tenure[row] = branch.at(name);
      const oldName = oldNames?.get(name);
      if (oldName === undefined) continue;
      status[row] = RENAMED;
      tenures.rename(branch.at(oldName), tenure[row]!);
    }
  }

  function merge(step: number, [ours, ...others]: Branch[]): void {
    const { start = 0, end = 0 } = graftsAt.get(step) ?? {};
    const born = new Map<number, number>();
    for (let row = start; row < end; row++) {
      const [name, oldName] = [graftedTo!.values[row]!, graftedFrom!.values[row]!];
      if (!born.has(name)) born.set(name, tenures.begin(ours!.at(name)));
      const side = [ours, ...others][grafts.columns.side.values[row]!]!;
      if (Number.isNaN(oldName)) continue;
      tenures.rename(side.at(oldName), born.get(name)!, true);
      side.vacate(oldName);
    }
    for (const other of others) ours!.merge(other, tenures);
    for (const [name, it] of born) ours!.give(name, it);
  }

  const start = Branch.over(path!.dictionary!.length);
  if (ancestry.length === 0) for (const position of changesAt.keys()) commit(position, start);
  const basis = walk(ancestry, start, (step, position, parents) =>
    parents.length > 1 ? merge(step, parents) : commit(position, parents[0]!),
  );
  const nameOf = new Map(Array.from(live!.values, (name) => [basis.at(name), name]));
  return { path: path!, status, tenure, nameOf, leaders: tenures.files(new Set(nameOf.keys())) };
}

/** Gives each change its file. A path that is added again after a deletion or a rename is another file. */
export function followFiles(trail: Trail) {
  const { position } = trail.changes.columns;
  const { path, status, tenure, nameOf, leaders } = replay(trail);
  const today = [...nameOf.values()];
  const newFile = () => today.push(Number.NaN) - 1;
  const fileOf = new Int32Array(leaders.length).fill(NONE);
  for (const [file, it] of [...nameOf.keys()].entries()) fileOf[it] = file;
  const file = new Float64Array(tenure.length).fill(NONE);
  const seenAt = new Float64Array(leaders.length).fill(NONE);
  for (let row = tenure.length - 1; row >= 0; row--) {
    if (tenure[row] === NONE) continue;
    const leader = leaders[tenure[row]!]!;
    if (fileOf[leader] === NONE) fileOf[leader] = newFile();
    // Where a merge kept both names of a renamed file, one commit can change both.
    file[row] = seenAt[leader] === position.values[row] ? newFile() : fileOf[leader]!;
    seenAt[leader] = position.values[row]!;
    // A merge undid this deletion.
    if (status[row] === DELETED && !Number.isNaN(today[file[row]!])) status[row] = MODIFIED;
  }
  const all = new Frame(TOUCHES, {
    position,
    path,
    status: { values: status, dictionary: STATUSES },
    file: numberColumn(file),
    today: { values: remap(file, today), dictionary: path.dictionary },
  });
  return all.filter((row) => file[row] !== NONE);
}
