import { grouped, type Omission, omission, type RowOf } from '../../src/sdk/index.js';
import type { SOURCE_FILES } from './corpus.js';
import type { Corpus, SourceProvider } from './types.js';

export type ListedFile = RowOf<typeof SOURCE_FILES>;
type PinnedFile = ListedFile & { content_id: string };

/** As git does, a NUL among these makes a file binary. */
const SNIFFED_BYTES = 8_000;

const REASONS = {
  binary: ['unsupported', 'Binary files'],
  oversized: ['byte_limit', 'Files over the size limit'],
  symlink: ['unsupported', 'Symbolic links, which are not followed'],
  submodule: ['unsupported', 'Submodules and nested repositories'],
  unreadable: ['provider_unavailable', 'Files that cannot be read, or are not checked out'],
  // This kind is never cached, since the blob may yet be fetched.
  missing: ['execution_failed', 'Files whose blobs the repository lacks'],
  too_deep: ['depth_limit', 'Files deeper than max_depth'],
  too_many: ['file_limit', 'Files past max_files'],
  unpinned: ['unsupported', 'Files whose content the corpus does not pin'],
} as const;

type Unread = keyof typeof REASONS;

/** Counts what was left out for each reason, and names the first of each. */
export class LeftOut {
  readonly #tallies = new Map<string, { kind: Omission['kind']; paths: Set<string> }>();

  add(kind: Omission['kind'], reason: string, path: string): void {
    if (!this.#tallies.has(reason)) this.#tallies.set(reason, { kind, paths: new Set() });
    this.#tallies.get(reason)!.paths.add(path);
  }

  omissions(): Omission[] {
    return [...this.#tallies.keys()].sort().map((reason) => {
      const { kind, paths } = this.#tallies.get(reason)!;
      const [first, count] = [[...paths].sort()[0]!, paths.size];
      return omission(kind, `${reason} (${first}${count > 1 ? ' and more' : ''})`, { count, subject: first });
    });
  }

  /** Every file, where an omission names only the first. */
  files(): { path: string; reason: string }[] {
    return [...this.#tallies].flatMap(([reason, { paths }]) => [...paths].map((path) => ({ path, reason })));
  }
}

/** Reads a corpus's text files, and accounts for each that is anything else. */
export class TextReader {
  readonly leftOut = new LeftOut();
  readonly unread = new Map<string, Unread>();
  readonly #source: SourceProvider;
  readonly #corpus: Corpus;

  constructor(source: SourceProvider, corpus: Corpus) {
    this.#source = source;
    this.#corpus = corpus;
  }

  #skip(path: string, why: Unread): void {
    const [kind, reason] = REASONS[why];
    const limit = why === 'oversized' ? ` of ${grouped(this.#corpus.max_file_bytes)} bytes` : '';
    if (!this.unread.has(path)) this.leftOut.add(kind, reason + limit, path);
    this.unread.set(path, why);
  }

  /** The bytes need not all be UTF-8, so take offsets from `sourceText`, and never write decoded text back. */
  read(files: readonly ListedFile[], onText: (file: PinnedFile, bytes: Buffer) => void): Promise<void> {
    return this.readBytes(files, (file, bytes, isBinary) => {
      if (isBinary) this.#skip(file.path, 'binary');
      else onText(file, bytes);
    });
  }

  /** Also gives the files that are not text. */
  async readBytes(
    files: readonly ListedFile[],
    onBytes: (file: PinnedFile, bytes: Buffer, isBinary: boolean) => void,
  ): Promise<void> {
    const pinned = files.filter((file): file is PinnedFile => {
      if (file.content_id === null) this.#skip(file.path, file.kind === 'file' ? 'unpinned' : (file.kind as Unread));
      return file.content_id !== null;
    });
    await this.#source.read(this.#corpus, pinned, (index, content) => {
      const file = pinned[index]!;
      if (typeof content === 'string') return this.#skip(file.path, content);
      const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
      onBytes(file, bytes, bytes.subarray(0, SNIFFED_BYTES).includes(0));
    });
  }
}
