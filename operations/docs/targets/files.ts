import { append, baseName, folderOf, foldersAbove, foldersOf, joinPath, nearMatch } from '../../../src/sdk/index.js';
import { isMarkdown, type ListedFile } from '../../source/index.js';

export interface Located {
  readonly resolution: 'resolved' | 'missing' | 'external' | 'unsupported';
  readonly path?: string;
  /** The Markdown file that a reader would be shown. */
  readonly document?: string;
  /** For a link that names a page of a site by its address, and not by its file: that address. */
  readonly route?: string;
  /** The path at which nothing was found. */
  readonly absent?: string;
  readonly fragment?: string;
  readonly why?: string;
  readonly near_match?: string;
}

export const unsupported = (why: string): Located => ({ resolution: 'unsupported', why });
export const GENERATED = unsupported('the site generator may provide it');

const MOST_COMPARED = 500;

/** The files and folders that a document may point at. */
export class Files {
  readonly #files: ReadonlySet<string>;
  readonly #folders: Set<string>;
  readonly #readmes = new Map<string, string>();
  readonly #inFolder = new Map<string, string[]>();
  readonly #byName = new Map<string, string[]>();

  constructor(files: readonly ListedFile[]) {
    this.#files = new Set(files.map(({ path }) => path));
    this.#folders = foldersOf([...this.#files]).add('.');
    for (const path of [...this.#files, ...this.#folders]) {
      const name = baseName(path).toLowerCase();
      append(this.#byName, name, path);
      append(this.#inFolder, folderOf(path), baseName(path));
      if (/^readme\./.test(name) && isMarkdown(path)) this.#readmes.set(folderOf(path), path);
    }
  }

  isFile = (path: string | undefined) => this.#files.has(path!);
  isFolder = (path: string | undefined) => this.#folders.has(path!);
  has = (path: string | undefined) => this.isFile(path) || this.isFolder(path);
  /** Those with the same last name as a path, in any letter case. */
  namedLike = (path: string) => this.#byName.get(baseName(path).toLowerCase()) ?? [];

  /** The first of some paths that exists. */
  first(paths: readonly (string | undefined)[]): Located | undefined {
    const path = paths.find(this.has);
    if (path === undefined) return undefined;
    const document = this.isFolder(path) ? this.#readmes.get(path) : isMarkdown(path) ? path : undefined;
    return { resolution: 'resolved', path, document };
  }

  #misspelled(path: string): string | undefined {
    const name = nearMatch(baseName(path), (this.#inFolder.get(folderOf(path)) ?? []).slice(0, MOST_COMPARED));
    return name && joinPath(folderOf(path), name);
  }

  absent(path: string): Located {
    if (foldersAbove(path).some(this.isFile)) return unsupported('it leads through a link or a submodule');
    const alike = this.namedLike(path);
    const near_match = alike.length === 1 ? alike[0] : alike.find((it) => it.toLowerCase() === path.toLowerCase());
    return {
      resolution: 'missing',
      why: 'no such file',
      absent: path,
      near_match: near_match ?? this.#misspelled(path),
    };
  }
}
