import { statSync } from 'node:fs';
import { type Digest, isDigest, shortId } from '../../kernel/core/digest.js';
import { AditError, messageOf } from '../../kernel/core/errors.js';
import { isObject } from '../../kernel/core/json.js';
import { decodeText } from '../../kernel/core/text.js';
import { ID_MEMBERS, type StoredDocument } from '../../kernel/documents/frontier.js';
import type { RunDocument } from '../../kernel/documents/run.js';
import type { TestOutcome } from '../../kernel/documents/scenario.js';
import { attempt } from '../../platform/attempt.js';
import { readPlainFile } from '../../platform/read-file.js';
import type { Documents } from '../../store/documents.js';
import type { Store } from '../../store/store.js';
import type { Archive } from './citations.js';

/** A shorter prefix is left to name a run. */
const LEAST_DIGITS = 8;
const MAX_FILE_BYTES = 2 ** 27;

const gone = (what: string, id: Digest) =>
  new AditError(
    `the ${what} ${shortId(String(id))} is not in the store, or is damaged`,
    'Run `adit frontier` for a new one.',
  );

/** The runs and documents of a store, by exact id. It remembers which runs were asked for. */
export class StoreArchive implements Archive {
  readonly documents: Documents;
  readonly runs = new Map<Digest, RunDocument>();
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
    this.documents = store.documents;
  }

  async findRun(id: Digest): Promise<RunDocument | undefined> {
    const run = this.runs.get(id) ?? (await this.#store.readRun(id))?.run;
    if (run) this.runs.set(id, run);
    return run;
  }

  async run(id: Digest): Promise<RunDocument> {
    const run = await this.findRun(id);
    if (!run) throw gone('run', id);
    return run;
  }

  async document<T extends StoredDocument>(id: Digest, schema: T['schema']): Promise<T> {
    const found = isDigest(id) ? await this.documents.get(id) : undefined;
    if (found?.schema !== schema) throw gone(schema.split('.')[1]!, id);
    return found as T;
  }

  test(id: Digest): Promise<TestOutcome> {
    return this.document<TestOutcome>(id, 'adit.qualification.v1');
  }

  /** By id, unique prefix, or the name of a file that `--format json` wrote. Undefined if it names none. */
  async find(name: string): Promise<StoredDocument | undefined> {
    const stats = attempt(() => statSync(name));
    if (stats?.isFile()) return readDocument(name);
    const [id, another] = stats || name.length < LEAST_DIGITS ? [] : await this.documents.matching(name);
    if (another) throw new AditError(`"${name}" starts several ids`, 'Give more digits.');
    const found = id === undefined ? undefined : await this.documents.get(id);
    if (id !== undefined && !found) throw gone('document', id);
    return found;
  }
}

function readDocument(file: string): StoredDocument {
  const hint = 'Give a file that `adit frontier --format json` wrote, or for a run the folder from --out.';
  const text = decodeText(readPlainFile(file, file, MAX_FILE_BYTES), file);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new AditError(`${file} cannot be read as JSON: ${messageOf(error)}`, hint);
  }
  if (isObject(value) && Object.hasOwn(ID_MEMBERS, String(value.schema))) return value as StoredDocument;
  throw new AditError(`${file} is no document of the frontier`, hint);
}
