import { leavesOf, type Tree } from '../tree.js';

/** Nearly all code has these, so to share one shows nothing. */
const COMMONPLACE = new Set(
  'return await async new const let var val function def fn func fun pub public private export self this = := => -> < > " \' ` ${'.split(
    ' ',
  ),
);

/** Whether sharing this leaf would be a discovery. */
export const isTelling = ({ token, role }: Tree) =>
  token !== undefined && role === undefined && !COMMONPLACE.has(token);
export const tellingIn = (tree: Tree) => [...leavesOf(tree)].filter(isTelling).length;

const isAlike = (a: Tree, b: Tree) =>
  a.role === 'local' || b.role === 'local' ? a.role === b.role : a.kind === b.kind && a.token === b.token;

/** From each node of the first tree that has a counterpart in the second, to that. */
export type Alignment = Map<Tree, Tree>;

/**
 * The heaviest match that keeps both order and parentage. Each pair of nodes is weighed once, so it costs at most the
 * product of the two sizes.
 */
export function align(first: Tree, second: Tree): Alignment {
  interface Matched {
    readonly a: Tree;
    readonly b: Tree;
    readonly weight: number;
    readonly children: readonly Matched[];
  }
  function match(a: Tree, b: Tree): Matched | undefined {
    if (!isAlike(a, b)) return undefined;
    const pairs = a.children.map((left) => b.children.map((right) => match(left, right)));
    const best = Array.from({ length: a.children.length + 1 }, () => new Uint32Array(b.children.length + 1));
    for (let i = a.children.length - 1; i >= 0; i--)
      for (let j = b.children.length - 1; j >= 0; j--)
        best[i]![j] = Math.max(best[i + 1]![j]!, best[i]![j + 1]!, (pairs[i]![j]?.weight ?? 0) + best[i + 1]![j + 1]!);
    const children: Matched[] = [];
    for (let [i, j] = [0, 0]; i < a.children.length && j < b.children.length; ) {
      const pair = pairs[i]![j];
      if (pair && best[i]![j] === pair.weight + best[i + 1]![j + 1]!) {
        children.push(pair);
        i++;
        j++;
      } else if (best[i]![j] === best[i + 1]![j]) i++;
      else j++;
    }
    return { a, b, children, weight: (isTelling(a) ? 10 : 1) + best[0]![0]! };
  }
  const alignment: Alignment = new Map();
  const record = (matched: Matched | undefined) => {
    if (matched) alignment.set(matched.a, matched.b);
    for (const child of matched?.children ?? []) record(child);
  };
  record(match(first, second));
  return alignment;
}

/** What of a candidate another tree has too. It keeps the candidate's spans. */
export function intersect(candidate: Tree, other: Tree): Tree {
  const alignment = align(candidate, other);
  const keep = (node: Tree): Tree => ({
    ...node,
    // A token that the recipe demands of either is no discovery.
    role: node.role ?? alignment.get(node)?.role,
    children: node.children.filter((child) => alignment.has(child)).map(keep),
  });
  return alignment.has(candidate) ? keep(candidate) : { ...candidate, token: undefined, children: [] };
}
