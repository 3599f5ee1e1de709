import { type Frame, mapValues, pace, type Run } from '../../../src/sdk/index.js';
import { type CHANGES, missingBlobs, runsOf } from '../../git/index.js';
import { firstPositions } from '../../history/index.js';
import { Past } from '../past/past.js';
import { activityOf, rank } from '../past/rank.js';
import { Timeline } from '../past/timeline.js';
import { type Landing, replay } from '../replay.js';
import { permille } from '../rows/suggestions.js';
import { type Site, siteOf } from '../scene.js';
import { calibrationSpan, isOrdinary, MOST_FILES } from '../threshold.js';
import { Baselines } from './baselines.js';
import type contract from './contract.js';
import { type Measures, mean, measure } from './measures.js';
import { type Trial, Trials } from './trials.js';

interface Result {
  readonly position: number;
  readonly method: string;
  readonly measures: Measures;
}

const shareOf = (values: readonly number[]) => (values.length > 0 ? permille(mean(values)) : null);
const inPermille = (measures: Measures) => mapValues(measures, permille) as Measures;

/** The commits to test, by position, each with the ids of the paths that were there before it. */
function testedCommits(changes: Frame<typeof CHANGES>, events: number): Map<number, number[]> {
  const { position, path } = changes.columns;
  const commits = runsOf(position.values).map(({ position, start, end }): [number, number[]] => [
    position,
    Array.from(path.values.subarray(start, end)).filter((_, index) => changes.cell('status', start + index) !== 'A'),
  ]);
  const small = commits.filter(([position, paths]) => position > 0 && paths.length > 0 && paths.length <= MOST_FILES);
  const first = small.filter(([, paths]) => paths.length > 1).slice(-events)[0]?.[0] ?? Number.POSITIVE_INFINITY;
  return new Map(small.filter(([position]) => position >= first));
}

function scoresOf(results: readonly Result[]) {
  return [...new Set(results.map(({ method }) => method))].map((method) => {
    const all = results.filter((result) => result.method === method).map(({ measures }) => measures);
    const means = mapValues(all[0]!, (_, name) => mean(all.map((it) => it[name as keyof Measures])));
    return { method, ...inPermille(means as Measures) };
  });
}

function alarmOf(trials: readonly Trial[], roleOf: (path: string) => string) {
  const caughtAmong = (isCounted: (path: string) => boolean) =>
    trials.flatMap(({ caught }) => {
      const counted = caught.filter(({ path }) => isCounted(path));
      return counted.length > 0 ? mean(counted.map(({ isCaught }) => Number(isCaught))) : [];
    });
  return {
    false_alarm_permille: shareOf(trials.map(({ falseAlarms }) => Number(falseAlarms.length > 0))),
    caught_permille: shareOf(caughtAmong(() => true)),
    caught_source_permille: shareOf(caughtAmong((path) => roleOf(path) === 'source')),
  };
}

/** What the methods are tried on. */
interface Course {
  readonly timeline: Timeline;
  /** From the first that a threshold needs. */
  readonly landings: readonly Landing[];
  readonly tested: ReadonlyMap<number, readonly number[]>;
}

/** The methods that see only paths. */
async function predictByPaths(
  { timeline, landings, tested }: Course,
  changes: Frame<typeof CHANGES>,
  signal: AbortSignal,
) {
  const [past, baselines] = [new Past(timeline), new Baselines(changes)];
  const results: Result[] = [];
  for (const { landed: position, position: pastEnd } of landings) {
    const ids = tested.get(position) ?? [];
    if (ids.length < 2) continue;
    await pace(signal);
    past.learnUpTo(pastEnd!);
    baselines.learnUpTo(position);
    const files = ids.map((id) => past.fileAt(changes.columns.path.dictionary![id]!));
    const activity = activityOf(past);
    results.push(
      {
        position,
        method: 'adit',
        measures: measure(files, (query) => rank(past, query, activity).map(({ file }) => file)),
      },
      { position, method: 'tarmaq', measures: measure(ids, (query) => baselines.tarmaq(query)) },
      { position, method: 'frequent', measures: measure(ids, (query) => baselines.frequent(query)) },
    );
  }
  return results;
}

async function predictByDiffs({ timeline, landings, tested }: Course, site: Site) {
  const trials = new Trials(site);
  let lackingBlobs = 0;
  for await (const stop of replay(
    site,
    timeline,
    landings,
    ({ landed }, files) => tested.has(landed) || isOrdinary(files),
  )) {
    await trials.add(stop, tested.has(stop.landing.landed));
    lackingBlobs += Number(!stop.isTreeWhole || stop.edits.some(({ isMissing }) => isMissing));
  }
  return { trials: await trials.finish(), lackingBlobs };
}

export const run: Run<typeof contract> = async (call) => {
  const { blobs, main_line, changes, commits, touches, labels, members } = call.inputs;
  const tested = testedCommits(changes, call.parameters.events);
  const positions = firstPositions(members, main_line.length);
  const [first = main_line.length] = tested.keys();
  const start = tested.size === 0 ? main_line.length : calibrationSpan(first).start - 1;
  const landings = main_line
    .filter((row) => row >= start)
    .rows()
    .map(({ position: landed, commit }) => ({ landed, commit, position: positions[landed]! }));
  const timeline = new Timeline([touches], [labels], (position) => commits.cell('commit', position) as string);

  const [course, site] = [{ timeline, landings, tested }, siteOf(call)];
  const byPaths = await predictByPaths(course, changes, call.signal);
  const { trials, lackingBlobs } = call.parameters.diffs
    ? await predictByDiffs(course, site)
    : { trials: [], lackingBlobs: 0 };
  const byDiffs = trials.flatMap(({ landed, measures }) =>
    measures ? { position: landed, method: 'adit-change', measures } : [],
  );
  const results = [...byPaths, ...byDiffs];
  const test_events = [...tested.values()].filter((paths) => paths.length > 1).length;
  return {
    outputs: {
      scores: scoresOf(results),
      alarm: { ...alarmOf(trials, site.roleOf), test_events, complete_commits: tested.size },
      false_alarms: trials.flatMap(({ landed: position, falseAlarms }) =>
        falseAlarms.map((path) => ({ position, commit: main_line.row(position).commit, path })),
      ),
      events: results.map(({ measures, ...about }) => ({ ...about, ...inPermille(measures) })),
    },
    omissions: missingBlobs(blobs, 'Commits that were judged without all of their text', lackingBlobs),
  };
};
