import { append, normalizePath, omission, type RowOf, type Run } from '../../../src/sdk/index.js';
import { dayOf } from '../../history/index.js';
import { CachedParses, OUTLINES, outlineFiles, readSizes } from '../../source/index.js';
import type contract from './contract.js';
import type { POINTS, TRENDS } from './contract.js';
import { functionTrends } from './functions.js';
import { type Sample, sampler } from './samples.js';
import { COMPLEXITY_VERDICTS, directionOf, SIZE_VERDICTS, sparkline } from './verdict.js';

export { outlineFiles };

type Call = Parameters<Run<typeof contract>>[0];
type Point = RowOf<typeof POINTS>;

/** The files that were named, and then the hotspots. */
function chooseFiles({ inputs: { hotspots, files }, parameters: { paths, top } }: Call) {
  const existing = new Set(files.columns.path.dictionary);
  const named = new Set(paths.map((path) => normalizePath(path)).filter((path) => existing.has(path)));
  const hot = hotspots.rows().flatMap(({ path, lines }) => (lines === null ? [] : (path as string)));
  const all = [...new Set([...named, ...hot])];
  return { shown: top === 'all' ? all : all.slice(0, Math.max(top, named.size)), found: all.length };
}

/** The blob that each sample's commit has under the first of its names that exists. */
async function findVersions(samples: readonly (Sample & { today: string })[], { inputs, providers: { git } }: Call) {
  const asked = samples.flatMap(({ commit, names }) => names.map((path) => ({ commit, path })));
  const ids = await git.blobIds(inputs.source, asked);
  let next = 0;
  return samples.flatMap((sample) => {
    const own = sample.names.map(() => ids[next++]);
    const at = own.findIndex((id) => id !== undefined);
    return at < 0 ? [] : { ...sample, path: sample.names[at]!, kind: 'file', content_id: own[at]! };
  });
}

function trendOf(points: readonly Point[], isNew: boolean): Omit<RowOf<typeof TRENDS>, 'rank'> {
  const [then, now] = [points[0]!, points.at(-1)!];
  const isParsed = points.every(({ complexity }) => complexity !== null);
  const values = points.map(({ complexity, lines }) => (isParsed ? complexity! : lines));
  const words = isParsed ? COMPLEXITY_VERDICTS : SIZE_VERDICTS;
  return {
    path: now.path,
    ...{
      complexity_then: then.complexity,
      complexity_now: now.complexity,
      lines_then: then.lines,
      lines_now: now.lines,
    },
    is_new: isNew,
    verdict: points.length === 1 ? 'unchanged' : words[directionOf(values) + 1]!,
    sparkline: sparkline(values),
  };
}

export const run: Run<typeof contract> = async (call) => {
  const { inputs, providers } = call;
  const { shown, found } = chooseFiles(call);
  const sampled = shown.map(await sampler(call));
  const samples = sampled.flatMap(({ samples }, at) => samples.map((sample) => ({ ...sample, today: shown[at]! })));
  const versions = await findVersions(samples, call);
  const parses = new CachedParses(OUTLINES, inputs.corpus, call);
  const [{ sizeOf, leftOut }] = await Promise.all([
    readSizes(providers.source, inputs.corpus, versions),
    parses.parse(versions),
  ]);

  const pointsOf = new Map(shown.map((path): [string, Point[]] => [path, []]));
  const [times, blobs] = [new Map<string, number>(), new Map<string, string>()];
  for (const version of versions) {
    const { today, commit, path } = version;
    const [points, lines] = [pointsOf.get(today)!, sizeOf(version)];
    // The basis is a point only if a merge, or a commit with an odd date, changed the file after the last one.
    const isRepeat = commit === inputs.source.commit && blobs.get(today) === version.content_id;
    if (lines === undefined || isRepeat) continue;
    blobs.set(today, version.content_id);
    const time = version.time ?? times.get(commit) ?? (await providers.git.commitTime({ ...inputs.source, commit }));
    times.set(commit, time);
    if (parses.get(version)) parses.accountFor(version);
    const complexity = parses.get(version)?.complexity ?? null;
    points.push({
      path: today,
      point: points.length,
      commit,
      time,
      date: dayOf(time),
      path_then: path,
      lines,
      complexity,
    });
  }
  const files = shown
    .flatMap((path, at) => (pointsOf.get(path)!.length > 0 ? trendOf(pointsOf.get(path)!, sampled[at]!.isNew) : []))
    .map((file, at) => ({ ...file, rank: at + 1 }));
  const versionsOf = new Map<string, typeof versions>();
  for (const version of versions) append(versionsOf, version.today, version);
  const functions = shown.flatMap((path) => {
    const own = versionsOf.get(path) ?? [];
    const [then, now] = [own[0], own.at(-1)].map((version) => version && parses.get(version));
    return then && now ? functionTrends(path, then, now) : [];
  });
  const count = (verdict: string) => files.filter((file) => file.verdict === verdict).length;
  const unfound = samples.length - versions.length;
  const lacking =
    unfound > 0 ? [omission('execution_failed', 'Versions that the repository lacks', { count: unfound })] : [];
  return {
    outputs: {
      files,
      points: [...pointsOf.values()].flat(),
      functions,
      receipt: {
        files_found: found - (shown.length - files.length),
        worse: count('getting worse'),
        better: count('getting better'),
        new_files: files.filter(({ is_new }) => is_new).length,
        unparsed: files.filter(({ complexity_now }) => complexity_now === null).length,
      },
    },
    omissions: [...leftOut.omissions(), ...parses.omissions(), ...lacking],
  };
};
