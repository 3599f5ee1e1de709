import { defineOperation, defineRecord } from '../../../src/sdk/index.js';
import { PARTIAL_CLONE, REVIEW, SOURCE, VERSIONS } from '../../git/index.js';
import { BOTH_PARTS, SETTINGS } from '../../history/index.js';
import { CORPUS_PARAMETERS } from '../../source/index.js';
import { CANDIDATE_FEATURES, LEFTOVERS, SET_ASIDE, SUGGESTIONS } from '../rows/relations.js';

const RECEIPT = defineRecord({
  id: 'adit.check.receipt',
  revision: 2,
  fields: {
    changed_files: { type: 'int' },
    files_with_history: { type: 'int' },
    cosmetic_files: { type: 'int', doc: 'Changed files in which only comments and white space differ.' },
    unread_files: {
      type: 'int',
      doc: 'Changed files that are judged by their paths alone: binary ones, and those over 1 MiB.',
    },
    unjudged_files: { type: 'int', doc: 'Changed files, not cosmetic, with fewer than three earlier changes.' },
    is_cosmetic: { type: 'bool', doc: 'Whether every changed file is.' },
    cannot_judge: { type: 'bool', doc: 'Whether no file has the history to tell what goes with it.' },
    rules_only: { type: 'bool', doc: 'Whether the change has too many files for the model, and so gets no hints.' },
    threshold_permille: { type: 'int', doc: 'The likelihood above which the model warns.' },
    calibration_commits: { type: 'int', doc: 'The earlier commits that set the threshold.' },
    best_score_permille: { type: 'int', doc: 'The highest likelihood of any file, warned of or not.' },
    hidden_by_config: { type: 'int', doc: 'Warnings that the config hid.' },
    dismissed: { type: 'int', doc: 'Warnings that were dismissed for this change.' },
    passed: REVIEW.fields.passed,
    ...SET_ASIDE,
  },
});

export default defineOperation({
  id: 'omission-check',
  revision: 3,
  summary: 'Read a change, and warn of what it has likely forgotten, at a threshold set from earlier commits.',
  family: 'relational',
  kind: 'measure',
  execution: 'exact_read',
  tools: ['git', 'ast-grep'],
  skims: true,
  inputs: {
    source: SOURCE,
    blobs: PARTIAL_CLONE,
    ...BOTH_PARTS,
    settings: SETTINGS,
    versions: VERSIONS,
    review: REVIEW,
  },
  outputs: {
    warnings: SUGGESTIONS,
    hints: SUGGESTIONS,
    leftovers: LEFTOVERS,
    features: CANDIDATE_FEATURES,
    receipt: RECEIPT,
  },
  parameters: {
    prepare: {
      type: 'bool',
      default: false,
      doc: 'Set the threshold and index the tree even with no change, so that the next one is judged quickly.',
    },
    paths: {
      ...CORPUS_PARAMETERS.paths,
      doc: 'Only what the changes within these files and folders call for. Default: all.',
    },
    features: {
      type: 'bool',
      default: false,
      doc: 'Fill the output `features` with what the model saw of each candidate.',
    },
  },
});
