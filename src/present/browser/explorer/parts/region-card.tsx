// What the panel says when nothing is selected.
import { counted, grouped } from '../../../../kernel/core/words.js';
import { shortId, spelledPath } from '../../report/data/names.js';
import { folderOf, type Region } from '../model/region.js';
import { hrefWith, selecting, world } from '../state.js';
import { Caveats, ThingList } from './lists.js';

/** The folders whose own files add up to most, which is where to start reading. */
function highestGround(region: Region, role: string) {
  const totals = new Map<string, number>();
  for (const { path, value, properties } of region.layer('lot'))
    if (value && properties.role === role) totals.set(folderOf(path!), (totals.get(folderOf(path!)) ?? 0) + value);
  return [...totals]
    .sort((a, b) => b[1] - a[1])
    .map(([folder, total]) => ({
      thing: region.at(folder) ?? region.layer('boundary')[0]!,
      label: folder === '' ? 'The top folder' : undefined,
      note: grouped(total),
    }));
}

function summaryOf(region: Region): string {
  const { kind, commit, window, objects } = region.about;
  const count = (layer: string, noun: string) => counted(region.layer(layer).length, noun);
  const at = commit ? `, at ${shortId(commit)}` : '';
  if (kind === 'scene') return `An authored scene, admitted with ${counted(objects.length, 'object')}.`;
  if (kind === 'survey') return `A survey of ${count('lot', 'document')}${at}. High ground has many headings.`;
  if (region.layer('lot').length === 0) return `No files${at}.`;
  const folders = region.layer('district').length > 0 ? ` in ${count('district', 'folder')}` : '';
  const height = region.about.height === 'complexity' ? 'is complex' : 'changes often';
  const read = window === null ? '' : ` Only the newest ${counted(window, 'commit was', 'commits were')} read.`;
  return `${count('lot', 'file')}${folders}${at}. High ground ${height}.${read}`;
}

export function RegionCard({ region }: { region: Region }) {
  const { title, kind, height, caveats } = region.about;
  const places = region.isGenerated ? [] : [...region.layer('markers'), ...region.layer('district')];
  const weather = region.isGenerated ? region.layer('features').filter(({ properties }) => properties.missing) : [];
  return (
    <>
      <h1>{spelledPath(title)}</h1>
      <p>{summaryOf(region)}</p>
      <Caveats caveats={[...caveats, ...world.about.caveats]} />
      <ThingList
        title={`Highest ground${kind === 'map' ? ' in the source' : ''}, by ${height}`}
        rows={highestGround(region, kind === 'map' ? 'source' : 'docs')}
        most={5}
      />
      <ThingList title="Places" rows={places.map((thing) => ({ thing }))} />
      <ThingList
        title="Links that point at nothing"
        rows={weather.map((thing) => ({
          thing,
          label: spelledPath(String(thing.properties.over)),
          note: String(thing.properties.missing),
        }))}
      />
    </>
  );
}

export function AtlasCard() {
  const clusters = [...Map.groupBy(world.regions, ({ about }) => about.cluster).values()];
  const groups = [
    ...clusters.filter((it) => it.length > 1).map((regions) => ({ title: 'Of a like make-up', regions })),
    { title: 'Like no other', regions: clusters.filter((it) => it.length === 1).flat() },
  ].filter(({ regions }) => regions.length > 0);
  return (
    <>
      <h1>{counted(world.regions.length, 'region')}</h1>
      <p>A region's place follows from its name, and all are drawn at one size. Nearness means nothing.</p>
      <Caveats caveats={world.about.caveats} />
      {groups.map(({ title, regions }) => (
        <>
          <h2>{title}</h2>
          <ul class="things">
            {regions.map((region) => (
              <li>
                <a href={hrefWith(selecting(region))}>{spelledPath(region.about.title)}</a>
                <span>
                  {region.about.kind}
                  {region.about.caveats.length > 0 && ', incomplete'}
                </span>
              </li>
            ))}
          </ul>
        </>
      ))}
    </>
  );
}
