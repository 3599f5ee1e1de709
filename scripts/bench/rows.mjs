// The rows that set a whole process beside another.
import { path } from 'zx';
import { bulkHistory } from './histories.mjs';
import {
  afterNewCommit,
  CONFIG,
  checkOfGrown,
  checkOfWide,
  cold,
  editedClone,
  generated,
  git,
  gitLog,
  grown,
  hotspotsBesideLog,
  importsOfSum,
  newQuery,
  node,
  numstat,
  scratch,
  searchBesideGrep,
  twice,
  varied,
  vite,
  viteClone,
  WHOLE,
  warm,
  wide,
  withFunctions,
} from './sides.mjs';
import { javaEstate, textTree, widePath } from './sources.mjs';

/**
 * @typedef {import('./measure.mjs').Side} Side
 * @typedef {[name: string, beside: string, highestRatio: number | undefined, rounds: number, sides: () => [Side, Side]]} Row
 */

/** @type {Row[]} */
export const ROWS = [
  [
    'vite, 500 events, empty store',
    'two git processes a commit',
    0.1,
    5,
    () => [cold(vite, ['cochange']), { command: [process.execPath, 'scripts/bench/per-commit.mjs', vite] }],
  ],
  ['git, whole history, empty store', 'git log', 0.75, 7, () => [cold(git, WHOLE), gitLog]],
  ['git, whole history, one new commit', 'git log', 0.3, 7, () => [afterNewCommit(git, WHOLE), gitLog]],
  ['vite, 500 events, repeated', 'node -e 0', 4, 21, () => [warm(vite, ['cochange']), node]],
  ['git, whole history, repeated', 'node -e 0', 4, 21, () => [warm(git, WHOLE), node]],
  [
    'generated 250,000 commits, empty store',
    'a tenth of the size',
    12,
    3,
    () => [cold(grown(250_000), WHOLE), cold(grown(25_000), WHOLE)],
  ],
  ['generated 250,000 commits, repeated', 'node -e 0', 4, 21, () => [warm(grown(250_000), WHOLE), node]],
  [
    'generated 20,000-file commit, empty store',
    'node -e 0',
    undefined,
    7,
    () => [cold(bulkHistory(path.join(generated, 'bulk')), WHOLE), node],
  ],
  ['vite, impact, a new query', 'node -e 0', 10, 11, () => [newQuery(vite), node]],
  ['clone of vite, impact, repeated', 'node -e 0', 3.5, 21, () => [warm(viteClone, ['impact', CONFIG]), node]],
  [
    'clone of vite, report, empty store',
    'git log --numstat',
    1.6,
    3,
    () => [cold(viteClone, ['report', '-o', path.join(scratch, 'report.html')]), numstat(viteClone)],
  ],
  [
    'clone of vite, check, one new commit',
    'node -e 0',
    16,
    11,
    () => [afterNewCommit(viteClone, ['check'], CONFIG), node],
  ],
  [
    'clone of vite, check, empty store',
    'git log --numstat',
    2,
    3,
    () => [cold(editedClone(viteClone, CONFIG), ['check']), numstat(viteClone)],
  ],
  [
    'generated 100,000 files, check, one new commit',
    'a tenth of the size',
    undefined,
    7,
    () => [checkOfWide(100_000), checkOfWide(10_000)],
  ],
  [
    'generated 100,000 files, check, empty store',
    'a tenth of the size',
    12,
    1,
    () => [
      cold(editedClone(wide(100_000), widePath(0)), ['check']),
      cold(editedClone(wide(10_000), widePath(0)), ['check']),
    ],
  ],
  ['vite, hotspots, empty store', 'git log --numstat', 1.2, 7, () => hotspotsBesideLog(vite)],
  ['clone of vite, hotspots, empty store', 'git log --numstat', 1.2, 3, () => hotspotsBesideLog(viteClone)],
  [
    'clone of vite, hotspots --since 6m, empty store',
    'its whole history',
    0.35,
    3,
    () => [cold(viteClone, ['hotspots', '--since', '6m']), cold(viteClone, ['hotspots'])],
  ],
  [
    'clone of vite, functions, empty store',
    'git log --numstat',
    2,
    3,
    () => [cold(viteClone, ['functions']), numstat(viteClone)],
  ],
  [
    'clone of vite, functions, one new commit',
    'twice git log --numstat',
    0.2,
    5,
    () => [afterNewCommit(viteClone, ['functions'], '', [CONFIG]), twice(numstat(viteClone))],
  ],
  [
    'generated 20,000 files, functions, empty store',
    'a tenth of the size',
    12,
    3,
    () => [cold(withFunctions(20_000), ['functions']), cold(withFunctions(2_000), ['functions'])],
  ],
  ['clone of vite, impact, empty store', 'node -e 0', undefined, 5, () => [cold(viteClone, ['impact', CONFIG]), node]],
  [
    'generated 200,000 commits, check, one new commit',
    'a tenth of the size',
    2.5,
    11,
    () => [checkOfGrown(200_000), checkOfGrown(20_000)],
  ],
  ['clone of vite, backtest, empty store', 'node -e 0', undefined, 1, () => [cold(viteClone, ['backtest']), node]],
  [
    'generated 5,000 files, search, less start-up',
    'git grep',
    3,
    11,
    () => searchBesideGrep(textTree(path.join(generated, 'text'))),
  ],
  [
    'generated sum of 100,000 terms, imports',
    'a tenth of the size',
    12,
    3,
    () => [importsOfSum(100_000), importsOfSum(10_000)],
  ],
  [
    'generated estate of 60 layers, indexed',
    'node -e 0',
    undefined,
    3,
    () => [
      varied(warm('.', ['estate', ...javaEstate(path.join(generated, 'estate'), 60), '--top', '100']), (round) =>
        String(100 + round),
      ),
      node,
    ],
  ],
];
