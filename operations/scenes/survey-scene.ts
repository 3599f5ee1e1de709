// A survey of documents, as a scene. Its anchors shape the relief, and what it could not resolve is weather.
import { append, type FoundScene, grouped, type Omission, omission, type RetainedRun } from '../../src/sdk/index.js';
import { candidateOf, idFor, line, point } from './town/features.js';
import { MOST_ROADS, plotsOf, townLayers } from './town/layers.js';
import { Town } from './town/town.js';

const MOST_TARGETS_NAMED = 10;
const TARGET_LENGTH = 200;

/** What the workload `survey` gives. */
interface Survey {
  readonly regions: readonly { path: string; state: string; why: string | null }[];
  readonly anchors: readonly { id: string; kind: string }[];
  readonly locators: readonly {
    source: string;
    line: number;
    target: string;
    resolution: string;
    path: string | null;
  }[];
}

/** By document: itself, and each of its headings. A link adds other kinds of anchor, which do not count. */
function anchorsIn({ anchors }: Survey): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { id, kind } of anchors) {
    if (kind !== 'heading') continue;
    const path = id.slice('heading:'.length, id.lastIndexOf('#'));
    counts.set(path, (counts.get(path) ?? 1) + 1);
  }
  return counts;
}

/** A page that is shared names these, and a URL's user or query may be a secret. */
const briefly = (target: string) =>
  target
    .replace(/^([a-z][a-z\d+.-]*:\/\/)[^/]*@/i, '$1')
    .replace(/\?.*/s, '?…')
    .slice(0, TARGET_LENGTH);

function weatherOf(path: string, unresolved: Survey['locators']) {
  const missing = unresolved.filter(({ resolution }) => resolution === 'missing');
  const named = [...missing, ...unresolved.filter(({ resolution }) => resolution !== 'missing')];
  return {
    category: 'weather',
    over: path,
    missing: missing.length,
    unchecked: unresolved.length - missing.length,
    first_targets: named
      .slice(0, MOST_TARGETS_NAMED)
      .map(({ line, target, resolution }) => `line ${line}, ${resolution}: ${briefly(target)}`),
  };
}

export function surveyScene({ run }: RetainedRun): { scene: FoundScene; omissions: Omission[] } {
  const survey = run.outputs as unknown as Survey;
  const town = new Town();
  for (const { path } of survey.regions) town.add(path);
  town.settle();
  const { plots, districts } = plotsOf(town);
  const [anchors, documents] = [anchorsIn(survey), new Map(survey.regions.map((it) => [it.path, it]))];
  const lots = plots.map((box) => {
    const { state, why } = documents.get(box.path)!;
    const value = state === 'surveyed' ? (anchors.get(box.path) ?? 1) : null;
    return { ...box, id: idFor(box.path), role: 'docs', value, no_data: `it was not surveyed (${why})` };
  });
  const lotAt = new Map(lots.map((lot) => [lot.path, lot]));
  const [roads, unresolved] = [new Map<string, string>(), new Map<string, Survey['locators'][number][]>()];
  for (const locator of survey.locators) {
    const { source: from, path: to, resolution } = locator;
    if (resolution === 'missing' || resolution === 'unsupported') append(unresolved, from, locator);
    if (resolution !== 'resolved' || to === from || !lotAt.has(to!)) continue;
    const id = idFor(from, to!);
    if (!roads.has(id)) roads.set(id, line(id, [lotAt.get(from)!, lotAt.get(to!)!], { from, to, line: locator.line }));
  }
  const weather = Array.from(unresolved, ([path, some]) => point(idFor(path), lotAt.get(path)!, weatherOf(path, some)));
  const scene = candidateOf('SURVEY', [
    ...townLayers(lots, districts, 'anchors', () => ({})),
    { id: 'roads', role: 'road', features: [...roads.values()].slice(0, MOST_ROADS) },
    { id: 'weather', role: 'features', features: weather },
  ]);
  const count = roads.size - MOST_ROADS;
  const reason = `Roads for links, past the first ${grouped(MOST_ROADS)}`;
  return { scene, omissions: count > 0 ? [omission('edge_limit', reason, { count })] : [] };
}
