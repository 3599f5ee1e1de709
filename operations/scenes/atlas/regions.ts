// Which retained runs are the atlas's regions, and what each holds.
import {
  ESTATE_PREFIX,
  grouped,
  type Omission,
  type RegionRun,
  type RetainedRun,
  type RetainedRuns,
} from '../../../src/sdk/index.js';
import { admitScene } from '../scene-admit/admit.js';
import { surveyScene } from '../survey-scene.js';

/** A watcher can leave thousands of surveys, and each takes a moment to read. */
const NEWEST_SURVEYS = 64;

type Admitted = ReturnType<typeof admitScene>['outputs'];

type Repository = { repository: string; run_id: string; answer: string | null; problem: string | null };

export interface Region extends RegionRun, Pick<Admitted, 'admission' | 'packet' | 'terrain' | 'makeup'> {
  readonly kind: 'scene' | 'map' | 'survey';
  readonly retained: RetainedRun;
  /** Those of its run, and of making a scene from that. The caveats tell the same in sentences. */
  readonly omissions: readonly Omission[];
  readonly caveats: readonly string[];
  contents(): Promise<Pick<Admitted, 'objects' | 'heights'>>;
}

/** The accepted commit with the highest number, whenever it was admitted. The files on disk are no commit. */
async function acceptedScene(runs: RetainedRuns): Promise<RegionRun[]> {
  let best: { number: number; run_id: string } | undefined;
  for (const { run_id, peek } of runs.of('scene-admission')) {
    const admission = (await peek())?.outputs.admission as Admitted['admission'] | undefined;
    const number = admission?.accepted ? Number(admission.scene.split('@')[1]) : 0;
    if (number > (best?.number ?? 0)) best = { number, run_id };
  }
  return best ? [{ name: 'scene', run_id: best.run_id }] : [];
}

/** The latest for each list of seeds, unless that one found no document. */
async function surveys(runs: RetainedRuns): Promise<RegionRun[]> {
  const latest = new Map<string, RegionRun[]>();
  for (const { run_id, peek } of runs.of('survey').slice(0, NEWEST_SURVEYS)) {
    const run = await peek();
    const seeds = (run?.parameters.seeds ?? []) as string[];
    const name = seeds.length > 0 ? `survey:${seeds.map((seed) => seed || '.').join(' ')}` : 'survey';
    const coverage = run?.outputs.coverage as { surveyed: number } | undefined;
    if (!latest.has(name)) latest.set(name, coverage?.surveyed === 0 ? [] : [{ name, run_id }]);
  }
  return [...latest.values()].flat();
}

/** Every repository of a run of `map-across`. Those with no map are listed too, last, so that each is missed. */
export function mapsOfEstate({ outputs }: RetainedRun['run']): RegionRun[] {
  const repositories = outputs.repositories as unknown as Repository[];
  return repositories
    .toSorted((a, b) => Number(a.answer === null) - Number(b.answer === null))
    .map(({ repository, run_id, answer, problem }) => ({
      name: ESTATE_PREFIX + repository,
      run_id,
      // The first sentence has the cause. The rest is advice to whoever made the run.
      problem: answer === null ? problem!.split(/\.(?: |$)/)[0] : undefined,
    }));
}

export async function listRegions(runs: RetainedRuns): Promise<RegionRun[]> {
  const [map] = runs.of('map');
  const estate = await runs.of('map-across')[0]?.peek();
  return [
    ...(await acceptedScene(runs)),
    ...(map ? [{ name: 'map', run_id: map.run_id }] : []),
    ...(await surveys(runs)),
    ...(estate ? mapsOfEstate(estate) : []),
  ];
}

function surveyRegion(listed: RegionRun, retained: RetainedRun): Region {
  const { scene, omissions } = surveyScene(retained);
  const { objects, heights, ...outputs } = admitScene(scene).outputs;
  return {
    ...listed,
    ...outputs,
    retained,
    omissions: [...retained.run.omissions, ...omissions],
    caveats: [...retained.caveats, ...omissions.map((it) => `${grouped(it.omitted_count)} links have no road.`)],
    kind: 'survey',
    contents: async () => ({ objects, heights }),
  };
}

function admittedRegion(listed: RegionRun, retained: RetainedRun): Region {
  const { admission, packet, terrain, makeup } = retained.run.outputs as unknown as Admitted;
  return {
    ...listed,
    admission,
    packet,
    terrain,
    makeup,
    retained,
    omissions: retained.run.omissions,
    caveats: retained.caveats,
    kind: retained.run.workload.id === 'map' ? 'map' : 'scene',
    contents: async () => ({
      objects: retained.run.outputs.objects as unknown as Admitted['objects'],
      heights: (await retained.port('admit', 'heights')) as Uint8Array,
    }),
  };
}

/** Or why it is no region. */
export async function openRegion(runs: RetainedRuns, listed: RegionRun): Promise<Region | string> {
  if (listed.problem !== undefined) return `The region ${listed.name}, which has no map (${listed.problem})`;
  const retained = await runs.open(listed.run_id);
  if (!retained) return `The region ${listed.name}, whose run is gone or does not verify`;
  const region = (retained.run.workload.id === 'survey' ? surveyRegion : admittedRegion)(listed, retained);
  if (!region.admission.accepted) return `The region ${listed.name}, which was rejected (${region.admission.code})`;
  return region.makeup ? region : `The region ${listed.name}, which another version of adit made`;
}

export const makeupOf = ({ name, run_id, makeup }: Region) => makeup.map((row) => ({ region: name, run_id, ...row }));
