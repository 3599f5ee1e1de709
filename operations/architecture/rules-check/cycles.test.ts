import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chainsOf } from './chains.js';
import { findTangles } from './cycles.js';
import { matchersOf } from './matchers.js';
import type { Import } from './tree.js';

const EVERYWHERE = matchersOf({
  id: 'flat',
  from: ['**'],
  is_acyclic: true,
  not_to: [],
  not_to_packages: [],
  except: [],
  allow_types: false,
  because: null,
});

function chainsIn(files: number, edges: readonly (readonly [number, number])[]) {
  const paths = Array.from({ length: files }, (_, file) => String(file));
  const imports = edges.map(
    ([from, to]) => ({ path: paths[from], target: paths[to], resolution: 'resolved' }) as Import,
  );
  const chains = chainsOf(findTangles({ paths, imports, packages: new Map() }, EVERYWHERE));
  return new Map(Array.from(chains, ([{ from, to }, chain]) => [`${from} ${to}`, chain]));
}

test('an import is a break just if there is a way back, and its chain is a shortest one', () => {
  const file = fc.nat(7);
  const property = fc.property(fc.array(fc.tuple(file, file), { maxLength: 20 }), (edges) => {
    const chains = chainsIn(8, edges);
    for (const [from, to] of edges) {
      const hops = new Map([[to, 0]]);
      for (const [node, count] of hops)
        for (const [a, b] of edges) if (a === node && !hops.has(b)) hops.set(b, count + 1);
      const { cycle_files, chain } = chains.get(`${from} ${to}`) ?? {};
      expect(cycle_files).toBe(from !== to && hops.has(from) ? hops.get(from)! + 1 : undefined);
      const steps = chain?.split(' -> ').map(Number) ?? [];
      for (const [at, node] of steps.slice(1).entries()) expect(edges).toContainEqual([steps[at], node]);
    }
  });
  fc.assert(property);
});

test('a ring deeper than the call stack, and a graph with every edge, each give a row for each import', () => {
  const ring = (files: number) => Array.from({ length: files }, (_, file) => [file, (file + 1) % files] as const);
  expect(chainsIn(25, ring(25)).get('0 1')!.chain).toMatch(/^0 -> 1 -> .* -> 19 -> 5 more -> 0$/);
  const long = chainsIn(20_000, ring(20_000));
  expect([long.size, long.get('0 1')]).toEqual([20_000, { cycle: 1, cycle_files: null, chain: '0 -> 1 -> ... -> 0' }]);
  const files = [...Array(60).keys()];
  const everyEdge = files.flatMap((from) => files.map((to) => [from, to] as const));
  expect(chainsIn(60, everyEdge).size).toBe(60 * 59);
});
