// What the panel says of a file.
import { counted, grouped } from '../../../../kernel/core/words.js';
import { byValue, type Thing } from '../model/region.js';
import { capital, Facts, spellValue, ThingLink, ThingList } from './lists.js';
import { OnForge } from './on-forge.js';

function doubtOfImports(state: unknown): string | undefined {
  if (state === 'recovered') return 'Some may be missing, since the parser skipped part of this file.';
  return state === undefined ? undefined : 'Not known, since this file was not parsed.';
}

export function Lot({ thing }: { thing: Thing }) {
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
