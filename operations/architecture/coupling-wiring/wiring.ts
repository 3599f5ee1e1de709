import { append, pace, type RowOf } from '../../../src/sdk/index.js';
import type { PAIRS } from './contract.js';
import type { ImportGraph, Route } from './import-graph.js';

export interface Pair {
  readonly file_a: string;
  readonly file_b: string;
}

type Wiring = Pick<RowOf<typeof PAIRS>, 'wiring' | 'hops' | 'evidence' | 'why' | 'because_path' | 'caveat'>;

export const NO_CODE = 'is no code';
const BLANK = { hops: null, evidence: null, why: null, because_path: null, caveat: null };

function judge(graph: ImportGraph, { file_a, file_b }: Pair, routes: readonly Route[]): Wiring {
  const [chain] = routes
    .filter(({ hops }) => hops !== undefined)
    .sort((a, b) => Number(a.isInferred ?? false) - Number(b.isInferred ?? false) || a.hops! - b.hops!);
  if (chain)
    return { ...BLANK, wiring: 'imported', hops: chain.hops!, evidence: chain.isInferred ? 'inferred' : 'observed' };
  const unknown = (why: string, because_path: string) => ({ ...BLANK, wiring: 'unknown', why, because_path });
  const data = [file_a, file_b].find((path) => !graph.isCode(path));
  if (data !== undefined) return unknown(NO_CODE, data);
  const unparsed = [file_a, file_b].find((path) => !graph.isParsed(path));
  if (unparsed !== undefined) return unknown('was not parsed', unparsed);
  const [nearest] = routes.flatMap(({ blindSpot }) => blindSpot ?? []).sort((a, b) => a.hops - b.hops);
  return { ...BLANK, wiring: 'hidden', caveat: nearest?.caveat ?? null, because_path: nearest?.because_path ?? null };
}

/** How each pair is connected, in either direction. The graph is walked once for each file. */
export async function wiringOf(graph: ImportGraph, pairs: readonly Pair[], signal: AbortSignal): Promise<Wiring[]> {
  const partners = new Map<string, { other: string; row: number }[]>();
  for (const [row, { file_a, file_b }] of pairs.entries()) {
    append(partners, file_a, { other: file_b, row });
    append(partners, file_b, { other: file_a, row });
  }
  const routes = pairs.map((): Route[] => []);
  for (const [file, others] of partners) {
    await pace(signal);
    const routeTo = graph.from(file);
    for (const { other, row } of others) routes[row]!.push(routeTo(other));
  }
  return pairs.map((pair, row) => judge(graph, pair, routes[row]!));
}
