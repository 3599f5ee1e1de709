import { strongComponents } from './components.js';
import type { Break } from './forbidden.js';
import type { Matchers } from './matchers.js';
import { sharedFolder, type Tree } from './tree.js';

export interface CyclicImport extends Break {
  readonly from: number;
  readonly to: number;
}

/** The imports that lie on some cycle, with the graph that they form. */
export interface Tangles {
  readonly breaks: readonly CyclicImport[];
  /** Each node's file. A node with none is a package, which leads to its files. */
  readonly files: readonly (string | undefined)[];
  /** For each node, those on a cycle with it that lead straight to it. */
  readonly previous: readonly number[][];
}

export function findTangles(tree: Tree, rule: Matchers): Tangles {
  const files: (string | undefined)[] = tree.paths.filter(rule.isHeld);
  const nodeOf = new Map(files.map((path, node) => [path, node]));
  const edges: [from: number, to: number][] = [];
  const packages = new Map<string, { node: number; folder: string; held: string[] }>();
  for (const [name, { files: members }] of tree.packages) {
    const held = members.filter((path) => nodeOf.has(path));
    if (held.length === 0) continue;
    const node = files.push(undefined) - 1;
    packages.set(name, { node, folder: sharedFolder(held), held });
    for (const path of held) edges.push([node, nodeOf.get(path)!]);
  }

  const imports = tree.imports.flatMap((found): CyclicImport[] => {
    const { path, target, target_package, resolution, isDeclaration } = found;
    if (resolution !== 'resolved' || isDeclaration || !rule.covers(found)) return [];
    const from = nodeOf.get(path)!;
    if (target !== null) {
      const to = nodeOf.get(target);
      return to === undefined || to === from || rule.isExcepted(found, target) ? [] : [{ found, target, from, to }];
    }
    const whole = packages.get(target_package!);
    if (!whole || tree.packages.get(target_package!)!.holds.has(path)) return [];
    if (whole.held.every((file) => rule.isExcepted(found, file))) return [];
    return [{ found, target: whole.folder, from, to: whole.node }];
  });
  for (const { from, to } of imports) edges.push([from, to]);

  const [next, previous] = [files.map((): number[] => []), files.map((): number[] => [])];
  for (const [from, to] of edges) {
    next[from]!.push(to);
    previous[to]!.push(from);
  }
  const components = strongComponents(next, previous);
  return {
    breaks: imports.filter(({ from, to }) => components[from] === components[to]),
    files,
    previous: previous.map((nodes, to) => [...new Set(nodes)].filter((from) => components[from] === components[to])),
  };
}
