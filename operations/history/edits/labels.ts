import { Frame, type RecordOf } from '../../../src/sdk/index.js';
import {
  type CommitList,
  type GitProvider,
  type GitSource,
  missingBlobs,
  type PARTIAL_CLONE,
} from '../../git/index.js';
import { configuredRules } from '../commit-labels.js';
import type { Log } from '../log/read.js';
import { COMMIT_ROLES, type Settings } from '../roles.js';
import { findCopies } from './copies.js';
import { findSweeps } from './sweeps.js';

interface Given extends Pick<Log, 'commits' | 'changes'> {
  readonly source: GitSource;
  readonly blobs: RecordOf<typeof PARTIAL_CLONE>;
  /** The roles that need no look at a commit's edits. */
  readonly labels: Frame<typeof COMMIT_ROLES>;
  readonly settings: Settings;
}

const SWEEPS = {
  layout: 'it only formats or reorders text, in many files',
  'same edit': 'it makes the same edit in many files',
} as const;

const repeats = (original: string) => `it repeats ${original} from a parallel branch`;

/** The reason that a label shares with all others of its rule. */
export const generalReason = (why: string) => (why.startsWith('it repeats ') ? repeats('a commit') : why);

/** Adds the copies and the sweeps to the labels. A copy is one whatever its other role, unless the config gives it one. */
export async function labelEdits(git: GitProvider, given: Given, list: CommitList) {
  const { source, blobs, commits } = given;
  const search = { git, source, partialClone: blobs.partial_clone };
  const labels = new Map(given.labels.rows().map((label) => [label.position, label]));
  const rules = configuredRules(given.settings);
  const isConfigured = (position: number) =>
    rules.some(([, , applies]) => applies({ ...commits.row(position), files: 0, exactRenames: 0, isListed: false }));
  const [copies, sweeps] = await Promise.all([
    findCopies(search, list, commits.length),
    findSweeps(search, list, given, (position) => !labels.has(position) && !isConfigured(position)),
  ]);

  for (let position = 0; position < commits.length; position++) {
    const commit = commits.cell('commit', position) as string;
    const [original, kind] = [copies.originals.get(commit), sweeps.kinds.get(commit)];
    if (original && !isConfigured(position))
      labels.set(position, { position, commit, role: 'copy', why: repeats(original.slice(0, 12)) });
    else if (kind) labels.set(position, { position, commit, role: 'sweep', why: SWEEPS[kind] });
  }
  const unchecked = new Set([...copies.unchecked, ...sweeps.unchecked]).size;
  return {
    outputs: { labels: Frame.fromRows(COMMIT_ROLES, [...labels.values()]).sorted() },
    omissions: missingBlobs(blobs, 'Commits that were not checked for being a copy or a sweep', unchecked),
  };
}
