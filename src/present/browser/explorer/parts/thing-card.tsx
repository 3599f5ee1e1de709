// What the panel says of the selection.
import { counted, grouped, visible } from '../../../../kernel/core/words.js';
import { spelledPath } from '../../report/data/names.js';
import type { Overlay } from '../model/overlays.js';
import { folderOf, type Thing } from '../model/region.js';
import { hrefWith, selecting } from '../state.js';
import { Caveats, capital, Facts, spellValue, ThingLink, ThingList } from './lists.js';
import { Lot } from './lot-card.js';
import { OnForge } from './on-forge.js';

/** The boundary stands for the top folder. */
function District({ thing: { region, path = '', value, properties } }: { thing: Thing }) {
  const rowsOf = (layer: string) =>
    region
      .layer(layer)
      .filter((it) => folderOf(it.path!) === path)
      .map((thing) => ({
        thing,
        label: thing.name,
        note: thing.value === undefined ? 'no data' : grouped(thing.value),
      }));
  const files = (properties.files as number | undefined) ?? region.layer('lot').length;
  return (
    <>
      <Facts
        facts={[
          ['Files', grouped(files)],
          [`${capital(region.about.height!)}, summed`, value === undefined ? undefined : grouped(value)],
        ]}
      />
      <ThingList title="Folders" rows={rowsOf('district')} />
      <ThingList title="Files" rows={rowsOf('lot')} />
    </>
  );
}

function Link({ thing }: { thing: Thing }) {
  const { region, layer, properties, value } = thing;
  const [from, to] = region.endsOf(thing).map((end) => <ThingLink thing={end} />);
  if (layer === 'connector')
    return (
      <p>
        {from} and {to} changed together in {counted(value!, 'commit')}, and no import joins them.
      </p>
    );
  const line = properties.line as number;
  return (
    <p>
      {from} {region.about.kind === 'map' ? 'imports' : 'links to'} {to}, on{' '}
      <OnForge region={region} path={properties.from as string} line={line}>{`line ${line}`}</OnForge>.
    </p>
  );
}

function Weather({ thing: { region, properties } }: { thing: Thing }) {
  return (
    <>
      <p>
        In <ThingLink thing={region.at(properties.over as string)!} />,{' '}
        {counted(properties.missing as number, 'target is', 'targets are')} missing, and{' '}
        {grouped(properties.unchecked as number)} could not be checked.
      </p>
      {(properties.first_targets as string[]).map((target) => (
        <p class="code">{visible(target)}</p>
      ))}
    </>
  );
}

function Authored({ thing: { layer, geometry, isWhole, properties, facts } }: { thing: Thing }) {
  const own = Object.entries({ ...properties, ...facts }).map(
    ([name, value]) => [visible(name), spellValue(value)] as const,
  );
  return (
    <Facts facts={[['Layer', layer], ['Geometry', isWhole ? geometry : `${geometry}, drawn as its bounds`], ...own]} />
  );
}

const CARDS = new Map([
  ['lot', { Card: Lot, title: undefined }],
  ['district', { Card: District, title: undefined }],
  ['boundary', { Card: District, title: 'The top folder' }],
  ['road', { Card: Link, title: 'A road' }],
  ['connector', { Card: Link, title: 'Hidden coupling' }],
  ['features', { Card: Weather, title: 'Unresolved links' }],
]);

const cardOf = ({ region, layer }: Thing) =>
  (region.isGenerated && CARDS.get(layer)) || { Card: Authored, title: undefined };

export function Heading({ thing }: { thing: Thing }) {
  const { region, path, name } = thing;
  return (
    <>
      <nav class="trail" aria-label="Folders">
        <a href={hrefWith(selecting(region))}>{spelledPath(region.about.title)}</a>
        {region.foldersOf(path ?? '').map((folder) => (
          <ThingLink thing={folder}>{folder.name}</ThingLink>
        ))}
      </nav>
      <h1>{cardOf(thing).title ?? name}</h1>
    </>
  );
}

export function ThingCard({ thing, overlay }: { thing: Thing; overlay: Overlay | undefined }) {
  const { Card } = cardOf(thing);
  const mark = overlay?.marks.find((it) => it.thing === thing && it.detail);
  return (
    <>
      <Heading thing={thing} />
      <p class="actions">
        <a href={hrefWith({ evidence: 1 })}>How do you know?</a>
        {thing.layer === 'lot' && thing.path !== undefined && <OnForge region={thing.region} path={thing.path} />}
      </p>
      {mark && (
        <p>
          The text is on {mark.note}: {mark.detail}
        </p>
      )}
      <Card thing={thing} />
      <Caveats caveats={thing.region.about.caveats} />
    </>
  );
}
