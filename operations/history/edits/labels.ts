import { Frame, type RecordOf } from '../../../src/sdk/index.js';
import {
  type CommitList,
  type GitProvider,
  type GitSource,
  missingBlobs,
  type PARTIAL_CLONE,
} from '../../git/index.js';
import { configuredRules } from '../commit-labels.js';
import { RULES } from '../commit-rules.js';
import type { Log } from '../log/read.js';
import { COMMIT_ROLES, type Settings } from '../roles.js';
import { findCopies } from './copies.js';
import { findSweeps } from './sweeps.js';

interface Given extends Pick<Log, 'commits' | 'changes'> {
  readonly source: GitSource;
  readonly blobs: RecordOf<typeof PARTIAL_CLONE>;
  readonly settings: Settings;
}

const SWEEPS = {
  layout: 'it only formats or reorders text, in many files',
  'same edit': 'it makes the same edit in many files',
} as const;

const repeats = (original: string) => `it repeats ${original} from a parallel branch`;

/** The reason that a label shares with all others of its rule. */
export const generalReason = (why: string) => (why.startsWith('it repeats ') ? repeats('a commit') : why);

/** Looks for copies and sweeps. It needs no lineage, so it can run while moves are looked for. */
export async function findEdits(git: GitProvider, given: Given, list: CommitList) {
  const { source, blobs, commits } = given;
  const search = { git, source, partialClone: blobs.partial_clone };
  const configured = configuredRules(given.settings);
  function isUnder(rules: typeof RULES, position: number, files = 0): boolean {
    const commit = Object.assign(commits.row(position), { files, exactRenames: 0, isListed: false });
    return rules.some(([, , applies]) => applies(commit));
  }
  const [copies, sweeps] = await Promise.all([
    findCopies(search, list, commits.length),
    findSweeps(search, list, given, (position, files) => !isUnder([...configured, ...RULES], position, files)),
  ]);

  /** Adds them to the roles that need no look at edits. A copy is one whatever its other role, but for the config's. */
  function addTo(plain: Frame<typeof COMMIT_ROLES>): Frame<typeof COMMIT_ROLES> {
    const labels = new Map(plain.rows().map((label) => [label.position, label]));
    for (let position = 0; position < commits.length; position++) {
      const commit = commits.cell('commit', position) as string;
      const [original, kind] = [copies.originals.get(commit), sweeps.kinds.get(commit)];
      if (original && !isUnder(configured, position))
        labels.set(position, { position, commit, role: 'copy', why: repeats(original.slice(0, 12)) });
      else if (kind && !labels.has(position))
        labels.set(position, { position, commit, role: 'sweep', why: SWEEPS[kind] });
    }
    return Frame.fromRows(COMMIT_ROLES, [...labels.values()]).sorted();
  }
  const unchecked = new Set([...copies.unchecked, ...sweeps.unchecked]).size;
  return {
    addTo,
    omissions: missingBlobs(blobs, 'Commits that were not checked for being a copy or a sweep', unchecked),
  };
}
