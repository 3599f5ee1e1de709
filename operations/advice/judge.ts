// Judging has two steps, so that many changes can share the second one's reading of files.
import { append, comparePaths } from '../../src/sdk/index.js';
import { type Evidence, gatherEvidence } from './model/evidence.js';
import { featuresOf } from './model/features.js';
import { groupsToJudge } from './model/parts.js';
import { likelihoodOf, scoresOf } from './model/trees.js';
import { sharedChanges } from './past/shared-changes.js';
import { type Habit, habitsOfChange } from './rules/habits.js';
import { findLeads, type Lead } from './rules/leads.js';
import { GRADES, type Leftover, leftoversOf } from './rules/leftovers.js';
import { followLeads } from './rules/sightings.js';
import { MOST_MODELLED_FILES, type Scene, type Site } from './scene.js';
import type { Edit } from './text/edit.js';

/** What the model makes of one candidate, by the group of edits that speaks for it most. */
export interface Estimate {
  readonly likelihood: number;
  readonly features: Int32Array;
  readonly evidence: Evidence;
}

export interface Assessment {
  /** The model's, by path. */
  readonly likelihoods: ReadonlyMap<string, number>;
  /** Those of its candidates that have often enough changed with one of the changed files. */
  readonly partners: ReadonlySet<string>;
  readonly habits: readonly Habit[];
  readonly leads: readonly Lead[];
  /** False if only comments and white space changed. */
  readonly mayWarn: boolean;
}

/** A file that a change may have forgotten. */
export interface Finding {
  readonly path: string;
  /** From 0 to 1: the model's, or a rule's if that is higher. */
  readonly likelihood: number;
  /** The surest first. */
  readonly leftovers: readonly Leftover[];
  readonly habit: Habit | undefined;
  /** What it rests on: a rule, the model with shared changes behind it, or the model alone. A `hint` can never warn. */
  readonly standing: 'rule' | 'partner' | 'guess' | 'hint';
}

/** With fewer changes in common, history says nothing of two files. */
export const FEWEST_CHANGES = 3;

/** The edits that ask for anything. If there are none, the others still give hints. */
export function editsThatSpeak(edits: readonly Edit[]): readonly Edit[] {
  const substantial = edits.filter(({ isCosmetic }) => !isCosmetic);
  return substantial.length > 0 ? substantial : edits;
}

/** By scene, and then by a group's paths. A backtest asks about the same groups many times. */
const judged = new WeakMap<Scene, Map<string, Map<string, Estimate>>>();

/** What the model makes of some edits, as if they were the whole change. */
function estimateAlone(scene: Scene, group: readonly Edit[]): Map<string, Estimate> {
  const known = judged.get(scene) ?? new Map<string, Map<string, Estimate>>();
  const name = group.map(({ path }) => path).join('\0');
  if (!known.has(name)) {
    const evidence = gatherEvidence(scene, group);
    const all = featuresOf(evidence);
    const scores = scoresOf(all);
    const estimates = all.map(
      (features, at) =>
        [evidence.candidates[at]!, { likelihood: likelihoodOf(scores[at]!), features, evidence }] as const,
    );
    judged.set(scene, known.set(name, new Map(estimates)));
  }
  return known.get(name)!;
}

export function estimate(scene: Scene, edits: readonly Edit[]): Map<string, Estimate> {
  const estimates = new Map<string, Estimate>();
  if (edits.length > MOST_MODELLED_FILES) return estimates;
  for (const group of groupsToJudge(scene, editsThatSpeak(edits)))
    for (const [path, it] of estimateAlone(scene, group))
      if (it.likelihood > (estimates.get(path)?.likelihood ?? 0)) estimates.set(path, it);
  for (const { path } of edits) estimates.delete(path);
  return estimates;
}

function isPartner(scene: Scene, path: string, { signals }: Evidence): boolean {
  const because = signals.plain.voices.get(path)?.because;
  return (
    because !== undefined && sharedChanges(scene.fileAt(path), scene.fileAt(because.path)).length >= FEWEST_CHANGES
  );
}

/** The first step. What it gives stays true when the scene has moved on. */
export function assess(scene: Scene, edits: readonly Edit[], estimates = estimate(scene, edits)): Assessment {
  const changed = new Set(edits.map(({ path }) => path));
  const substantial = edits.filter(({ isCosmetic }) => !isCosmetic);
  return {
    likelihoods: new Map(Array.from(estimates, ([path, { likelihood }]) => [path, likelihood])),
    partners: new Set([...estimates].flatMap(([path, { evidence }]) => (isPartner(scene, path, evidence) ? path : []))),
    habits: habitsOfChange(scene, substantial).filter(({ path }) => !changed.has(path)),
    leads: findLeads(scene.tree, edits),
    mayWarn: substantial.length > 0,
  };
}

function findingsOf({ likelihoods, partners, habits, mayWarn }: Assessment, leftovers: readonly Leftover[]): Finding[] {
  const leftoversIn = new Map<string, Leftover[]>();
  for (const leftover of leftovers.toSorted((a, b) => GRADES[b.grade] - GRADES[a.grade]))
    append(leftoversIn, leftover.sighting.path, leftover);
  const habitOf = new Map<string, Habit>();
  for (const habit of habits)
    if (habit.likelihood > (habitOf.get(habit.path)?.likelihood ?? 0)) habitOf.set(habit.path, habit);

  const paths = new Set([...likelihoods.keys(), ...habitOf.keys(), ...leftoversIn.keys()]);
  const findings = Array.from(paths, (path) => {
    const [habit, own = []] = [habitOf.get(path), leftoversIn.get(path)];
    const byHistory = Math.max(likelihoods.get(path) ?? 0, habit?.likelihood ?? 0);
    const least = own[0] ? GRADES[own[0].grade] : 0;
    const standing = !mayWarn ? 'hint' : habit || own[0] ? 'rule' : partners.has(path) ? 'partner' : 'guess';
    return { path, likelihood: least + (1 - least) * byHistory, leftovers: own, habit, standing } as const;
  });
  return findings.sort((a, b) => b.likelihood - a.likelihood || comparePaths(a.path, b.path));
}

/** The second step: each change's findings, the most likely first. */
export async function conclude(
  { git, source, roleOf }: Site,
  assessments: readonly Assessment[],
): Promise<Finding[][]> {
  const sightings = await followLeads(
    git,
    source,
    assessments.flatMap(({ leads }) => leads),
  );
  return assessments.map((assessment) =>
    findingsOf(
      assessment,
      assessment.leads.flatMap((lead) => leftoversOf(lead, sightings.get(lead)!, roleOf)),
    ),
  );
}
