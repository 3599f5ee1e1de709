import { pathMatcher, type RowOf, type Run } from '../../../src/sdk/index.js';
import { missingBlobs } from '../../git/index.js';
import { findPlaces, within } from '../../source/index.js';
import { FEWEST_CHANGES } from '../judge.js';
import { FEATURES } from '../model/feature-list.js';
import { scoreOf } from '../model/trees.js';
import { openParts } from '../past/open.js';
import { Past } from '../past/past.js';
import { type Explained, leftoverRows, type Review, review, suggest } from '../review.js';
import { withFunctions } from '../rows/functions.js';
import type { CANDIDATE_FEATURES } from '../rows/relations.js';
import { isShownBy, permille, ranked, toRows } from '../rows/suggestions.js';
import { MOST_MODELLED_FILES, Needs, siteOf } from '../scene.js';
import { isWarning, type Threshold } from '../threshold.js';
import { calibrate } from './calibrate.js';
import type contract from './contract.js';

export { findPlaces };

type Inputs = Parameters<Run<typeof contract>>[0]['inputs'];

const HINTS = 3;

/** Splits the findings into warnings and hints, and counts the warnings that are not to be shown. */
function choose(
  { findings, explain }: Review,
  threshold: Threshold,
  { settings, versions, review }: Inputs,
  asked: ReadonlySet<string> | undefined,
) {
  const isShown = isShownBy(settings);
  const matchesDismissed = pathMatcher(review.dismissed);
  const earlier = new Set(versions.rows().flatMap(({ path, is_earlier }) => (is_earlier ? path : [])));

  const chosen = { warnings: [] as Explained[], hints: [] as Explained[], hidden_by_config: 0, dismissed: 0 };
  for (const finding of findings) {
    // In a hook, a file that the branch has changed already is not forgotten, unless something is left over in it.
    if (earlier.has(finding.path) && finding.leftovers.length === 0) continue;
    const warns = isWarning(finding, threshold);
    if (!warns && chosen.hints.length === HINTS) continue;
    const explained = explain(finding);
    if (asked && !asked.has(explained.because)) continue;
    if (!isShown(explained)) chosen.hidden_by_config += Number(warns);
    else if (review.dismissed.includes(finding.path) || matchesDismissed(finding.path))
      chosen.dismissed += Number(warns);
    else if (warns) chosen.warnings.push(explained);
    else chosen.hints.push(explained);
  }
  return chosen;
}

function featureRows({ estimates }: Review) {
  return Array.from(estimates, ([path, { features }]) => {
    const values = Object.fromEntries(FEATURES.map(({ name }, at) => [name, features[at]!]));
    return { path, score: scoreOf(features), ...values } as RowOf<typeof CANDIDATE_FEATURES>;
  });
}

function describeChange({ edits, scene }: Review) {
  const changesOf = (path: string) => scene.fileAt(path).changes.length;
  const substantial = edits.filter(({ isCosmetic }) => !isCosmetic);
  const unjudged = substantial.filter(({ path }) => changesOf(path) < FEWEST_CHANGES).length;
  return {
    changed_files: edits.length,
    files_with_history: edits.filter(({ path }) => changesOf(path) > 0).length,
    cosmetic_files: edits.length - substantial.length,
    unread_files: edits.filter(({ isRead }) => !isRead).length,
    unjudged_files: unjudged,
    is_cosmetic: edits.length > 0 && substantial.length === 0,
    cannot_judge: unjudged > 0 && unjudged === substantial.length,
    rules_only: edits.length > MOST_MODELLED_FILES,
  };
}

export const run: Run<typeof contract> = async (call) => {
  const { inputs, parameters, providers } = call;
  const site = siteOf(call);
  const { timeline, files } = openParts(inputs);
  // With nothing to check, no threshold is worth the wait.
  const hasChange = inputs.versions.rows().some(({ is_earlier }) => !is_earlier);
  const landings = hasChange || parameters.prepare ? [...inputs.landings.rows(), ...inputs.new_landings.rows()] : [];
  const threshold = await calibrate(site, timeline, landings, inputs.settings, providers.memo);
  if (parameters.prepare) await site.index.postings(site.source, site.partialClone, new Needs().keys);

  const past = new Past(timeline);
  past.learnAll(files.today);
  const known = () => [...past.live.keys(), ...inputs.versions.columns.path.dictionary!];
  const asked = parameters.paths.length > 0 ? new Set(within(known(), parameters.paths)) : undefined;
  const reviewed = await review(site, past, inputs.versions, providers.memo);
  const { warnings, hints, ...unshown } = choose(reviewed, threshold, inputs, asked);
  const { rows, omissions } = await toRows(
    await suggest(reviewed, [...warnings, ...hints]),
    past,
    inputs,
    providers.git,
  );
  // Only now is it known what the attributes call vendored.
  const isKept = (warning: Explained, at: number) => warning.leftovers.length === 0 || rows[at]!.role !== 'vendored';
  const named = await withFunctions(rows, leftoverRows(warnings.filter(isKept)), call);
  return {
    outputs: {
      warnings: ranked(named.rows.filter((_, at) => at < warnings.length && isKept(warnings[at]!, at))),
      hints: ranked(named.rows.slice(warnings.length)),
      leftovers: named.leftovers,
      features: parameters.features ? featureRows(reviewed) : [],
      receipt: {
        ...describeChange(reviewed),
        threshold_permille: permille(threshold.forModel),
        calibration_commits: threshold.commits,
        best_score_permille: permille(reviewed.findings[0]?.likelihood ?? 0),
        ...unshown,
        passed: inputs.review.passed,
        ...past.setAside(reviewed.edits.flatMap(({ path }) => files.idOf(path) ?? [])),
      },
    },
    omissions: [
      ...reviewed.omissions,
      ...missingBlobs(
        inputs.blobs,
        'Earlier commits that set the threshold without their text',
        threshold.lackingBlobs,
      ),
      ...omissions,
    ],
  };
};
