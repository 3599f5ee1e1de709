import type { Providers, RecordOf } from '../../src/sdk/index.js';
import { memoize } from '../../src/sdk/index.js';
import type { GitSource, PARTIAL_CLONE } from '../git/index.js';
import { pathClassifier, type Settings } from '../history/index.js';
import { comparePatches, MOST_PRECEDENTS, type PastPatches, type Precedent } from './model/precedents.js';
import type { Change, KnownFile, PastEdit } from './past/known-file.js';
import type { Past } from './past/past.js';
import { activityOf } from './past/rank.js';
import { type Additions, additionFinder } from './rules/additions.js';
import { soughtKeys } from './rules/leads.js';
import { type Edit, nameKeyOf } from './text/edit.js';
import { isSearched } from './text/kinds.js';
import { MOST_HOLDERS, type TreeText } from './text/tree-text.js';

/** A larger change is judged by the rules alone. */
export const MOST_MODELLED_FILES = 200;

/** The repository in which changes are judged. */
export interface Site {
  readonly git: Providers['git'];
  readonly index: Providers['text_index'];
  readonly source: GitSource;
  readonly partialClone: string | null;
  readonly signal: AbortSignal;
  roleOf(path: string): string;
}

interface Call {
  readonly inputs: {
    readonly source: GitSource;
    readonly blobs: RecordOf<typeof PARTIAL_CLONE>;
    readonly settings?: Settings;
  };
  readonly providers: Providers;
  readonly signal: AbortSignal;
}

export function siteOf({ inputs: { source, blobs, settings = {} }, providers, signal }: Call): Site {
  const { git, text_index: index } = providers;
  return { git, index, source, partialClone: blobs.partial_clone, signal, roleOf: rolesBy(settings) };
}

export function rolesBy(settings: Settings): Site['roleOf'] {
  const classify = pathClassifier(settings);
  return memoize((path: string) => classify({ path }).role);
}

const earlierEdits = (past: Past, { path, isRead }: Edit) =>
  isRead && isSearched(path) ? past.editsOf(past.fileAt(path), MOST_PRECEDENTS) : [];

/** What must be read before some changes can be judged. */
export class Needs {
  readonly keys = new Map<number, number>();
  readonly patches: PastEdit[] = [];

  #want(key: number, most: number): void {
    this.keys.set(key, Math.max(most, this.keys.get(key) ?? 0));
  }

  /** `past` must stand just before the change. */
  add(past: Past, edits: readonly Edit[], roleOf: Site['roleOf']): void {
    for (const [key, most] of soughtKeys(edits)) this.#want(key, most);
    const findAdditions = additionFinder(past, roleOf);
    const isModelled = edits.length <= MOST_MODELLED_FILES;
    for (const edit of edits) {
      const siblings = isModelled && edit.status === 'A' ? findAdditions(edit.path).siblings : [];
      const siblingNames = siblings.flatMap((path) => nameKeyOf(path) ?? []);
      const lists = isModelled ? [...Object.values(edit.keys), siblingNames] : [edit.keys.name];
      for (const keys of lists) for (const key of keys) this.#want(key, MOST_HOLDERS);
      if (isModelled) this.patches.push(...earlierEdits(past, edit));
    }
  }
}

/** All that is known just before one change. It is not to be used once `past` or `tree` has moved on. */
export interface Scene {
  readonly past: Past;
  readonly tree: TreeText;
  readonly activity: ReturnType<typeof activityOf>;
  roleOf(path: string): string;
  fileAt(path: string): KnownFile;
  nameKeyOf(path: string): number | undefined;
  /** How many of a change's files have each role, as they are named now. */
  rolesIn(change: Change): ReadonlyMap<string, number>;
  additionsLike(edit: Edit): Additions | undefined;
  precedentsOf(edit: Edit): readonly Precedent[];
}

export function sceneOf(past: Past, tree: TreeText, patches: PastPatches, roleOf: Site['roleOf']): Scene {
  const findAdditions = additionFinder(past, roleOf);
  return {
    past,
    tree,
    activity: activityOf(past),
    roleOf,
    fileAt: memoize((path: string) => past.fileAt(path)),
    nameKeyOf: memoize(nameKeyOf),
    rolesIn: memoize((change: Change) => {
      const counts = new Map<string, number>();
      for (const { path } of change) if (path !== null) counts.set(roleOf(path), (counts.get(roleOf(path)) ?? 0) + 1);
      return counts;
    }),
    additionsLike: ({ status, path }) => (status === 'A' ? findAdditions(path) : undefined),
    precedentsOf: memoize((edit: Edit) => comparePatches(edit, earlierEdits(past, edit), patches)),
  };
}
