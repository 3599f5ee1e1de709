// Chooses the versions of a file to measure. They lie on the main line, since parallel branches would make a zigzag.
import { append, type RowOf, type Run } from '../../../src/sdk/index.js';
import { arrivalsOf, mainLineOf, periodTest, possibleTimes, type TOUCHES } from '../../history/index.js';
import type contract from './contract.js';

type Call = Parameters<Run<typeof contract>>[0];

const MOST_SAMPLES = 11;

/** The commit or merge of the main line with which a commit arrived there. */
interface Landing {
  readonly commit: string;
  readonly time: number;
  readonly order: number;
}

export interface Sample {
  readonly commit: string;
  /** Undefined for a commit before the period. */
  readonly time?: number;
  /** The names that the file may have there, the likeliest first. */
  readonly names: readonly string[];
}

/** By the position of a commit. */
function findLandings({ commits, merges, ancestry }: Call['inputs']): Map<number, Landing> {
  const rows = commits.rows();
  const mergeAt = new Map(merges.rows().map((merge) => [merge.step, merge]));
  const arrivals =
    ancestry.length > 0
      ? arrivalsOf(ancestry)
      : rows.map(({ position }) => ({ position, step: -1, broughtBy: undefined }));
  const landed: { commit: string; time: number; positions: number[] }[] = [];
  let positions: number[] = [];
  for (const { position, step, broughtBy } of arrivals) {
    positions.push(position);
    if (broughtBy) continue;
    const carrier = rows[position] ?? mergeAt.get(step);
    if (carrier) landed.push({ commit: carrier.commit, time: carrier.time, positions });
    positions = [];
  }
  const times = possibleTimes(Float64Array.from(landed, ({ time }) => time));
  return new Map(
    landed.flatMap(({ commit, positions }, order) =>
      positions.map((it) => [it, { commit, time: times[order]!, order }]),
    ),
  );
}

/** The last of each stretch of time. Stretches are a power of two long, so a new commit leaves most samples as they were. */
function thinned<T extends { time: number }>(all: readonly T[]): readonly T[] {
  let kept = all;
  for (let seconds = 1; kept.length > MOST_SAMPLES; seconds *= 2)
    kept = all.filter(
      ({ time }, at) => Math.floor(time / seconds) !== Math.floor((all[at + 1]?.time ?? Number.NaN) / seconds),
    );
  return kept;
}

/** Gives the samples of a file, from the oldest to the basis, and whether the first is where it began. */
export async function sampler({ inputs, parameters, providers: { git } }: Call) {
  const landings = findLandings(inputs);
  const isInPeriod = periodTest(parameters, inputs.clock.time);
  const mainLine = mainLineOf(await git.history(inputs.source, 'commits'));
  const parentOf = new Map(mainLine.map((commit, at) => [commit, mainLine[at + 1]]));
  const formerPaths = new Map(inputs.renames.rows().map(({ position, from, to }) => [`${position} ${to}`, from]));
  const touchesOf = new Map<string | null, RowOf<typeof TOUCHES>[]>();
  for (const touch of inputs.touches.rows()) append(touchesOf, touch.today, touch);

  return (path: string): { samples: Sample[]; isNew: boolean } => {
    const touches = (touchesOf.get(path) ?? [])
      .flatMap((touch) => {
        const landing = landings.get(touch.position);
        const from = formerPaths.get(`${touch.position} ${touch.path}`);
        return landing && isInPeriod(landing.time) ? { ...landing, ...touch, from } : [];
      })
      .sort((a, b) => a.order - b.order);
    const [first] = touches;
    const basis = { commit: inputs.source.commit, time: inputs.clock.time, names: [path] };
    if (!first) return { samples: [basis], isNew: false };

    const allNames = [...touches.flatMap((it) => [it.from ?? it.path, it.path]), path].reverse();
    const named = (likeliest: string) => [...new Set([likeliest, ...allNames])];
    const arrivals = touches.filter(({ order }, at) => touches[at + 1]?.order !== order);
    const samples = arrivals.map(({ commit, time, path: name }) => ({ commit, time, names: named(name) }));
    const before = first.status === 'A' && !first.from ? undefined : parentOf.get(first.commit);
    const start = before ? { commit: before, names: named(first.from ?? first.path) } : samples.shift()!;
    return { samples: [start, ...thinned(samples), basis], isNew: !before };
  };
}
