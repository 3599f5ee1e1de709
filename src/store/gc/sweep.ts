import type { Backend } from '../backend.js';
import { Files, mapFiles } from '../files.js';
import { legibleText } from '../json-file.js';
import type { Folder } from '../layout.js';

/** What the steps of one `gc` share. Any failure stops it, since a file that cannot be read may name what must stay. */
export class Sweep {
  readonly files: Files;
  readonly tally: { files_removed: number; bytes_freed: number };
  readonly #started = Date.now();

  constructor(backend: Backend, tally = { files_removed: 0, bytes_freed: 0 }) {
    this.tally = tally;
    this.files = new Files(backend, {
      onFailure(error) {
        throw error;
      },
      mayWrite: async () => true,
    });
  }

  /** The files of a folder that were at least this old when the sweep started. */
  async olderThan(ageMs: number, folder: Folder): Promise<string[]> {
    const names = await this.files.list(folder);
    const stats = await mapFiles(names, (name) => this.files.stat(`${folder}/${name}`));
    return names.filter((_, at) => Math.floor(stats[at]?.modifiedMs ?? Infinity) <= this.#started - ageMs);
  }

  async remove(folder: Folder, names: readonly string[]): Promise<void> {
    await mapFiles(new Set(names), async (name) => {
      const stats = await this.files.stat(`${folder}/${name}`);
      if (!stats) return;
      await this.files.remove(`${folder}/${name}`);
      this.tally.files_removed++;
      this.tally.bytes_freed += stats.size;
    });
  }

  /** The hex digits of the ids in a file. It searches the text, so that a damaged file keeps what it legibly names. */
  async idsIn(name: string): Promise<string[]> {
    const text = legibleText((await this.files.read(name)) ?? new Uint8Array());
    return text.match(/(?<=blake3:)[0-9a-f]{64}/g) ?? [];
  }

  /** The ids that the retained runs name at this moment. */
  async neededIds(): Promise<Set<string>> {
    const needed = new Set<string>();
    await mapFiles(await this.files.list('runs'), async (run) => {
      for (const id of await this.idsIn(`runs/${run}`)) needed.add(id);
    });
    return needed;
  }
}
