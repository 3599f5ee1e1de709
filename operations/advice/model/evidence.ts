import { foldersAbove, sortPaths } from '../../../src/sdk/index.js';
import type { Scene } from '../scene.js';
import type { Edit } from '../text/edit.js';
import { extensionOf } from '../text/kinds.js';
import { historySignals } from './history-signals.js';
import { precedentSignal } from './precedents.js';
import { textSignals } from './text-signals.js';

/** How many candidates each signal puts forward. */
const QUOTAS = {
  rank: 30,
  alike: 10,
  additions: 5,
  similar: 5,
  match: 12,
  pairCoverage: 6,
  lines: 6,
  vanished: 4,
  swapped: 4,
  sameRemoval: 3,
  nearPairs: 6,
  neighbours: 4,
  scope: 4,
  listings: 3,
} as const;

/** All that speaks for other files, given some edits. */
export function gatherEvidence(scene: Scene, edits: readonly Edit[]) {
  const changed = new Set(edits.map(({ path }) => path));
  const { signals: ofHistory, ...history } = historySignals(scene, edits);
  const signals = { ...ofHistory, ...textSignals(scene, edits, changed), similar: precedentSignal(scene, edits) };
  const proposed = Object.entries(QUOTAS).flatMap(([name, count]) =>
    signals[name as keyof typeof QUOTAS].best(count, changed),
  );
  return {
    ...history,
    scene,
    edits,
    signals,
    candidates: sortPaths([...new Set(proposed)]),
    folders: new Set(edits.flatMap(({ path }) => foldersAbove(path))),
    extensions: new Set(edits.map(({ path }) => extensionOf(path))),
    words: new Set(edits.flatMap(({ keys }) => keys.changed)),
  };
}

export type Evidence = ReturnType<typeof gatherEvidence>;
export type SignalName = keyof Evidence['signals'];
