import type { Run } from '../../../src/sdk/index.js';
import { Calibration, highest, omissionScores } from '../alarm.js';
import { openParts } from '../open.js';
import { present } from '../suggestions.js';
import { bestFirst } from '../tally.js';
import type contract from './contract.js';

const NOW = Number.POSITIVE_INFINITY;

export const run: Run<typeof contract> = async ({ inputs, providers: { git } }) => {
  const { pending } = inputs;
  const { past, files: basis } = openParts(inputs);
  const threshold = new Calibration(past, NOW).thresholdAt(NOW);
  past.learnAll(basis.today);
  const ids = pending.rows().flatMap(({ path }) => basis.idOf(path) ?? []);
  const files = ids.map((id) => past.file(id));
  const scores = omissionScores(files);
  const likely = [...scores.values()].filter(({ score }) => score > threshold.score);
  const { rows, omissions, hidden } = await present(bestFirst(likely), inputs, git, 'all');
  const receipt = {
    changed_files: pending.length,
    files_with_history: files.filter(({ changes }) => changes.length > 0).length,
    threshold_permille: Math.round(1_000 * threshold.score),
    calibration_commits: threshold.commits,
    best_score_permille: Math.round(1_000 * highest(scores)),
    hidden_by_config: hidden,
    ...past.setAside(ids),
  };
  return { outputs: { warnings: rows, receipt }, omissions };
};
