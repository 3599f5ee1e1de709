import type { CommitNode } from '../../git/index.js';

/** Which commits of a graph descend from which, and in what order they reached the main line. */
export class Descent {
  /** Each commit's place in that order. Its ancestors have lower ones. */
  readonly #places = new Map<string, number>();
  /** By place. */
  readonly #parents: number[][] = [];

  /** The graph has the newest commit first. */
  constructor(graph: readonly CommitNode[]) {
    const nodes = new Map(graph.map((node) => [node.commit, node]));
    // Depth first and first parents first, with a stack of its own, since a history is deeper than the engine's.
    const stack = graph.slice(0, 1);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const waiting = top.parents.find((parent) => nodes.has(parent) && !this.#places.has(parent));
      if (waiting !== undefined) {
        stack.push(nodes.get(waiting)!);
        continue;
      }
      stack.pop();
      this.#places.set(top.commit, this.#parents.length);
      this.#parents.push(top.parents.flatMap((parent) => this.#places.get(parent) ?? []));
    }
  }

  inOrderOfArrival(commits: readonly string[]): string[] {
    return commits.toSorted((a, b) => this.#places.get(a)! - this.#places.get(b)!);
  }

  /** `earlier` is in the order of arrival. */
  ancestorsAmong(commit: string, earlier: readonly string[]): string[] {
    if (earlier.length === 0) return [];
    const [lowest, highest] = [this.#places.get(earlier[0]!)!, this.#places.get(commit)!];
    const isReached = new Uint8Array(highest - lowest + 1);
    isReached[highest - lowest] = 1;
    for (let place = highest; place > lowest; place--) {
      if (!isReached[place - lowest]) continue;
      for (const parent of this.#parents[place]!) if (parent >= lowest) isReached[parent - lowest] = 1;
    }
    return earlier.filter((it) => isReached[this.#places.get(it)! - lowest]);
  }

  /** Whether each descends from the one before. */
  isOneLine(commits: readonly string[]): boolean {
    return commits.slice(1).every((commit, index) => this.ancestorsAmong(commit, [commits[index]!]).length > 0);
  }
}
