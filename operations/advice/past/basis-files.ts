import type { Frame } from '../../../src/sdk/index.js';
import { type NAMES, nameIn } from '../../history/index.js';

/** What each path names at the basis, from the names at the anchor and those that the tail changed. */
export class BasisFiles {
  /** By file; none for one that is gone. */
  readonly today: (string | undefined)[] = [];
  readonly #parts: readonly Frame<typeof NAMES>[];

  constructor(names: Frame<typeof NAMES>, newNames: Frame<typeof NAMES>) {
    this.#parts = [newNames, names];
    const { path, file, live } = names.columns;
    for (let row = 0; row < names.length; row++)
      if (live.values[row] === 1) this.today[file.values[row]!] = path.dictionary![path.values[row]!];
    const changed = newNames.rows();
    for (const { path: name } of changed) {
      const before = nameIn(names, name);
      if (before?.live) this.today[before.file] = undefined;
    }
    for (const name of changed) if (name.live) this.today[name.file] = name.path;
  }

  /** The last file that had a path, live or not. */
  lastHolderOf(path: string): number | undefined {
    return this.#parts.map((part) => nameIn(part, path)).find(Boolean)?.file;
  }

  /** The file that has a path now. */
  idOf(path: string): number | undefined {
    const file = this.lastHolderOf(path);
    return file !== undefined && this.today[file] === path ? file : undefined;
  }
}
