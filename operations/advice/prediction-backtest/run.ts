import { type Frame, mapValues, type Run } from '../../../src/sdk/index.js';
import { runsOf } from '../../git/index.js';
import type { MEMBERS } from '../../history/index.js';
import { Calibration, highest, MAX_FILES, omissionScores } from '../alarm.js';
import { Past } from '../past.js';
import { activityOf, rank } from '../rank.js';
import { Timeline } from '../timeline.js';
import { Baselines } from './baselines.js';
import type contract from './contract.js';
import { mean, measure, without } from './measures.js';

type Measures = ReturnType<typeof measure>;

const permille = (share: number) => Math.round(1_000 * share);
const shareOf = (values: readonly number[]) => (values.length > 0 ? permille(mean(values)) : null);
const inPermille = (measures: Measures) => mapValues(measures, permille) as Measures;

/** The first change that reached the main line with a first-parent commit, or after it. All before it are its past. */
function firstChangeOf({ columns: { position, landed } }: Frame<typeof MEMBERS>, commit: number): number {
  return position.values[landed.values.findIndex((it) => it >= commit)] ?? Number.POSITIVE_INFINITY;
}

export const run: Run<typeof contract> = async ({
  inputs: { changes, touches, labels, members },
  parameters,
  signal,
}) => {
  const { position, path } = changes.columns;
  const commits = runsOf(position.values).map(({ position, start, end }) => {
    const paths = Array.from(path.values.subarray(start, end)).filter(
      (_, index) => changes.cell('status', start + index) !== 'A',
    );
    return { position, paths };
  });
  const small = commits.filter(({ paths }) => paths.length > 0 && paths.length <= MAX_FILES);
  const first =
    small.filter(({ paths }) => paths.length > 1).slice(-parameters.events)[0]?.position ?? Number.POSITIVE_INFINITY;

  const [past, baselines] = [new Past(new Timeline([touches], [labels])), new Baselines(changes)];
  const calibration = new Calibration(past, firstChangeOf(members, first));
  const results: { position: number; method: string; measures: Measures }[] = [];
  const alarms: number[] = [];
  const caught: number[] = [];
  for (const { position, paths } of small.filter((commit) => commit.position >= first)) {
    // Lets the time limit and Ctrl-C in.
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    const threshold = calibration.thresholdAt(firstChangeOf(members, position)).score;
    const files = paths
      .map((id) => path.dictionary![id]!)
      .map((name) => past.live.get(name) ?? { path: name, changes: [] });
    alarms.push(Number(highest(omissionScores(files)) > threshold));
    if (files.length === 1) continue;

    caught.push(
      mean(files.map((file) => Number((omissionScores(without(files, file)).get(file)?.score ?? 0) > threshold))),
    );
    baselines.learnUpTo(position);
    const activity = activityOf(past);
    results.push(
      {
        position,
        method: 'adit',
        measures: measure(files, (query) => rank(past, query, activity).map(({ file }) => file)),
      },
      { position, method: 'tarmaq', measures: measure(paths, (query) => baselines.tarmaq(query)) },
      { position, method: 'frequent', measures: measure(paths, (query) => baselines.frequent(query)) },
    );
  }

  const scores = [...new Set(results.map(({ method }) => method))].map((method) => {
    const all = results.filter((result) => result.method === method).map(({ measures }) => measures);
    return {
      method,
      ...inPermille(mapValues(all[0]!, (_, name) => mean(all.map((it) => it[name as keyof Measures]))) as Measures),
    };
  });
  const alarm = {
    false_alarm_permille: shareOf(alarms),
    caught_permille: shareOf(caught),
    test_events: caught.length,
    complete_commits: alarms.length,
  };
  return {
    outputs: {
      scores,
      alarm,
      events: results.map(({ measures, ...about }) => ({ ...about, ...inPermille(measures) })),
    },
  };
};
