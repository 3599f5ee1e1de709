import { append, counted, digestJson, grouped, type RowOf, type Run, sortedUnique } from '../../../src/sdk/index.js';
import type { REGIONS } from '../atlas/relations.js';
import type contract from './contract.js';

type Region = RowOf<typeof REGIONS>;
type Regions = ReadonlyMap<string, Region>;

const spellPlace = ({ longitude_e6, latitude_e6 }: Region) => `${longitude_e6 / 1e6}, ${latitude_e6 / 1e6}`;

function changesTo(before: Region | undefined, after: Region | undefined): [change: string, detail: string][] {
  if (!before) return [['inserted', `It has ${counted(after!.objects, 'object')}.`]];
  if (!after) return [['removed', `It had ${counted(before.objects, 'object')}.`]];
  const changes: [string, string][] = [];
  if (spellPlace(before) !== spellPlace(after))
    changes.push(['moved', `From ${spellPlace(before)} to ${spellPlace(after)}.`]);
  if (before.packet_id !== after.packet_id)
    changes.push([
      'interest_changed',
      `It has a new packet, with ${counted(after.objects, 'object')}; it had ${grouped(before.objects)}.`,
    ]);
  return changes;
}

/** The clusters on one side whose regions lie in several on the other. A region that only one side has does not count. */
function scattered(here: Regions, there: Regions): [cluster: string, others: string][] {
  const others = new Map<string, string[]>();
  for (const [name, { cluster }] of here) if (there.has(name)) append(others, cluster, there.get(name)!.cluster);
  return [...others]
    .filter(([, names]) => new Set(names).size > 1)
    .map(([cluster, names]) => [cluster, sortedUnique(names).join(', ')]);
}

export const run: Run<typeof contract> = ({ inputs }) => {
  const byName = (rows: readonly Region[]) => new Map(rows.map((row) => [row.region, row]));
  const [before, after] = [byName(inputs.from_regions.rows()), byName(inputs.to_regions.rows())];
  const changes = [
    ...sortedUnique([...before.keys(), ...after.keys()]).flatMap((name) =>
      changesTo(before.get(name), after.get(name)).map(([change, detail]) => ({ change, name, detail })),
    ),
    ...scattered(after, before).map(([name, from]) => ({ change: 'merged', name, detail: `From ${from}.` })),
    ...scattered(before, after).map(([name, into]) => ({ change: 'split', name, detail: `Into ${into}.` })),
  ];
  const [from, to] = [inputs.from.regions > 0 ? inputs.from.atlas_id : null, inputs.to.atlas_id];
  return { outputs: { changes, delta: { delta_id: digestJson([from, to, changes]), from, to } } };
};
