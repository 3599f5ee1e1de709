// From an object to the run that admitted it, and the commands that count it again.
import { grouped, shellWord, visible } from '../../../kernel/core/words.js';
import { shortId, spelledPath } from '../../page/data/names.js';
import type { Region, Thing } from '../model/region.js';
import { hrefWith } from '../state.js';
import { Caveats, Facts } from './lists.js';
import { Heading } from './thing-card.js';

/** The arguments of a command that shows what the object stands for, from the repository's top folder. */
function recountOf({ about: { kind, flags } }: Region, thing: Thing | undefined): string[] | undefined {
  if (kind !== 'map' || !thing) return undefined;
  const { from, to } = thing.properties as { from: string; to: string };
  if (thing.layer === 'connector') return ['why', ...flags, '--', from, to];
  if (thing.layer === 'road') return ['imports', ...flags.slice(0, 2), '--select', 'imports', '--', from];
  return thing.path === undefined || thing.value === undefined ? undefined : ['hotspots', ...flags, '--', thing.path];
}

export function Evidence({ region, thing }: { region: Region; thing: Thing | undefined }) {
  const { title, kind, run_id, commit, packet, caveats } = region.about;
  const source = thing && packet.lineage.find(({ id }) => thing.id.startsWith(`${id}/`));
  const { valid, no_data, unknown } = packet.validity;
  const recount = recountOf(region, thing);
  const commands = [
    ...(recount ? [recount] : []),
    ['runs', 'verify', shortId(run_id), '--replay'],
    kind === 'survey'
      ? ['runs', 'show', shortId(run_id), '--select', 'frontier']
      : ['runs', 'show', shortId(run_id), '--select', 'objects', '--format', 'csv'],
  ];
  const id = (text: string | null | undefined) => text && <code>{visible(text)}</code>;
  return (
    <>
      {thing ? <Heading thing={thing} /> : <h1>{spelledPath(title)}</h1>}
      <p class="actions">
        <a href={hrefWith({ evidence: undefined })}>Back</a>
      </p>
      <h2>Count it again</h2>
      {commands.map((words) => (
        <p class="code">{visible(['adit', ...words].map(shellWord).join(' '))}</p>
      ))}
      <h2>Evidence</h2>
      <Facts
        facts={[
          ['Object', id(thing?.id)],
          ['As admitted', id(thing && JSON.stringify(thing.properties))],
          [region.isGenerated ? 'Generated file' : 'File', source && id(`${source.path} ${source.digest}`)],
          ['Commit', id(commit)],
          ['Run', id(run_id)],
          ['Package', id(packet.package_id)],
          ['Packet', id(packet.packet_id)],
          ['Terrain', id(packet.terrain_digest)],
          ['Vertices', `${grouped(valid)} with a height, and ${grouped(no_data)} with no data`],
          ['Height is unknown', unknown],
        ]}
      />
      <Caveats caveats={caveats} />
    </>
  );
}
