import { digestJson } from '../../src/sdk/index.js';

/** A syntax node, less comments and punctuation. Offsets count UTF-16 units from the start of the hit. */
export interface Tree {
  readonly kind: string;
  readonly start: number;
  readonly end: number;
  /** Of a leaf. */
  readonly token?: string;
  /** A local name is incidental, and what the recipe demands is no discovery. */
  readonly role?: 'local' | 'demanded';
  readonly children: readonly Tree[];
  /** Of the root: whether the hit has any. */
  readonly comments?: boolean;
  /** Of the root, if the hit has bytes that are not UTF-8: what to measure in place of its text. See `rulerOf`. */
  readonly ruler?: string;
}

export function* leavesOf(tree: Tree): Generator<Tree> {
  if (tree.token !== undefined) yield tree;
  for (const child of tree.children) yield* leavesOf(child);
}

/** The same for code that differs only in comments, layout and local names. */
export function fingerprintOf(tree: Tree): string {
  const names = new Map<string | undefined, number>();
  const spell = ({ kind, token, role, children }: Tree): unknown => {
    if (role !== 'local') return token ?? [kind, ...children.map(spell)];
    return names.get(token) ?? names.set(token, names.size).size - 1;
  };
  return digestJson(spell(tree));
}
