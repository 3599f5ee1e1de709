import {
  AditError,
  digestJson,
  type Omission,
  omission,
  type RetainedRun,
  type RetainedRuns,
  type RowOf,
  type Run,
  UNCOUNTED,
} from '../../../src/sdk/index.js';
import { buildAtlas } from '../atlas/build.js';
import { listRegions, makeupOf, openRegion } from '../atlas/regions.js';
import { type MAKEUPS, withinLimit } from '../atlas/relations.js';
import type contract from './contract.js';

type Makeups = RowOf<typeof MAKEUPS>[];
type RunDocument = RetainedRun['run'];

const idOf = ({ outputs }: RunDocument) => (outputs.atlas as { atlas_id: string }).atlas_id;
const makeupsOf = ({ outputs }: RunDocument) => outputs.makeups as unknown as Makeups;

const ownOmissions = (omissions: readonly Omission[], suffix = ''): Omission[] =>
  omissions.map(({ kind, subject_id, omitted_count, reason }) => ({
    kind,
    subject_id,
    omitted_count,
    reason: reason.endsWith(UNCOUNTED) ? reason.slice(0, -UNCOUNTED.length) + suffix + UNCOUNTED : reason + suffix,
  }));

async function present(runs: RetainedRuns) {
  const { regions, omissions } = withinLimit(await listRegions(runs));
  const [makeups, packets] = [[] as Makeups, [] as { region: string; packet: string }[]];
  for (const listed of regions) {
    const region = await openRegion(runs, listed);
    if (typeof region === 'string') {
      omissions.push(omission('malformed_input', region, { count: 1 }));
      continue;
    }
    makeups.push(...makeupOf(region));
    packets.push({ region: region.name, packet: JSON.stringify(region.packet) });
    omissions.push(...ownOmissions(region.omissions, ` (in ${region.name})`));
  }
  return { makeups, packets, omissions };
}

/** The newest atlas that fits, and verifies. A look back at an earlier one is no part of the history. */
async function findAtlas(runs: RetainedRuns, fits: (id: string) => boolean): Promise<RunDocument | undefined> {
  for (const { run_id, peek } of runs.of('atlas')) {
    const run = await peek();
    const opened = run && run.parameters.to === undefined && fits(idOf(run)) && (await runs.open(run_id));
    if (opened) return opened.run;
  }
}

async function atlasNamed(runs: RetainedRuns, name: string): Promise<RunDocument> {
  const digits = name.toLowerCase().replace(/^blake3:/, '');
  const found = digits.length >= 4 && (await findAtlas(runs, (id) => id.startsWith(`blake3:${digits}`)));
  if (found) return found;
  throw new AditError(
    `no retained atlas has the id "${name}"`,
    'Give at least four digits of one that was shown here.',
  );
}

async function named(runs: RetainedRuns, name: string) {
  const run = await atlasNamed(runs, name);
  const packets = run.outputs.packets as unknown as { region: string; packet: string }[];
  return { makeups: makeupsOf(run), packets, omissions: ownOmissions(run.omissions) };
}

export const run: Run<typeof contract> = async ({ parameters: { from, to }, providers }) => {
  if (to !== undefined && from === undefined)
    throw new AditError('"to" needs "from", since a delta binds two revisions', 'Name both.');
  const runs = await providers.files.runs();
  const { makeups, packets, omissions } = to === undefined ? await present(runs) : await named(runs, to);
  const { atlas_id } = buildAtlas(makeups).atlas;
  const before = from === undefined ? await findAtlas(runs, (id) => id !== atlas_id) : await atlasNamed(runs, from);
  const earlier = before ? makeupsOf(before) : [];
  const revision = digestJson([atlas_id, before ? idOf(before) : null]);
  return { outputs: { makeups, earlier, packets }, omissions, source: { id: 'atlas', revision } };
};
