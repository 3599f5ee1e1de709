// Tools write absolute paths into files and variables. In the copy, those must lead to the copy.
import { join } from 'node:path/posix';
import { pathToFileURL } from 'node:url';
import { escapeRegExp, fromRooted, toRooted, windowsPathMover } from '../../../src/sdk/tools.js';
import { asBytes, asText, exists, isPerProcess, isWithin, realPath } from './names.js';

/** The files of installed packages that say where they, or the project, were installed. */
const PACKAGE_FILES = [
  /\/(\.?bin|Scripts)\/[^/]+$/,
  /\/pyvenv\.cfg$/,
  /\/site-packages\/([^/]+\.(pth|egg-link)|_[^/]*\.py|[^/]+\/direct_url\.json)$/,
  /\/node_modules\/\.(modules\.yaml|pnpm-workspace-state[^/]*)$/,
];
/** What a build tool generates for itself, and local settings. */
const BUILD_FILES = [
  /\/(CMakeCache\.txt|Makefile|config\.status|\.env(\.[^/]+)?|\.npmrc|\.bundle\/config)$/,
  /\.(cmake|mk|ninja)$/,
  /\/CMakeFiles\//,
];

/** Other files are left as they are: in a repository at `/app`, the string "/app" may well be a route. */
export const mayNamePlaces = (path: string, isPackage: boolean) =>
  (isPackage ? PACKAGE_FILES : BUILD_FILES).some((pattern) => pattern.test(path));

const PATH_START = String.raw`(?:(?<=file://| -[IL])|(?<![\w./~*)}\x80-\xff-]))`;
const PATH_REST = String.raw`[^\x00-\x20"'\x60:;,<>()[\]{}|&\\]*`;

const inUrl = (path: string) => pathToFileURL(asText(path)).pathname;

function fromUrl(path: string): string {
  try {
    return asBytes(decodeURIComponent(asText(path)));
  } catch {
    return path;
  }
}

export class Relocator {
  readonly #mirror: string;
  readonly #places: readonly string[];
  readonly #paths: RegExp;
  readonly #moveOnWindows: ((text: string) => string) | undefined;

  constructor(mirror: string, places: readonly string[]) {
    this.#mirror = mirror;
    this.#places = places;
    // A space or a bracket ends a path, unless it is part of a place's name.
    const known = places.toSorted((a, b) => b.length - a.length).map(escapeRegExp);
    this.#paths = new RegExp(`${PATH_START}(?:${known.join('|')}|/(?!/))${PATH_REST}`, 'g');
    if (process.platform === 'win32') this.#moveOnWindows = windowsPathMover(places, (path) => this.#rooted(path));
  }

  /** The copy of an absolute path, which may reach its place through a link. Any other is given back. */
  path(path: string): string {
    const moved = this.#rooted(toRooted(path));
    return moved === toRooted(path) ? path : fromRooted(moved);
  }

  #rooted(path: string): string {
    if (isPerProcess(path)) return path;
    let start = '';
    for (const name of path.split('/').slice(1)) {
      start += `/${name}`;
      if (start === this.#mirror) break;
      const real = realPath(start);
      if (this.#places.some((place) => isWithin(place, real)))
        return join(this.#mirror, real) + path.slice(start.length);
      if (!exists(start)) break;
    }
    return path;
  }

  text(text: string): string {
    if (this.#moveOnWindows) return this.#moveOnWindows(text);
    return text.replace(this.#paths, (path, offset: number) => {
      if (!text.endsWith('file://', offset)) return this.path(path);
      const moved = this.path(fromUrl(path));
      return moved === fromUrl(path) ? path : inUrl(moved);
    });
  }
}
