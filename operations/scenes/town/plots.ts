// The tree of files, folders and cuts that a town is made of, and how a part of it is laid out.
import { baseName, comparePaths } from '../../../src/sdk/index.js';
import { MAP_HEIGHT, MAP_WIDTH } from '../map-relations.js';

interface Ground {
  parent: Cut | Folder | undefined;
  /** The sum of its files' shares of the ground. */
  weight: number;
}
export interface File extends Ground {
  readonly kind: 'file';
  readonly path: string;
}
export interface Folder extends Ground {
  readonly kind: 'folder';
  readonly path: string;
  inner: Part | undefined;
  files: number;
}
export interface Cut extends Ground {
  readonly kind: 'cut';
  /** Whether its sides lie west and east of each other, and not north and south. */
  readonly isAcross: boolean;
  readonly sides: [Part, Part];
  /** The files and folders that lie directly on it. */
  members: number;
  /** Its weight when it was made, and the weight that has come or gone since. */
  readonly planned: number;
  turnover: number;
}
export type Part = File | Folder | Cut;

export interface Box {
  readonly west: number;
  readonly south: number;
  readonly east: number;
  readonly north: number;
}

export const WHOLE: Box = { west: -MAP_WIDTH / 2, south: -MAP_HEIGHT / 2, east: MAP_WIDTH / 2, north: MAP_HEIGHT / 2 };

const membersOf = (part: Part) => (part.kind === 'cut' ? part.members : 1);
export const isWide = ({ west, south, east, north }: Box) => east - west >= north - south;

function halves(box: Box, isAcross: boolean, share: number): [Box, Box] {
  const { west, south, east, north } = box;
  const line = isAcross ? west + Math.round((east - west) * share) : north - Math.round((north - south) * share);
  return isAcross
    ? [
        { west, south, east: line, north },
        { west: line, south, east, north },
      ]
    : [
        { west, south: line, east, north },
        { west, south, east, north: line },
      ];
}

export const halvesOf = ({ isAcross, sides, weight }: Cut, box: Box) => halves(box, isAcross, sides[0].weight / weight);

export function cutOf(sides: [Part, Part], isAcross: boolean): Cut {
  const weight = sides[0].weight + sides[1].weight;
  const members = membersOf(sides[0]) + membersOf(sides[1]);
  const cut: Cut = { kind: 'cut', parent: undefined, isAcross, sides, weight, members, planned: weight, turnover: 0 };
  for (const side of sides) side.parent = cut;
  return cut;
}

export function put(parent: Cut | Folder, old: Part | undefined, part: Part): void {
  if (parent.kind === 'folder') parent.inner = part;
  else parent.sides[parent.sides[0] === old ? 0 : 1] = part;
  part.parent = parent;
}

function membersIn(part: Part): (File | Folder)[] {
  const [members, waiting] = [[] as (File | Folder)[], [part]];
  for (let next = waiting.pop(); next; next = waiting.pop())
    if (next.kind === 'cut') waiting.push(...next.sides);
    else members.push(next);
  return members;
}

/** The heaviest first, and equal ones by name, halved by weight along the longer side. */
export function afresh(part: Part, box: Box): Part {
  function plan(members: readonly (File | Folder)[], box: Box): Part {
    const [first, second] = members as [File | Folder, Part?];
    if (!second) {
      if (first.kind === 'folder') put(first, undefined, afresh(first.inner!, box));
      return first;
    }
    const total = members.reduce((sum, { weight }) => sum + weight, 0);
    let [count, taken] = [1, first.weight];
    while (count < members.length - 1 && 2 * taken + members[count]!.weight <= total) taken += members[count++]!.weight;
    const [one, other] = halves(box, isWide(box), taken / total);
    return cutOf([plan(members.slice(0, count), one), plan(members.slice(count), other)], isWide(box));
  }
  return plan(
    membersIn(part).sort((a, b) => b.weight - a.weight || comparePaths(baseName(a.path), baseName(b.path))),
    box,
  );
}

export function boxOf(part: Part): Box {
  const line = [part];
  while (line.at(-1)!.parent) line.push(line.at(-1)!.parent!);
  let box = WHOLE;
  for (let at = line.length - 1; at > 0; at--) {
    const outer = line[at]!;
    if (outer.kind === 'cut') box = halvesOf(outer, box)[outer.sides[0] === line[at - 1] ? 0 : 1];
  }
  return box;
}

/** A newcomer is small, so it goes among the small, and else where there is least. That keeps plots near square. */
export function neighbourIn(part: Part): Part {
  let at = part;
  while (at.kind === 'cut') {
    const [a, b] = at.sides;
    const [sizeA, sizeB] = [a.weight / membersOf(a), b.weight / membersOf(b)];
    const areAlike = Math.max(sizeA, sizeB) < 1.5 * Math.min(sizeA, sizeB);
    at = (areAlike ? a.weight < b.weight : sizeA < sizeB) ? a : b;
  }
  return at;
}
