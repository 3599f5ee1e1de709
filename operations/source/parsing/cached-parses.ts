import type { Omission, Piecework, Providers, Workers } from '../../../src/sdk/index.js';
import { extensionOf, languageOf } from '../file-kinds.js';
import type { Language } from '../languages/language.js';
import { type DecodedFile, decodeFile } from '../offsets.js';
import { type ListedFile, TextReader } from '../reader.js';
import type { Corpus } from '../types.js';
import { type ReadFile, readInBatches } from './batches.js';
import { ParseCache } from './parse-cache.js';
import { MAX_PARSED_BYTES } from './parse-text.js';

export interface FileToParse extends DecodedFile {
  readonly language: string;
}

/** What is read from each file's syntax tree. */
export interface Reading<T> {
  readonly work: Piecework<readonly FileToParse[], T[]>;
  supports(language: Language): boolean;
  /** For a reading of few files, which are done sooner than a worker starts. */
  readonly mostBytesInline?: number;
}

export interface ParsingCall {
  readonly providers: Providers;
  readonly workers: Workers;
}

const keyOf = ({ path, content_id }: ListedFile) => `${content_id} ${languageOf(path)?.name}`;

/** Parses files of code, each blob only once, and accounts for those that it cannot. */
export class CachedParses<T extends { readonly recovered: boolean }> {
  readonly #reading: Reading<T>;
  readonly #call: ParsingCall;
  readonly #mostBytes: number;
  readonly #reader: TextReader;
  readonly #cache: ParseCache<T & { bytes: number }>;

  constructor(reading: Reading<T>, corpus: Corpus, call: ParsingCall) {
    this.#reading = reading;
    this.#call = call;
    this.#mostBytes = Math.min(corpus.max_file_bytes, MAX_PARSED_BYTES);
    this.#reader = new TextReader(call.providers.source, { ...corpus, max_file_bytes: this.#mostBytes });
    this.#cache = new ParseCache(call.providers.memo);
  }

  #supported(path: string): Language | undefined {
    const language = languageOf(path);
    return language && this.#reading.supports(language) ? language : undefined;
  }

  /** The versions of the parser and the grammar, if a path can be parsed. */
  parserOf(path: string): string | undefined {
    const language = this.#supported(path);
    return language && this.#call.providers.syntax.version(language.name);
  }

  /** A parse that was cached under a higher size limit does not count. */
  get(file: ListedFile): T | undefined {
    const parse = file.content_id === null || !this.parserOf(file.path) ? undefined : this.#cache.get(keyOf(file));
    return parse && parse.bytes <= this.#mostBytes ? parse : undefined;
  }

  async parse(files: readonly ListedFile[]): Promise<void> {
    const seen = new Set<string>();
    const isNew = ({ file }: ReadFile) => !seen.has(keyOf(file)) && seen.add(keyOf(file));
    const unparsed = files.filter((file) => this.parserOf(file.path) && !this.get(file));
    const parseBatch = async (read: readonly ReadFile[], share: Workers['share']) => {
      const fresh = read.filter(isNew);
      const batch = fresh.map(({ file, bytes }) => ({ language: languageOf(file.path)!.name, ...decodeFile(bytes) }));
      const results = await share(this.#reading.work, batch);
      for (const [at, { file, bytes }] of fresh.entries())
        this.#cache.set(keyOf(file), { ...results[at]!, bytes: bytes.length });
    };
    try {
      await readInBatches(this.#reader, unparsed, this.#call, parseBatch, this.#reading.mostBytesInline);
    } finally {
      // A run that was stopped keeps what it has parsed.
      this.#cache.save();
    }
  }

  /** A file's `state`. One that is not parsed whole is counted among the omissions. */
  accountFor(file: ListedFile): string {
    const { path } = file;
    const { leftOut, unread } = this.#reader;
    if (!this.#supported(path)) {
      leftOut.add('unsupported', 'Files in languages that adit cannot parse', path);
      return 'unsupported';
    }
    if (!this.parserOf(path)) {
      leftOut.add('provider_unavailable', 'Files whose grammar adit lacks for this platform', path);
      return 'no_grammar';
    }
    if (!this.get(file)?.recovered) return unread.get(path) ?? 'parsed';
    leftOut.add('malformed_input', 'Files with syntax that the parser skipped', path);
    return 'recovered';
  }

  /** Accounts for a file, and gives its row of an output `parsed`. */
  rowFor(file: ListedFile) {
    const { path } = file;
    return { path, language: languageOf(path)?.name ?? extensionOf(path), state: this.accountFor(file) };
  }

  skipped() {
    return this.#reader.leftOut.files();
  }

  omissions(): Omission[] {
    return this.#reader.leftOut.omissions();
  }
}
