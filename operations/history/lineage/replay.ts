import { type Column, concatenate, type Frame, remap, shareDictionary } from '../../../src/sdk/index.js';
import { type CHANGES, runsOf } from '../../git/index.js';
import type { ANCESTRY, BRANCH_MOVES, MERGE_MOVES, RENAMES } from '../relations.js';
import { ADDED, DELETED, MODIFIED, RENAMED, STATUSES } from './statuses.js';
import { Branch, Tenures } from './tenures.js';

export const NONE = -1;

export interface Trail {
  readonly changes: Frame<typeof CHANGES>;
  readonly renames: Frame<typeof RENAMES>;
  readonly ancestry: Frame<typeof ANCESTRY>;
  readonly merge_moves: Frame<typeof MERGE_MOVES>;
  readonly branch_moves: Frame<typeof BRANCH_MOVES>;
  readonly prelude: Frame<typeof CHANGES>;
  /** The paths of the basis. */
  readonly live: Column;
}

const runsBy = ({ values }: { values: Float64Array }) => new Map(runsOf(values).map((it) => [it.position, it]));

/** Visits each step, oldest first, with a branch for each parent. The first of them goes on. Returns the last step's. */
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

const NO_ROWS = { start: 0, end: 0 };

/** Replays a history, branch by branch, to find the tenure that each change was made to. */
export class Replay {
  /** These have a row for each change, those of the prelude first. */
  readonly position: Float64Array;
  readonly path: Column;
  readonly status: Float64Array;
  /** The old name of a move has none, unless a stub has taken it. */
  readonly tenure: Int32Array;
  readonly tenures: Tenures;
  /** The path that each live tenure has at the basis. */
  readonly nameOf: ReadonlyMap<number, number>;
  /** The last tenure of each path, live or not. */
  readonly basis: Branch;
  readonly #trail: Trail;
  /** Path ids, by the trail's relation and column. */
  readonly #paths: Record<'from' | 'to' | 'mergeFrom' | 'mergeTo' | 'branchFrom' | 'branchTo', Float64Array>;
  readonly #rows: Record<'changes' | 'renames' | 'merges' | 'branches', ReturnType<typeof runsBy>>;

  constructor(trail: Trail) {
    const { prelude, changes, renames, merge_moves, branch_moves } = trail;
    const both = (name: keyof typeof CHANGES.columns) =>
      prelude.length === 0 ? changes.columns[name] : concatenate([prelude.columns[name], changes.columns[name]]);
    const moves = [renames, merge_moves, branch_moves].flatMap(({ columns }) => [columns.from, columns.to]);
    const [path, live, ...others] = shareDictionary([both('path'), trail.live, ...moves]);
    const [from, to, mergeFrom, mergeTo, branchFrom, branchTo] = others.map(({ values }) => values);
    const given = both('status');
    this.#trail = trail;
    this.#paths = {
      from: from!,
      to: to!,
      mergeFrom: mergeFrom!,
      mergeTo: mergeTo!,
      branchFrom: branchFrom!,
      branchTo: branchTo!,
    };
    this.position = both('position').values;
    this.path = path!;
    this.status = remap(
      given.values,
      given.dictionary!.map((it) => (it === 'T' ? MODIFIED : STATUSES.indexOf(it))),
    );
    this.tenure = new Int32Array(this.position.length).fill(NONE);
    this.tenures = new Tenures(path!.dictionary!.length);
    this.#rows = {
      changes: runsBy({ values: this.position }),
      renames: runsBy(renames.columns.position),
      merges: runsBy(merge_moves.columns.step),
      branches: runsBy(branch_moves.columns.step),
    };

    const start = Branch.over(path!.dictionary!.length);
    if (trail.ancestry.length === 0) for (const position of this.#rows.changes.keys()) this.#commit(position, start);
    this.basis = walk(trail.ancestry, start, (step, position, parents) =>
      parents.length > 1 ? this.#merge(step, parents) : this.#commit(position, parents[0]!),
    );
    this.nameOf = new Map(Array.from(live!.values, (name) => [this.basis.at(name), name]));
  }

  /** The tenure that each new name of a commit goes on from, and the old names. Undefined if it moves nothing. */
  #movesAt(position: number, branch: Branch) {
    const rows = this.#rows.renames.get(position);
    if (!rows) return undefined;
    const { from, to } = this.#paths;
    const oldNames = from.subarray(rows.start, rows.end);
    const continued = new Map(Array.from(oldNames, (name, index) => [to[rows.start + index]!, branch.at(name)]));
    return { continued, oldNames: new Set(oldNames) };
  }

  #commit(position: number, branch: Branch): void {
    const { status, tenure, tenures } = this;
    const { start, end } = this.#rows.changes.get(position) ?? NO_ROWS;
    const moves = this.#movesAt(position, branch);
    for (let row = start; row < end; row++) {
      const name = this.path.values[row]!;
      const isOldName = moves?.oldNames.has(name);
      // A file that moved away, and whose path is still there, has left a stub.
      if (isOldName && status[row] === MODIFIED) status[row] = ADDED;
      if (status[row] === ADDED) branch.give(name, tenures.begin(branch.at(name)));
      else if (status[row] === DELETED) branch.vacate(name);
      if (!isOldName || status[row] === ADDED) tenure[row] = branch.at(name);
      const earlier = moves?.continued.get(name);
      if (earlier === undefined) continue;
      status[row] = RENAMED;
      tenures.rename(earlier, tenure[row]!);
    }
  }

  #merge(step: number, sides: Branch[]): void {
    const { tenures } = this;
    const { mergeFrom, mergeTo, branchFrom, branchTo } = this.#paths;
    const ours = sides[0]!;
    const carried = this.#rows.branches.get(step) ?? NO_ROWS;
    const before = Array.from(branchFrom.subarray(carried.start, carried.end), (name) => ours.at(name));

    const born = new Map<number, number>();
    const { start, end } = this.#rows.merges.get(step) ?? NO_ROWS;
    for (let row = start; row < end; row++) {
      const [name, oldName] = [mergeTo[row]!, mergeFrom[row]!];
      if (!born.has(name)) born.set(name, tenures.begin(ours.at(name)));
      if (Number.isNaN(oldName)) continue;
      const side = sides[this.#trail.merge_moves.columns.side.values[row]!]!;
      tenures.rename(side.at(oldName), born.get(name)!, true);
      side.vacate(oldName);
    }
    for (const other of sides.slice(1)) ours.merge(other, tenures);
    for (const [name, tenure] of born) ours.give(name, tenure);
    for (const [index, tenure] of before.entries()) tenures.rename(tenure, ours.at(branchTo[carried.start + index]!));
  }
}
