import type { Run } from '../../../src/sdk/index.js';
import { type FileChange, missingBlobs } from '../../git/index.js';
import { changesWithin, openPast } from '../past.js';
import type contract from './contract.js';
import { gatherClues, suiteAfter } from './gather.js';
import { openGraph } from './graph.js';
import { rankTests } from './rank.js';

export const run: Run<typeof contract> = async ({ inputs, parameters: { paths, top }, providers: { git } }) => {
  const { source, settings, blobs } = inputs;
  const past = openPast(inputs);
  const before = {
    git,
    source,
    settings,
    past,
    paths: inputs.files.columns.path.dictionary!,
    graph: openGraph(inputs),
  };
  const all = inputs.versions.rows() as FileChange[];
  const suite = suiteAfter(all, before);
  const changes = changesWithin(all, paths, past);
  const { clues, unread, unreached, buildFiles } = await gatherClues(changes, suite, before);
  const ranked = rankTests(clues);
  const tests = ranked
    .slice(0, top === 'all' ? undefined : top)
    .map(({ test, reason, kind, because, inferred }, at) => {
      return { rank: at + 1, path: test, reason, kind, because_path: because, inferred };
    });
  const receipt = {
    changed_files: changes.length,
    suite: suite.size,
    candidates: ranked.length,
    shown: tests.length,
    build_files: buildFiles,
  };
  return {
    outputs: {
      tests,
      unreached: unreached.map((path) => ({ path })),
      suite: Array.from(suite, (path) => ({ path })),
      receipt,
    },
    omissions: missingBlobs(blobs, 'Changed files whose functions are not known', unread),
  };
};
