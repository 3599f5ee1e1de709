// Writes one clone's training examples as CSV, through the code behind `check`. Usage: CLONE FILE.
import { writeFileSync } from 'node:fs';
import { editsThatSpeak } from '../../operations/advice/judge.js';
import { gatherEvidence } from '../../operations/advice/model/evidence.js';
import { FEATURES, SCALE } from '../../operations/advice/model/feature-list.js';
import { featuresOf } from '../../operations/advice/model/features.js';
import { groupsToJudge } from '../../operations/advice/model/parts.js';
import { replay } from '../../operations/advice/replay.js';
import type { Scene } from '../../operations/advice/scene.js';
import type { Edit } from '../../operations/advice/text/edit.js';
import { isOrdinary } from '../../operations/advice/threshold.js';
import { openClone } from './site.js';

const MOST_HIDDEN = 4;
/** A part of a change repeats much of the whole. */
const WEIGHT_OF_PART = 0.5;
/** One in so many of the wrong candidates is kept, with as many times the weight. */
const KEEP_ONE_IN = { hard: 2, easy: 12 };
const HARD_ABOVE = {
  rank_mean_of_best: 0.5,
  alike_max: 0.25,
  match_mean_of_best: 0.9,
  vanished_max: 0.5,
  lines_max: 0.5,
};

const bounds = Object.entries(HARD_ABOVE).map(([name, least]) => ({
  at: FEATURES.findIndex((it) => it.name === name),
  least,
}));
const isHard = (features: Int32Array) => bounds.some(({ at, least }) => features[at]! > least * SCALE);

/** The newest commits, some from the middle, and some from the start, where history says little. */
function spansOf(commits: number): [number, number][] {
  const newest = Math.max(0, commits - 800);
  const middle = commits >> 1;
  const earlier: [number, number][] = [
    [middle - 125, middle + 125],
    [10, 130],
  ];
  return [[newest, commits], ...earlier.filter(([, end]) => end < newest)];
}

const lines = [['label', 'weight', ...FEATURES.map(({ name }) => name)].join()];
const seen = { hard: 0, easy: 0 };

function addExamples(scene: Scene, edits: readonly Edit[], hidden: Edit | undefined, weight: number): void {
  const changed = new Set(edits.map(({ path }) => path));
  for (const [index, group] of groupsToJudge(scene, editsThatSpeak(edits)).entries()) {
    const evidence = gatherEvidence(scene, group);
    const share = index === 0 ? weight : weight * WEIGHT_OF_PART;
    for (const [at, features] of featuresOf(evidence).entries()) {
      if (changed.has(evidence.candidates[at]!)) continue;
      const kind = isHard(features) ? 'hard' : 'easy';
      if (evidence.candidates[at] === hidden?.path) lines.push([1, share, features].join());
      else if (++seen[kind] % KEEP_ONE_IN[kind] === 0) lines.push([0, share * KEEP_ONE_IN[kind], features].join());
    }
  }
}

const [folder, file] = process.argv.slice(2) as [string, string];
const { site, timeline, landings } = await openClone(folder);
for (const span of spansOf(landings.length)) {
  for await (const { landing, edits, scene } of replay(site, timeline, landings.slice(...span), (_, changes) =>
    isOrdinary(changes),
  )) {
    addExamples(scene, edits, undefined, 1);
    const existing = edits.filter(({ status }) => status !== 'A');
    const count = existing.length > 1 ? Math.min(MOST_HIDDEN, existing.length) : 0;
    for (let turn = 0; turn < count; turn++) {
      const hidden = existing[(landing.landed + Math.floor((turn * existing.length) / count)) % existing.length]!;
      addExamples(
        scene,
        edits.filter((edit) => edit !== hidden),
        hidden,
        1 / Math.sqrt(count),
      );
    }
  }
}
writeFileSync(file, `${lines.join('\n')}\n`);
console.log(`${folder} at ${site.source.commit.slice(0, 7)}: ${lines.length - 1} examples`);
