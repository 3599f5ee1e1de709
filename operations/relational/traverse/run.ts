import {
  Frame,
  numberColumn,
  type Omission,
  omission,
  overLimit,
  type Run,
  shareDictionary,
  stringsOf,
} from '../../../src/sdk/index.js';
import type contract from './contract.js';

function neighboursOf(from: Float64Array, to: Float64Array, direction: string): Map<number, number[]> {
  const neighbours = new Map<number, number[]>();
  const link = (node: number, next: number, followed: boolean) => {
    if (!neighbours.has(node)) neighbours.set(node, []);
    if (followed) neighbours.get(node)!.push(next);
  };
  for (let edge = 0; edge < from.length; edge++) {
    if (Number.isNaN(from[edge]! + to[edge]!)) continue;
    link(from[edge]!, to[edge]!, direction !== 'in');
    link(to[edge]!, from[edge]!, direction !== 'out');
  }
  return neighbours;
}

export const run: Run<typeof contract> = ({ inputs: { edges }, parameters, outputTypes, limits }) => {
  const ends = [edges.columns[parameters.from]!, edges.columns[parameters.to]!];
  const [from, to] = stringsOf(ends[0]!) ? shareDictionary(ends) : ends;
  const { dictionary } = from!;
  const neighbours = neighboursOf(from!.values, to!.values, parameters.direction);
  const ids = new Map(dictionary?.map((text, id) => [text, id]));
  const idOf = (node: unknown) => (dictionary ? (ids.get(String(node)) ?? -1) : Number(node));

  const asked = parameters.depth === 'all' ? Number.POSITIVE_INFINITY : parameters.depth;
  const depths = new Map<number, number>();
  let level = new Set(parameters.start.map(idOf).filter((id) => neighbours.has(id)));
  let depth = 0;
  for (; level.size > 0 && depth <= Math.min(asked, limits.max_depth); depth++) {
    for (const node of level) depths.set(node, depth);
    if (depths.size > limits.max_nodes)
      throw overLimit('max_nodes', 'The walk reaches too many nodes. Lower its depth.');
    level = new Set([...level].flatMap((node) => neighbours.get(node)!).filter((node) => !depths.has(node)));
  }
  const stopped = level.size > 0;
  const omissions: Omission[] =
    stopped && asked > limits.max_depth ? [omission('depth_limit', `Nodes past max_depth (${limits.max_depth})`)] : [];

  const among = edges.filter((edge) => depths.has(from!.values[edge]!) && depths.has(to!.values[edge]!));
  const node = { values: Float64Array.from(depths.keys()), dictionary };
  return {
    outputs: {
      nodes: new Frame(outputTypes.nodes, { node, depth: numberColumn([...depths.values()]) }),
      edges: among,
      receipt: {
        unknown_starts: parameters.start.filter((start) => !neighbours.has(idOf(start))),
        depth_bound: stopped && omissions.length === 0,
      },
    },
    omissions,
    consumption: { nodes: depths.size, edges: among.length, depth: Math.max(0, depth - 1) },
  };
};
