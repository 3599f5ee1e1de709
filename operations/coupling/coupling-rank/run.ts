import { Frame, folderOf, numberColumn, type Run, stringColumn } from '../../../src/sdk/index.js';
import {
  fileOfFunction,
  isByFunction,
  isNoise,
  periodTest,
  possibleTimes,
  rolesByPosition,
  spansFrom,
  type UnitPair,
  Units,
} from '../../history/index.js';
import { beatsChance, FEWEST_TO_TEST_CHANCE, strengthOf } from '../measures.js';
import { pairTest } from '../narrowing.js';
import { changesets } from './changesets.js';
import { betweenCliques, findCliques } from './cliques.js';
import type contract from './contract.js';

function strength({ a, b, support }: UnitPair, changes: Float64Array, units: Units): number {
  const sideOf = (unit: number) => ({ changes: changes[unit]!, isSource: units.isSource(unit) });
  return strengthOf(support, sideOf(a), sideOf(b));
}

function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0]!);
  while (folder !== '.' && !paths.every((path) => path.startsWith(`${folder}/`))) folder = folderOf(folder);
  return folder;
}

export const run: Run<typeof contract> = async ({ inputs, parameters, outputTypes, limits, signal }) => {
  const { touches, commits } = inputs;
  // Functions arrive as if they were files.
  const fileOf = isByFunction(parameters.by) ? fileOfFunction : undefined;
  const units = new Units(inputs.roles, inputs.settings, fileOf ? { ...parameters, by: 'file' } : parameters, fileOf);
  const isAsked = pairTest(parameters.paths, inputs.roles, units, fileOf);
  const times = possibleTimes(commits.columns.time.values);
  const isInPeriod = periodTest(parameters, inputs.clock.time);
  const period = Array.from(commits.columns.position.values).filter((_, row) => isInPeriod(times[row]!));
  const roleAt = rolesByPosition(inputs.labels);
  const isAside = (role: string | undefined) => (parameters.all_roles ? isNoise(role) : role !== undefined);
  const aside = period.map((position) => roleAt.get(position)).filter(isAside);
  const counted = new Set(period.filter((position) => !isAside(roleAt.get(position))));

  const positions = touches.columns.position.values;
  const touched = units.idsOf(touches.columns.today);
  const sets = changesets(inputs.changesets, counted, { positions, files: touches.columns.file.values });
  const rows = { positions: sets.inOrder(sets.leader), units: sets.inOrder(touched) };
  const bounds = { minSupport: parameters.min_support, maxRows: limits.max_rows, signal };
  const { pairs, touches: changes } = await units.countPairs(rows, (position) => counted.has(position), bounds);
  const chance_tested = sets.count >= FEWEST_TO_TEST_CHANCE;
  const dropped = { tooling: 0, quiet: 0, chance: 0 };
  const real = pairs.filter(isAsked).filter(({ a, b, support }) => {
    const isChance = chance_tested && !beatsChance(support, changes[a]!, changes[b]!, sets.count);
    const why = units.whySetAside(a, b) ?? (isChance ? 'chance' : undefined);
    if (why) dropped[why]++;
    return !why;
  });

  const cliques = units.areFiles && parameters.groups ? findCliques(real, changes) : [];
  const kept = betweenCliques(real, cliques, (pair) => strength(pair, changes, units));

  const numbers = (of: (pair: UnitPair) => number) => numberColumn(kept.map(of));
  const ranked = new Frame(outputTypes.pairs, {
    file_a: { ...numbers(({ a }) => a), dictionary: units.names },
    file_b: { ...numbers(({ b }) => b), dictionary: units.names },
    support: numbers(({ support }) => support),
    changes_a: numbers(({ a }) => changes[a]!),
    changes_b: numbers(({ b }) => changes[b]!),
    a_to_b_permille: numbers(({ a, support }) => Math.round((1_000 * support) / changes[a]!)),
    b_to_a_permille: numbers(({ b, support }) => Math.round((1_000 * support) / changes[b]!)),
    strength_permille: numbers((pair) => Math.round(1_000 * strength(pair, changes, units))),
  }).sorted();
  const shown = parameters.top === 'all' ? ranked : ranked.head(parameters.top);
  const groups = cliques.map(({ members, support }) => ({
    paths: members.map((member) => units.names[member]!),
    support,
  }));
  const paired = new Set(kept.flatMap(({ a, b }) => [a, b]));
  const inPeriod = new Set(period);
  const evidence = new Frame(outputTypes.evidence, {
    position: touches.columns.position,
    path: { values: touched, dictionary: units.names },
    change: numberColumn(sets.leader),
    set_aside: stringColumn(Array.from(positions, (at) => (counted.has(at) ? null : (roleAt.get(at) ?? null)))),
  }).filter((row) => paired.has(touched[row]!) && inPeriod.has(positions[row]!));
  return {
    outputs: {
      pairs: shown,
      ranked,
      evidence,
      groups: groups.map(({ paths, support }) => ({
        group: paths[0]!,
        files: paths.length,
        support,
        folder: commonFolder(fileOf ? paths.map(fileOf) : paths),
      })),
      members: groups.flatMap(({ paths }) => paths.map((path) => ({ group: paths[0]!, path }))),
      receipt: {
        pairs_found: ranked.length,
        pairs_shown: shown.length,
        pairs_left_out: ranked.length - shown.length,
        groups_found: groups.length,
        commits_counted: counted.size,
        changes_counted: sets.count,
        grouped: sets.count < counted.size,
        groups_split: sets.split,
        commits_outside_period: commits.length - period.length,
        spans_from: spansFrom(parameters, inputs.clock.time),
        bot_commits: aside.filter((role) => role === 'bot').length,
        release_commits: aside.filter((role) => role === 'release').length,
        other_commits: aside.filter(isNoise).length,
        tooling_pairs: dropped.tooling,
        tooling_files: units.leftOut.tooling,
        chance_pairs: dropped.chance,
        quiet_pairs: dropped.quiet,
        grouped_pairs: real.length - kept.length,
        excluded_files: units.leftOut.excluded,
        chance_tested,
        rolled_up: !units.areFiles,
        one_unit: units.names.length === 1,
        found: ranked.length + groups.length > 0,
      },
    },
  };
};
