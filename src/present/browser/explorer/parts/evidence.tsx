// From an object to the run that admitted it, and the commands that count it again.
import { grouped, visible } from '../../../../kernel/core/words.js';
import { spelledPath } from '../../report/data/names.js';
import { checksOf, recountOf } from '../model/commands.js';
import { isMasked, type Region, type Thing } from '../model/region.js';
import { hrefWith } from '../state.js';
import { Caveats, Facts } from './lists.js';
import { Heading } from './thing-card.js';

export function Evidence({ region, thing }: { region: Region; thing: Thing | undefined }) {
  const { title, run_id, commit, packet, caveats } = region.about;
  const source = thing && packet.lineage.find(({ id }) => thing.id.startsWith(`${id}/`));
  const { valid, no_data, unknown } = packet.validity;
  const recount = thing && recountOf(thing);
  const id = (text: string | null | undefined) => text && <code>{visible(text)}</code>;
  return (
    <>
      {thing ? <Heading thing={thing} /> : <h1>{spelledPath(title)}</h1>}
      <p class="actions">
        <a href={hrefWith({ evidence: undefined })}>Back</a>
      </p>
      <h2>Count it again</h2>
      {recount && (
        <>
          <p>
            In the top folder of {spelledPath(title)}
            {isMasked(recount) && ', with the email address that this page leaves out'}:
          </p>
          <p class="code">{recount}</p>
        </>
      )}
      <p>Where this page was made, if the store has kept its run:</p>
      {checksOf(region).map((line) => (
        <p class="code">{line}</p>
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
