/**
 * A number for each node of a graph, which two share if each can reach the other. It is Kosaraju's algorithm, with a
 * stack of its own, since a chain of imports may be deeper than the call stack.
 */
export function strongComponents(next: readonly number[][], previous: readonly number[][]): Int32Array {
  const finished: number[] = [];
  const isSeen = new Uint8Array(next.length);
  const edgesTaken = new Int32Array(next.length);
  for (const root of next.keys()) {
    if (isSeen[root]) continue;
    isSeen[root] = 1;
    const trail = [root];
    while (trail.length > 0) {
      const node = trail.at(-1)!;
      const to = next[node]![edgesTaken[node]!++];
      if (to === undefined) finished.push(trail.pop()!);
      else if (!isSeen[to]) {
        isSeen[to] = 1;
        trail.push(to);
      }
    }
  }

  const components = new Int32Array(next.length).fill(-1);
  for (const root of finished.reverse()) {
    const waiting = [root];
    for (const node of waiting) {
      if (components[node] !== -1) continue;
      components[node] = root;
      for (const from of previous[node]!) waiting.push(from);
    }
  }
  return components;
}
