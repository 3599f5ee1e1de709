// A treemap that holds still. Each folder's ground is cut in two, again and again, and a cut keeps its direction and
// its two sides while files come and go. Only when as much ground has come or gone in a part as it had is it
// laid out afresh. Nothing later changes an earlier decision, so the plan follows from the history alone.
import { folderOf } from '../../../src/sdk/index.js';
import type { Box, Cut, File, Folder, Part } from './plots.js';
import { afresh, boxOf, cutOf, halvesOf, isWide, neighbourIn, put, WHOLE } from './plots.js';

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
