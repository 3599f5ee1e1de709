/**
 * One cycle for each edge that closes one, as the names along it.
 * @param {readonly (readonly [from: string, to: string])[]} edges
 */
export function cyclesIn(edges) {
  /** @type {Map<string, Set<string>>} */
  const next = new Map();
  for (const [from, to] of edges) next.set(from, (next.get(from) ?? new Set()).add(to));
  /** @type {string[][]} */
  const cycles = [];
  const finished = new Set();
  /** @param {string} name @param {string[]} trail */
  const visit = (name, trail) => {
    if (trail.includes(name)) cycles.push([...trail.slice(trail.indexOf(name)), name]);
    if (trail.includes(name) || finished.has(name)) return;
    for (const to of next.get(name) ?? []) visit(to, [...trail, name]);
    finished.add(name);
  };
  for (const name of next.keys()) visit(name, []);
  return cycles;
}
