import { AditError, append, type Frame, nearMatch, type RowOf, sortedUnique } from '../../../src/sdk/index.js';
import { ENTITY_TYPES } from '../relations.js';
import type { EDGES, LAYERED, NODES } from './contract.js';
import { type Entity, isOfOneFile, layersOf } from './entities.js';
import { dependenciesOf, type Link } from './link.js';

/** What is drawn, and the links that lie within it. */
interface View {
  readonly nodes: RowOf<typeof NODES>[];
  readonly edges: RowOf<typeof EDGES>[];
  readonly links: readonly Link[];
  readonly nodesLeftOut: number;
}

/** Breadth first, so the nearest come first. */
function within<T>(starts: Iterable<T>, depth: number, neighbours: (node: T) => Iterable<T>): Map<T, number> {
  const depths = new Map(Array.from(starts, (node) => [node, 0]));
  for (const [node, at] of depths) {
    if (at < depth) for (const next of neighbours(node)) if (!depths.has(next)) depths.set(next, at + 1);
  }
  return depths;
}

function noSuch(type: string, name: string, names: readonly string[]): AditError {
  const near = nearMatch(name, names);
  return new AditError(
    `--root: no layer has the ${type} "${name}"`,
    near ? `Did you mean "${type}:${near}"?` : 'Check the name.',
  );
}

export function parseRoot(root: string): { type: string; name: string } {
  const [, type, name] = new RegExp(`^(layer|${ENTITY_TYPES.join('|')}):(.+)$`, 'is').exec(root) ?? [];
  if (name) return { type: type!.toLowerCase(), name };
  throw new AditError(
    `--root: "${root}" is not TYPE:NAME`,
    'Start it with layer:, package:, import:, class:, function: or file:.',
  );
}

export function layerView(
  layers: readonly string[],
  all: readonly Link[],
  root?: { name: string; depth: number },
): View {
  if (root && !layers.includes(root.name)) throw noSuch('layer', root.name, layers);
  const neighbours = new Map<string, string[]>();
  for (const { from_layer, to_layer } of root ? dependenciesOf(all) : []) {
    append(neighbours, from_layer, to_layer);
    append(neighbours, to_layer, from_layer);
  }
  const kept = within(root ? [root.name] : layers, root?.depth ?? 0, (layer) => neighbours.get(layer) ?? []);
  const links = all.filter(({ from, to }) => kept.has(from.layer) && kept.has(to.layer));
  return {
    nodes: Array.from(kept.keys(), (name) => ({
      id: `layer:${name}`,
      type: 'layer',
      name,
      layers: null,
      layer: null,
      root: name === root?.name,
    })),
    edges: dependenciesOf(links).map((it) => ({
      from: `layer:${it.from_layer}`,
      to: `layer:${it.to_layer}`,
      kind: 'DEPENDS_ON',
      derived: true,
      links: it.links,
    })),
    links,
    nodesLeftOut: 0,
  };
}

/** A method can go without its class, unless a function has that very name. Any language's separator will do. */
function namedBy(root: { type: string; name: string }, ofType: readonly Entity[]): Entity[] {
  const exact = ofType.filter(({ name }) => name === root.name);
  if (exact.length > 0 || root.type !== 'function') return exact;
  const ending = `.${root.name.replace(/::|#/g, '.')}`;
  return ofType.filter(({ name }) => `.${name}`.endsWith(ending));
}

/** The entities near a root. A file declares and imports, and an import depends on a package. */
export function entityView(
  frame: Frame<typeof LAYERED>,
  entities: readonly Entity[],
  all: readonly Link[],
  root: { type: string; name: string; depth: number; top: number | 'all' },
): View {
  const nodeOf = (entity: Entity) => entity.joined?.[0] ?? entity;
  const ofType = entities.filter(({ type }) => type === root.type);
  const starts = new Set(namedBy(root, ofType).map(nodeOf));
  if (starts.size === 0) throw noSuch(root.type, root.name, sortedUnique(ofType.map(({ name }) => name)));

  const { layer, path } = frame.columns;
  const fileKey = (row: number) => layer.values[row]! * path.dictionary!.length + path.values[row]!;
  const files = new Map<number, Entity>();
  for (const entity of entities) if (entity.type === 'file') files.set(fileKey(entity.start), nodeOf(entity));
  const eachEdge = (visit: (from: Entity, to: Entity, kind: string) => void) => {
    for (const { from, to } of all) visit(nodeOf(from), nodeOf(to), 'DEPENDS_ON');
    for (const entity of entities) {
      for (let row = entity.start; entity.type !== 'file' && row < entity.end; row++) {
        const file = files.get(fileKey(row));
        if (file) visit(file, nodeOf(entity), entity.type === 'import' ? 'IMPORTS' : 'DECLARES');
      }
    }
  };
  // One pass over the edges for each step costs less than an index of them all.
  const reached = new Set(starts);
  for (let level = new Set(starts), depth = 0; depth < root.depth && level.size > 0; depth++) {
    const next = new Set<Entity>();
    eachEdge((from, to) => {
      if (level.has(from) && !reached.has(to)) next.add(to);
      if (level.has(to) && !reached.has(from)) next.add(from);
    });
    for (const node of next) reached.add(node);
    level = next;
  }

  const drawn = new Map(
    [...reached].slice(0, root.top === 'all' ? undefined : root.top).map((entity) => {
      const { type, name, ecosystem, joined = [entity] } = entity;
      const place =
        isOfOneFile(type) && !entity.joined ? `${entity.layer}/${frame.cell('path', entity.start)}` : layersOf(joined);
      const [id, layer] = [`${type}:${name} (${ecosystem}, ${place})`, entity.joined ? null : entity.layer];
      return [entity, { id, type, name, layers: layersOf(joined), layer, root: starts.has(entity) }];
    }),
  );
  const edges = new Map<string, RowOf<typeof EDGES>>();
  eachEdge((source, target, kind) => {
    const [from, to] = [drawn.get(source)?.id, drawn.get(target)?.id];
    if (from && to) edges.set(`${from}\0${to}`, { from, to, kind, derived: kind === 'DEPENDS_ON', links: null });
  });
  const links = all.filter(({ from, to }) => reached.has(nodeOf(from)) && reached.has(nodeOf(to)));
  return { nodes: [...drawn.values()], edges: [...edges.values()], links, nodesLeftOut: reached.size - drawn.size };
}
