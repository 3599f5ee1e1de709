import { digestJson, type Providers } from '../../../src/sdk/index.js';
import type { Settings } from '../../history/index.js';
import { type Assessment, assess, conclude } from '../judge.js';
import { fingerprints } from '../past/fingerprints.js';
import type { Timeline } from '../past/timeline.js';
import { type Landing, replay } from '../replay.js';
import type { Site } from '../scene.js';
import { type Alarm, alarmOf, calibrationSpan, isOrdinary, thresholdFrom } from '../threshold.js';

/** What an earlier commit would have set off. Null for one that is not ordinary. */
type Outcome = { readonly alarm: Alarm; readonly lacksBlobs: boolean } | null;

/** The memo keeps this many beyond those in use, for other branches. */
const SPARE_OUTCOMES = 700;

/** `landings` follow each other, and the first only says where to start. */
async function judgeEach(site: Site, timeline: Timeline, landings: readonly Landing[], wanted: ReadonlySet<Landing>) {
  const judged: { landing: Landing; assessment: Assessment; lacksBlobs: boolean }[] = [];
  let isTreeWhole = true;
  for await (const stop of replay(
    site,
    timeline,
    landings,
    (landing, changes) => wanted.has(landing) && isOrdinary(changes),
  )) {
    judged.push({
      landing: stop.landing,
      assessment: assess(stop.scene, stop.edits),
      lacksBlobs: stop.edits.some(({ isMissing }) => isMissing),
    });
    isTreeWhole &&= stop.isTreeWhole;
  }
  const findings = await conclude(
    site,
    judged.map(({ assessment }) => assessment),
  );
  const outcomes = new Map(
    judged.map(({ landing, lacksBlobs }, at): [Landing, Outcome] => [
      landing,
      { alarm: alarmOf(findings[at]!), lacksBlobs },
    ]),
  );
  return { outcomes, isWhole: isTreeWhole && judged.every(({ lacksBlobs }) => !lacksBlobs) };
}

/** The threshold at the basis. Each earlier commit is judged once, and then found in the memo by its id and its past. */
export async function calibrate(
  site: Site,
  timeline: Timeline,
  landings: readonly Landing[],
  settings: Settings,
  memo: Providers['memo'],
) {
  const { start, end } = calibrationSpan((landings.at(-1)?.landed ?? -1) + 1);
  const span = landings.slice(1).filter(({ landed, position }) => landed >= start && landed < end && position !== null);
  const pasts = fingerprints(
    timeline,
    span.map(({ position }) => position!),
  );
  const keys = span.map(({ commit }, at) => `${commit} ${pasts[at]}`);

  const scope = digestJson([site.partialClone, settings.roles ?? {}]);
  const stored = memo.get('alarms');
  const saved: { scope: string; outcomes: [string, Outcome][] } | undefined =
    stored && JSON.parse(new TextDecoder().decode(stored));
  const known = new Map(saved?.scope === scope ? saved.outcomes : []);
  const unknown = span.filter((_, at) => !known.has(keys[at]!));
  if (unknown.length > 0) {
    const walk = landings.slice(landings.indexOf(unknown[0]!) - 1, landings.indexOf(unknown.at(-1)!) + 1);
    const { outcomes, isWhole } = await judgeEach(site, timeline, walk, new Set(unknown));
    for (const [at, key] of keys.entries()) {
      const outcome = known.has(key) ? known.get(key)! : (outcomes.get(span[at]!) ?? null);
      // Those in use go last, where they are kept.
      known.delete(key);
      known.set(key, outcome);
    }
    // What a partial clone lacks is in the scope. Anywhere else it is damage, which may be mended.
    if (isWhole || site.partialClone !== null)
      memo.put(
        'alarms',
        Buffer.from(JSON.stringify({ scope, outcomes: [...known].slice(-keys.length - SPARE_OUTCOMES) })),
      );
  }
  const outcomes = keys.flatMap((key) => known.get(key) ?? []);
  return {
    ...thresholdFrom(outcomes.map(({ alarm }) => alarm)),
    lackingBlobs: outcomes.filter(({ lacksBlobs }) => lacksBlobs).length,
  };
}
