import type { RowOf } from '../../../src/sdk/index.js';
import type { ListedFile, TextReader } from '../reader.js';
import type { FACTS, MEMBERS } from '../relations.js';

export type Fact = RowOf<typeof FACTS>;

export interface Resolution {
  readonly resolution: 'resolved' | 'external' | 'unresolved' | 'ambiguous';
  readonly target?: string;
  readonly target_package?: string;
  readonly why?: string;
}

/** One ecosystem's rules, made for one project. */
export interface Resolver {
  /** With the fact, if code declares it. A private one's manifest forbids publishing it. */
  readonly packages: readonly {
    readonly name: string;
    readonly path: string;
    readonly fact?: Fact;
    readonly isPrivate?: boolean;
  }[];
  readonly members?: readonly RowOf<typeof MEMBERS>[];
  /** Undefined for a `path` that turns out to be no import. */
  resolve(fact: Fact): Resolution | undefined;
}

/** `code` is the ecosystem's own files, and `facts` are theirs. */
export type MakeResolver = (
  project: Project,
  code: readonly string[],
  facts: readonly Fact[],
) => Resolver | Promise<Resolver>;

export const EXTERNAL: Resolution = { resolution: 'external' };
export const unresolved = (why: string): Resolution => ({ resolution: 'unresolved', why });

export function ambiguous(candidates: readonly string[]): Resolution {
  const more = candidates.length > 2 ? `, or ${candidates.length - 2} more` : '';
  return { resolution: 'ambiguous', why: `it could be ${candidates.toSorted().slice(0, 2).join(' or ')}${more}` };
}

/** Undefined for none. */
export function oneOf(files: Iterable<string | undefined>): Resolution | undefined {
  const distinct = [...new Set(files)].filter((file) => file !== undefined);
  return distinct.length > 1
    ? ambiguous(distinct)
    : distinct[0] === undefined
      ? undefined
      : { resolution: 'resolved', target: distinct[0] };
}

/** The files of a corpus, and a way to read its manifests. */
export class Project {
  readonly files: ReadonlyMap<string, ListedFile>;
  readonly #reader: TextReader;

  constructor(files: readonly ListedFile[], reader: TextReader) {
    this.files = new Map(files.map((file) => [file.path, file]));
    this.#reader = reader;
  }

  first(paths: readonly (string | undefined)[]): string | undefined {
    return paths.find((path) => path !== undefined && this.files.has(path));
  }

  named(name: RegExp): string[] {
    return [...this.files.keys()].filter((path) => name.test(path));
  }

  /** One that cannot be read or parsed is an omission. */
  async manifests<T>(paths: readonly string[], parse: (text: string) => T): Promise<Map<string, T>> {
    const manifests = new Map<string, T>();
    await this.#reader.read(
      paths.map((path) => this.files.get(path)!),
      ({ path }, bytes) => {
        try {
          manifests.set(path, parse(bytes.toString().replace(/^\ufeff/, '')));
        } catch {
          this.#reader.leftOut.add('malformed_input', 'Manifests that cannot be parsed', path);
        }
      },
    );
    return manifests;
  }
}

/** A manifest may hold anything, so each member is taken only if it is of the kind expected. */
export const asTable = (value: unknown) =>
  (typeof value === 'object' && value !== null ? value : {}) as Readonly<Record<string, unknown>>;
export const asText = (value: unknown) =>
  typeof value === 'string' && value !== '' && !/\p{Cs}/u.test(value) ? value : undefined;
export const asTexts = (value: unknown) => [value].flat().flatMap((item) => asText(item) ?? []);
