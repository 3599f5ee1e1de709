// A treemap that holds still. Each folder's ground is cut in two, again and again, and a cut keeps its direction and
// its two sides while files come and go. Only when as much ground has come or gone in a part as it had is it
// laid out afresh. Nothing later changes an earlier decision, so the plan follows from the history alone.
import { baseName, comparePaths, folderOf } from '../../../src/sdk/index.js';
import { MAP_HEIGHT, MAP_WIDTH } from '../map-relations.js';

interface Ground {
  parent: Cut | Folder | undefined;
  /** The sum of its files' shares of the ground. */
  weight: number;
}
interface File extends Ground {
  readonly kind: 'file';
  readonly path: string;
}
interface Folder extends Ground {
  readonly kind: 'folder';
  readonly path: string;
  inner: Part | undefined;
  files: number;
}
interface Cut extends Ground {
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
type Part = File | Folder | Cut;

export interface Box {
  readonly west: number;
  readonly south: number;
  readonly east: number;
  readonly north: number;
}

const WHOLE: Box = { west: -MAP_WIDTH / 2, south: -MAP_HEIGHT / 2, east: MAP_WIDTH / 2, north: MAP_HEIGHT / 2 };

const membersOf = (part: Part) => (part.kind === 'cut' ? part.members : 1);
const isWide = ({ west, south, east, north }: Box) => east - west >= north - south;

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

const halvesOf = ({ isAcross, sides, weight }: Cut, box: Box) => halves(box, isAcross, sides[0].weight / weight);

function cutOf(sides: [Part, Part], isAcross: boolean): Cut {
  const weight = sides[0].weight + sides[1].weight;
  const members = membersOf(sides[0]) + membersOf(sides[1]);
  const cut: Cut = { kind: 'cut', parent: undefined, isAcross, sides, weight, members, planned: weight, turnover: 0 };
  for (const side of sides) side.parent = cut;
  return cut;
}

function put(parent: Cut | Folder, old: Part | undefined, part: Part): void {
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
function afresh(part: Part, box: Box): Part {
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

function boxOf(part: Part): Box {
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
function neighbourIn(part: Part): Part {
  let at = part;
  while (at.kind === 'cut') {
    const [a, b] = at.sides;
    const [sizeA, sizeB] = [a.weight / membersOf(a), b.weight / membersOf(b)];
    const areAlike = Math.max(sizeA, sizeB) < 1.5 * Math.min(sizeA, sizeB);
    at = (areAlike ? a.weight < b.weight : sizeA < sizeB) ? a : b;
  }
  return at;
}

export class Town {
  readonly #root: Folder = { kind: 'folder', path: '.', parent: undefined, inner: undefined, weight: 0, files: 0 };
  readonly #folders = new Map([['.', this.#root]]);
  readonly files = new Map<string, File>();
  /** The cuts that have had their turnover. */
  readonly #due = new Set<Cut>();

  /** Counts a file's coming or going from here up. The nearest folder gains or loses a member by it. */
  #count(from: Cut | Folder | undefined, change: 1 | -1, weight: number): void {
    let isMember = true;
    for (let at = from; at; at = at.parent) {
      at.weight += change * weight;
      if (at.kind === 'folder') {
        at.files += change;
        isMember = false;
      } else {
        if (isMember) at.members += change;
        at.turnover += weight;
        if (at.turnover >= at.planned) this.#due.add(at);
      }
    }
  }

  add(path: string, weight = 1): void {
    if (this.files.has(path)) return;
    let newcomer: File | Folder = { kind: 'file', path, parent: undefined, weight };
    this.files.set(path, newcomer);
    while (!this.#folders.has(folderOf(newcomer.path))) {
      const folder: Folder = {
        kind: 'folder',
        path: folderOf(newcomer.path),
        parent: undefined,
        inner: undefined,
        weight,
        files: 1,
      };
      put(folder, undefined, newcomer);
      this.#folders.set(folder.path, folder);
      newcomer = folder;
    }
    const home = this.#folders.get(folderOf(newcomer.path))!;
    const neighbour = home.inner && neighbourIn(home.inner);
    const parent = neighbour?.parent ?? home;
    put(parent, neighbour, neighbour ? cutOf([neighbour, newcomer], isWide(boxOf(neighbour))) : newcomer);
    this.#count(parent, 1, weight);
  }

  remove(path: string): void {
    let leaving: Part | undefined = this.files.get(path);
    if (!leaving) return;
    this.files.delete(path);
    while (leaving.parent!.kind === 'folder' && leaving.parent !== this.#root) {
      leaving = leaving.parent as Folder;
      this.#folders.delete(leaving.path);
    }
    const holder = leaving.parent!;
    if (holder.kind === 'folder') {
      Object.assign(holder, { inner: undefined, weight: 0, files: 0 });
      return;
    }
    this.#due.delete(holder);
    put(holder.parent!, holder, holder.sides[holder.sides[0] === leaving ? 1 : 0]);
    this.#count(holder.parent, -1, leaving.weight);
  }

  /** Call it after each commit. */
  settle(): void {
    const isOutermost = (cut: Cut) => {
      for (let at = cut.parent; at; at = at.parent) if (this.#due.has(at as Cut)) return false;
      return true;
    };
    for (const cut of [...this.#due].filter(isOutermost)) put(cut.parent!, cut, afresh(cut, boxOf(cut)));
    this.#due.clear();
  }

  /** Every file, and every folder but the root. */
  *places(): Generator<{ isFolder: boolean; path: string; files: number; box: Box }> {
    const waiting: [Part, Box][] = this.#root.inner ? [[this.#root.inner, WHOLE]] : [];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [part, box] = next;
      if (part.kind === 'cut')
        waiting.push(...halvesOf(part, box).map((half, at): [Part, Box] => [part.sides[at]!, half]));
      else
        yield {
          isFolder: part.kind === 'folder',
          path: part.path,
          files: part.kind === 'folder' ? part.files : 1,
          box,
        };
      if (part.kind === 'folder') waiting.push([part.inner!, box]);
    }
  }
}
