import { append, type Frame } from '../../../src/sdk/index.js';
import type { Side } from '../measures.js';
import type { ALL_ITEMS } from './contract.js';

/** A file of one repository, or what files roll up to. */
export interface Unit extends Side {
  readonly repository: number;
  /** Each of its rows in an item that other repositories share, with all the rows of that item. */
  readonly shared: (readonly [row: number, item: Uint32Array])[];
}

export interface Pair {
  readonly a: Unit;
  readonly b: Unit;
  readonly support: number;
  /** The row of each side in one item that they share. */
  readonly example: readonly [number, number];
}

/** The unit of each counted row. One that changed too seldom to be in a pair has none. */
export function unitsOf(frame: Frame<typeof ALL_ITEMS>, isCounted: Uint8Array, byRepository: boolean, fewest: number) {
  const { repository, path, source, commit } = frame.columns;
  const unitAt = new Array<Unit | undefined>(frame.length).fill(undefined);
  const units: Unit[] = [];
  const rowsOfPath = new Map<number, number[]>();
  for (let row = 0; row < frame.length; row++) {
    const file = byRepository ? 0 : path.values[row]!;
    if (isCounted[row] && !Number.isNaN(file)) append(rowsOfPath, file, row);
    if (repository.values[row] === repository.values[row + 1]) continue;
    for (const rows of rowsOfPath.values()) {
      const changes = new Set(rows.map((it) => commit.values[it])).size;
      if (changes < fewest) continue;
      const unit = {
        repository: repository.values[row]!,
        changes,
        isSource: byRepository || source.values[rows[0]!] === 1,
        shared: [],
      };
      units.push(unit);
      for (const it of rows) unitAt[it] = unit;
    }
    rowsOfPath.clear();
  }
  return { units, unitAt };
}

/** One commit that names three tickets is one change, so an item counts only if both its commits are new to the pair. */
function countOnce(meetings: readonly (readonly [number, number])[], commits: Float64Array): number {
  const [ofA, ofB] = [new Set<number>(), new Set<number>()];
  for (const [a, b] of meetings) {
    if (ofA.has(commits[a]!) || ofB.has(commits[b]!)) continue;
    ofA.add(commits[a]!);
    ofB.add(commits[b]!);
  }
  return ofA.size;
}

/** It counts the partners of one unit at a time, so a pair below `minSupport` is never kept. */
export function* countPairs(
  frame: Frame<typeof ALL_ITEMS>,
  { units, unitAt }: ReturnType<typeof unitsOf>,
  items: readonly Uint32Array[],
  minSupport: number,
): Generator<Pair> {
  const { repository, commit } = frame.columns;
  for (const item of items) for (const row of item) unitAt[row]?.shared.push([row, item]);
  for (const a of units) {
    if (a.shared.length < minSupport) continue;
    const partners = new Map<Unit, (readonly [number, number])[]>();
    for (const [row, item] of a.shared) {
      for (const other of item) {
        const b = repository.values[other]! > repository.values[row]! && unitAt[other];
        if (b && b.shared.length >= minSupport) append(partners, b, [row, other] as const);
      }
    }
    for (const [b, meetings] of partners) {
      const support = meetings.length < minSupport ? 0 : countOnce(meetings, commit.values);
      if (support >= minSupport) yield { a, b, support, example: meetings.at(-1)! };
    }
  }
}
