import { type Omission, type RowOf, type Run, sortPaths } from '../../../src/sdk/index.js';
import { findPlaces, findUses } from '../../source/index.js';
import { type Found, findFiles } from '../lookup.js';
import type { BasisFiles } from '../past/basis-files.js';
import { openParts } from '../past/open.js';
import { Past } from '../past/past.js';
import { rank } from '../past/rank.js';
import { sharedChanges } from '../past/shared-changes.js';
import type { Candidate } from '../past/tally.js';
import { leftoverRows, review, suggest } from '../review.js';
import { findUsers, withFunctions } from '../rows/functions.js';
import { BY_ACTIVITY, BY_NAME, historyReason, shortName } from '../rows/history-reason.js';
import type { SUGGESTIONS } from '../rows/relations.js';
import { isShownBy, ranked, type Suggestion, toRows } from '../rows/suggestions.js';
import { siteOf } from '../scene.js';
import type contract from './contract.js';

export { findPlaces, findUses };

type Call = Parameters<Run<typeof contract>>[0];

interface Ranking {
  readonly asked: readonly Found[];
  /** The first `top` of the candidates. */
  readonly suggestions: readonly Suggestion[];
  readonly leftovers: ReturnType<typeof leftoverRows>;
  readonly candidates: number;
  readonly hidden: number;
  readonly omissions: readonly Omission[];
}

/** Drops what the config hides, and cuts the rest. */
function shownOf<T extends { path: string; because: string }>(
  all: readonly T[],
  { inputs, parameters: { top } }: Call,
) {
  const wanted = all.filter(isShownBy(inputs.settings));
  return {
    shown: wanted.slice(0, top === 'all' ? undefined : top),
    candidates: wanted.length,
    hidden: all.length - wanted.length,
  };
}

function suggestionOf({ file, because, score, shared, alike }: Candidate, asked: readonly string[]): Suggestion {
  const say = historyReason(file, because, shared) ?? (alike > 0 ? BY_NAME : BY_ACTIVITY);
  return {
    path: file.path!,
    because: because.path!,
    reason: say(shortName(because.path!, [file.path!, ...asked]), ''),
    isAlike: alike > 0,
    weight: Math.min(1, score / asked.length),
    example: sharedChanges(file, because)[0],
  };
}

function rankForPaths(call: Call, past: Past, files: BasisFiles): Ranking {
  const live = sortPaths([...past.live.keys()]);
  const todayOf = (name: string) => {
    const file = files.lastHolderOf(name);
    return file === undefined ? undefined : (files.today[file] ?? null);
  };
  const named = call.parameters.paths
    .toSorted()
    .flatMap((path) => findFiles(path, live, todayOf, call.inputs.absent.paths));
  const asked = [...new Map(named.map((it) => [it.path, it])).values()];
  const paths = asked.map(({ path }) => path);
  const all = rank(
    past,
    paths.map((path) => past.fileAt(path)),
  );
  const { shown, ...counts } = shownOf(
    all.map((candidate) => ({ candidate, path: candidate.file.path!, because: candidate.because.path! })),
    call,
  );
  return {
    asked,
    suggestions: shown.map(({ candidate }) => suggestionOf(candidate, paths)),
    ...counts,
    leftovers: [],
    omissions: [],
  };
}

async function rankForChange(call: Call, past: Past): Promise<Ranking> {
  const reviewed = await review(siteOf(call), past, call.inputs.versions, call.providers.memo);
  const { shown, ...counts } = shownOf(reviewed.findings.map(reviewed.explain), call);
  return {
    asked: reviewed.edits.map(({ path, status }) => ({
      path,
      is_new: status === 'A',
      renamed_from: null,
      near_match: null,
    })),
    suggestions: await suggest(reviewed, shown),
    leftovers: leftoverRows(shown),
    ...counts,
    omissions: reviewed.omissions,
  };
}

/** With no diff to point at a line, the place to look is where a file uses the one that was asked about. */
async function placed(rows: readonly Omit<RowOf<typeof SUGGESTIONS>, 'rank'>[], { leftovers }: Ranking, call: Call) {
  if (call.parameters.paths.length === 0) return (await withFunctions(rows, leftovers, call)).rows;
  return (await findUsers(rows, call)).map((place, at) => ({ ...rows[at]!, ...place }));
}

export const run: Run<typeof contract> = async (call) => {
  const { timeline, files } = openParts(call.inputs);
  const past = new Past(timeline);
  past.learnAll(files.today);
  const ranking = call.parameters.paths.length > 0 ? rankForPaths(call, past, files) : await rankForChange(call, past);
  const { rows, omissions } = await toRows(ranking.suggestions, past, call.inputs, call.providers.git);

  const ids = ranking.asked.map(({ path }) => files.idOf(path));
  const query = ranking.asked.map((it, at) => ({
    ...it,
    changes: ids[at] === undefined ? 0 : past.evidenceOf(ids[at]).length,
  }));
  const inferred = rows.filter((row) => row.inferred).length;
  const receipt = {
    candidates: ranking.candidates,
    shown: rows.length,
    left_out: ranking.candidates - rows.length,
    observed: rows.length - inferred,
    inferred,
    hidden_by_config: ranking.hidden,
    changes: query.reduce((sum, { changes }) => sum + changes, 0),
    ...past.setAside(ids.filter((id) => id !== undefined)),
  };
  return {
    outputs: { suggestions: ranked(await placed(rows, ranking, call)), query, receipt },
    omissions: [...ranking.omissions, ...omissions],
  };
};
