import { type Digest, digestJson, digestOfHex, hasOwnId, hexOf } from '../kernel/core/digest.js';
import { ID_MEMBERS, idOf, type StoredDocument } from '../kernel/documents/frontier.js';
import { HEX_NAME } from './layout.js';
import type { Store } from './store.js';

/** The content-identified documents of a store that are not runs. */
export class Documents {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  put<T extends StoredDocument>(document: T): T {
    if (this.#store.stamp()) this.#store.files.writeJson(`documents/${hexOf(idOf(document))}`, document, 'synced');
    return document;
  }

  /** Undefined if it is missing or damaged. */
  get(id: Digest): StoredDocument | undefined {
    const found = HEX_NAME.test(hexOf(id))
      ? this.#store.files.readJson<StoredDocument>(`documents/${hexOf(id)}`)
      : undefined;
    return found && idOf(found) === id && hasOwnId(ID_MEMBERS[found.schema], found) ? found : undefined;
  }

  /** The ids that start so. */
  matching(prefix: string): Digest[] {
    const digits = prefix.toLowerCase().replace(/^blake3:/, '');
    return this.#store.files
      .list('documents')
      .filter((hex) => digits !== '' && hex.startsWith(digits))
      .map(digestOfHex);
  }

  #latestFile(repository: string): string {
    return `latest/${hexOf(digestJson(repository))}`;
  }

  /** The frontier that was last made for a repository. */
  latest(repository: string): Digest | undefined {
    return this.#store.files.readJson<Digest>(this.#latestFile(repository));
  }

  markLatest(repository: string, id: Digest): void {
    if (this.#store.stamp()) this.#store.files.writeJson(this.#latestFile(repository), id, 'synced');
  }
}
