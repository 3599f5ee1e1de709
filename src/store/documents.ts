import { type Digest, digestJson, digestOfHex, hasOwnId, hexOf } from '../kernel/core/digest.js';
import { ID_MEMBERS, idOf, type StoredDocument } from '../kernel/documents/frontier.js';
import type { Files } from './files.js';
import { FOLDERS, fileOf, startingWith } from './layout.js';

const latestFile = (repository: string) => fileOf('latest', digestJson(repository));

/** The documents of a store that are not runs, each filed under the digest of its content. */
export class Documents {
  readonly #files: Files;

  constructor(files: Files) {
    this.#files = files;
  }

  async put<T extends StoredDocument>(document: T): Promise<T> {
    await this.#files.writeJson(fileOf('documents', idOf(document)), document, 'synced');
    return document;
  }

  /** Undefined if it is missing or damaged. */
  async get(id: Digest): Promise<StoredDocument | undefined> {
    if (!FOLDERS.documents.test(hexOf(id))) return undefined;
    const found = await this.#files.readJson<StoredDocument>(fileOf('documents', id));
    return found && idOf(found) === id && hasOwnId(ID_MEMBERS[found.schema], found) ? found : undefined;
  }

  /** The ids that start with these digits. */
  async matching(prefix: string): Promise<Digest[]> {
    return startingWith(prefix, await this.#files.list('documents')).map(digestOfHex);
  }

  /** The frontier that was last made for a repository. */
  latest(repository: string): Promise<Digest | undefined> {
    return this.#files.readJson<Digest>(latestFile(repository));
  }

  async markLatest(repository: string, id: Digest): Promise<void> {
    await this.#files.writeJson(latestFile(repository), id, 'synced');
  }
}
