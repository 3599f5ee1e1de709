import { digestBytes } from '../kernel/core/digest.js';
import { StorageError } from './backend.js';
import { LocalFolder } from './backends/folder.js';
import { addChecksumLine, checkedContent } from './checksum-line.js';
import { FORMAT, FORMAT_FILE, formatIn } from './format.js';
import { fileOf } from './layout.js';

const memoFile = (key: string) => fileOf('memo', digestBytes(key));

/**
 * The SDK's `Memo`, kept under `memo/` in a store's folder. It is synchronous, so any process can open it from a path.
 * It does nothing until `Store.prepare` has marked the folder as a store.
 */
export class FolderMemo {
  readonly #folder: LocalFolder;
  readonly #onFailure: ((error: StorageError) => void) | undefined;
  #isStore = false;

  constructor(storeFolder: string, onFailure?: (error: StorageError) => void) {
    this.#folder = new LocalFolder(storeFolder);
    this.#onFailure = onFailure;
  }

  #inStore<T>(work: () => T): T | undefined {
    try {
      this.#isStore ||= formatIn(this.#folder.read(FORMAT_FILE)) === FORMAT;
      return this.#isStore ? work() : undefined;
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.#onFailure?.(error);
      return undefined;
    }
  }

  get(key: string): Uint8Array | undefined {
    const name = memoFile(key);
    const bytes = this.#inStore(() => checkedContent(this.#folder.read(name)));
    // `gc` spares the entries that were used lately.
    if (bytes) this.#folder.touch(name);
    return bytes;
  }

  put(key: string, bytes: Uint8Array): void {
    this.#inStore(() => this.#folder.write(memoFile(key), addChecksumLine(bytes), 'cached'));
  }
}
