import { append, folderOf, grouped, omission, type Run } from '../../../src/sdk/index.js';
import { MAP_HEIGHT, MAP_WIDTH } from '../map-relations.js';
import { type Box, candidateOf, idFor, line, middleOf } from '../town/features.js';
import { MOST_ROADS, sourceOfLot, townLayers } from '../town/layers.js';
import type contract from './contract.js';

const MOST_CONNECTORS = 5_000;
const MOST_LOTS_INLINE = 20_000;

function bearingOf(boxes: readonly Box[]): string {
  const mean = (axis: 0 | 1) => boxes.reduce((sum, box) => sum + middleOf(box)[axis], 0) / boxes.length;
  const third = (value: number, size: number, low: string, high: string) =>
    value < -size / 6 ? [low] : value > size / 6 ? [high] : [];
  return (
    [...third(mean(1), MAP_HEIGHT, 'south', 'north'), ...third(mean(0), MAP_WIDTH, 'west', 'east')].join('-') ||
    'centre'
  );
}

function leftOut(count: number, most: number, what: string) {
  return count > most
    ? [omission('edge_limit', `${what} past the weightiest ${grouped(most)}`, { count: count - most })]
    : [];
}

export const run: Run<typeof contract> = ({ inputs, parameters, workers }) => {
  if (inputs.plots.length > MOST_LOTS_INLINE) workers.moveToWorker();
  const measures = new Map(inputs.measures.rows().map((row) => [row.path, row]));
  const lots = inputs.plots.rows().map((box) => ({ ...box, ...measures.get(box.path)!, id: idFor(box.path) }));
  const mined = new Map(lots.flatMap((lot) => (lot.revisions === null ? [] : [[lot.path, lot]])));
  const joins = (from: string, to: string | null) => to !== null && from !== to && mined.has(from) && mined.has(to);
  const between = (from: string, to: string, more: object) =>
    line(idFor(from, to), [mined.get(from)!, mined.get(to)!], { from, to, ...more });

  const imports = new Map<string, { path: string; target: string; line: number }>();
  for (const { path, target, line } of inputs.imports.rows())
    if (joins(path, target) && !imports.has(`${path}\0${target}`))
      imports.set(`${path}\0${target}`, { path, target: target!, line });
  // A cut by path would leave whole folders with no road. Those of the lowest ground go first.
  const heightOf = (path: string) => mined.get(path)!.value ?? 0;
  const lowerEnd = (it: { path: string; target: string }) => Math.min(heightOf(it.path), heightOf(it.target));
  const roads = [...imports.values()]
    .sort((a, b) => lowerEnd(b) - lowerEnd(a))
    .slice(0, MOST_ROADS)
    .map((it) => between(it.path, it.target, { line: it.line }));
  const hidden = inputs.hidden.rows().filter(({ file_a, file_b }) => joins(file_a, file_b));
  const connectors = hidden
    .slice(0, MOST_CONNECTORS)
    .map((it) => between(it.file_a, it.file_b, { together: it.support }));

  const byFolder = new Map<string, typeof lots>();
  for (const lot of lots) if (lot.value !== null) append(byFolder, folderOf(lot.path), lot);
  const districts = inputs.districts.rows();
  const candidate = candidateOf('MAP', [
    ...townLayers(lots, districts, parameters.height, ({ top_author }) => ({ top_author: top_author ?? undefined })),
    { id: 'roads', role: 'road', features: roads },
    { id: 'connectors', role: 'connector', features: connectors },
  ]);
  return {
    outputs: {
      ...candidate,
      lots: lots.map((lot) => {
        const [longitude_e6, latitude_e6] = middleOf(lot);
        return { ...measures.get(lot.path)!, longitude_e6, latitude_e6, object: `${sourceOfLot(lot.id)}/${lot.id}` };
      }),
      folders: Array.from(byFolder, ([path, own]) => ({
        path,
        files: own.length,
        bearing: bearingOf(own),
        total: own.reduce((sum, { value }) => sum + value!, 0),
      })),
      receipt: {
        lots: lots.length,
        districts: districts.length,
        roads: roads.length,
        connectors: connectors.length,
        no_data: lots.filter(({ value }) => value === null).length,
      },
    },
    omissions: [
      ...leftOut(imports.size, MOST_ROADS, 'Roads'),
      ...leftOut(hidden.length, MOST_CONNECTORS, 'Connectors'),
    ],
  };
};
