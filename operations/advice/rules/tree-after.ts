import { append, baseName, folderOf, foldersAbove } from '../../../src/sdk/index.js';
import type { Version } from '../../git/index.js';
import type { Edit } from '../text/edit.js';
import { stemOf } from '../text/kinds.js';
import { versionAfter } from '../text/read-pairs.js';
import type { TreeText } from '../text/tree-text.js';
import { pathsThatName } from './mentions.js';

/** The tree as a change leaves it, for some keys. */
export class TreeAfter {
  readonly #tree: TreeText;
  readonly #edits: ReadonlyMap<string, Edit>;
  readonly #gainedBy = new Map<number, string[]>();
  #byStem: Map<string, string[]> | undefined;
  #foldersByName: Map<string, string[]> | undefined;

  constructor(tree: TreeText, edits: readonly Edit[], keys: ReadonlySet<number>) {
    this.#tree = tree;
    this.#edits = new Map(edits.map((edit) => [edit.path, edit]));
    for (const { path, delta } of edits)
      for (const [key, step] of delta) if (step > 0 && keys.has(key)) append(this.#gainedBy, key, path);
  }

  editOf(path: string): Edit | undefined {
    return this.#edits.get(path);
  }

  /** Undefined if more than `most` files had the key. */
  holders(key: number, most: number): string[] | undefined {
    const before = this.#tree.holders(key, most);
    if (!before) return undefined;
    const stays = (path: string) => (before.get(path) ?? 0) + (this.editOf(path)?.delta.get(key) ?? 0) > 0;
    return [...new Set([...before.keys(), ...(this.#gainedBy.get(key) ?? [])])].filter(stays);
  }

  versionOf(path: string): Version | undefined {
    const edit = this.editOf(path);
    return edit ? versionAfter(edit) : { id: this.#tree.files.get(path)!.blob };
  }

  #paths(): string[] {
    const paths = new Set([...this.#tree.files.keys(), ...this.#edits.keys()]);
    return [...paths].filter((path) => this.editOf(path)?.status !== 'D');
  }

  has(path: string): boolean {
    return this.editOf(path) ? this.editOf(path)!.status !== 'D' : this.#tree.files.has(path);
  }

  /** The folders that still hold a file, and have the same name as a path. */
  foldersNamedLike(path: string): string[] {
    if (!this.#foldersByName) {
      this.#foldersByName = new Map();
      const nearest = [...new Set(this.#paths().map((file) => folderOf(file)))];
      for (const folder of new Set(nearest.flatMap((it) => [it, ...foldersAbove(it)])))
        append(this.#foldersByName, baseName(folder), folder);
    }
    return this.#foldersByName.get(baseName(path)) ?? [];
  }

  hasFolder(path: string): boolean {
    return this.foldersNamedLike(path).includes(path);
  }

  /** The files, and the folders that can be imported, whose names have the same stem as a path's. */
  withStemOf(path: string): string[] {
    if (!this.#byStem) {
      this.#byStem = new Map();
      for (const other of this.#paths().flatMap(pathsThatName)) append(this.#byStem, stemOf(baseName(other)), other);
    }
    return this.#byStem.get(stemOf(baseName(path))) ?? [];
  }
}
