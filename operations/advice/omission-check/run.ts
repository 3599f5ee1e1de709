import type { Run } from '../../../src/sdk/index.js';
import { Calibration, highest, omissionScores } from '../alarm.js';
import { Past } from '../past.js';
import { present } from '../suggestions.js';
import { bestFirst } from '../tally.js';
import type contract from './contract.js';

const NOW = Number.POSITIVE_INFINITY;

export const run: Run<typeof contract> = ({ inputs: { touches, labels, roles, settings, pending } }) => {
  const past = new Past(touches, labels);
  const threshold = new Calibration(past, NOW).thresholdAt(NOW);
  past.learnAll([]);
  const files = pending.rows().flatMap(({ path }) => past.live.get(path) ?? []);
  const scores = omissionScores(files);
  const likely = [...scores.values()].filter(({ score }) => score > threshold.score);
  const { rows, hidden } = present(bestFirst(likely), roles, settings, 'all');
  const receipt = {
    changed_files: pending.length,
    files_with_history: files.filter(({ changes }) => changes.length > 0).length,
    threshold_permille: Math.round(1_000 * threshold.score),
    calibration_commits: threshold.commits,
    best_score_permille: Math.round(1_000 * highest(scores)),
    hidden_by_config: hidden,
    ...past.setAside(pending.columns.path.dictionary!),
  };
  return { outputs: { warnings: rows, receipt } };
};
