// What the panel says of the selection.
import { counted, grouped, visible } from '../../../kernel/core/words.js';
import { forgeAddress } from '../../page/data/forge.js';
import { spelledPath } from '../../page/data/names.js';
import type { Overlay } from '../model/overlays.js';
import { byValue, folderOf, isMasked, type Region, type Thing } from '../model/region.js';
import { hrefWith, selecting } from '../state.js';
import { Caveats, Facts, ThingLink, ThingList } from './lists.js';

const capital = (text: string) => text[0]!.toUpperCase() + text.slice(1);
const spellValue = (value: unknown) => visible(typeof value === 'string' ? value : JSON.stringify(value));

/** A link to the site that the repository was cloned from, if that is known. */
export function OnForge(props: { region: Region; commit?: string; path?: string; line?: number; children?: string }) {
  const { forge, commit: basis } = props.region.about;
  const { commit = basis, path, line, children } = props;
  const address = forge && commit && !isMasked(path ?? '') && forgeAddress(forge, commit, path, line);
  if (!address) return <>{children}</>;
  return (
    <a rel="noreferrer" href={address}>
      {children ?? `Open on ${forge.name}`}
    </a>
  );
}

function doubtOfImports(state: unknown): string | undefined {
  if (state === 'recovered') return 'Some may be missing, since the parser skipped part of this file.';
  return state === undefined ? undefined : 'Not known, since this file was not parsed.';
}

function Lot({ thing }: { thing: Thing }) {
  const { region, value, path, properties, facts } = thing;
  const isMap = region.about.kind === 'map';
  const linksIn = (layer: string, end?: string) =>
    region
      .linksOf(thing)
      .filter((link) => link.layer === layer && (end === undefined || link.properties[end] === path))
      .map((via) => ({
        via,
        thing: region.endsOf(via).find((it) => it !== thing)!,
        note: layer === 'road' ? `line ${via.properties.line}` : counted(via.value!, 'commit'),
      }))
      .sort((a, b) => (layer === 'road' ? byValue(a.thing, b.thing) : byValue(a.via, b.via)));
  const measured = region.layer('lot').filter((it) => it.value !== undefined);
  const rank = 1 + measured.findIndex((it) => it.value === value);
  const commit = facts?.last_commit as string | undefined;
  const weather = region.linksOf(thing).find(({ form }) => form === 'dot');
  return (
    <>
      <Facts
        facts={[
          value === undefined
            ? ['No data', `${capital(String(properties.no_data))}.`]
            : [
                capital(region.about.height!),
                `${grouped(value)}, which ranks ${grouped(rank)} of ${grouped(measured.length)}`,
              ],
          ['Role', isMap ? spellValue(properties.role) : undefined],
          ['Most commits by', properties.top_author === undefined ? undefined : spellValue(properties.top_author)],
          [
            'Last commit',
            commit && (
              <OnForge region={region} commit={commit}>
                {commit}
              </OnForge>
            ),
          ],
          ['Its imports', doubtOfImports(facts?.unparsed)],
          [
            'Weather',
            weather && (
              <ThingLink
                thing={weather}
              >{`${weather.properties.missing} missing, ${weather.properties.unchecked} not checked`}</ThingLink>
            ),
          ],
        ]}
      />
      <ThingList title="Changes with, though no import joins them" rows={linksIn('connector')} most={4} />
      <ThingList title={isMap ? 'Imports' : 'Links to'} rows={linksIn('road', 'from')} most={4} />
      <ThingList title={isMap ? 'Imported by' : 'Linked from'} rows={linksIn('road', 'to')} most={4} />
    </>
  );
}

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
