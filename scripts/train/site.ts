// Opens a clone as `check` does, with the whole of its main line.
import { availableParallelism } from 'node:os';
import { Timeline } from '../../operations/advice/past/timeline.js';
import { rolesBy, type Site } from '../../operations/advice/scene.js';
import textIndex from '../../operations/advice/text-index/provider.js';
import { ignoredRevs } from '../../operations/git/index.js';
import gitProvider from '../../operations/git/tool/provider.js';
import type { HistoryKind } from '../../operations/git/types.js';
import { readChanges } from '../../operations/history/changes/read.js';
import { loadHasher } from '../../src/kernel/core/digest.js';
import { DEFAULT_LIMITS } from '../../src/kernel/types/limits.js';
import type { Workers } from '../../src/sdk/index.js';
import type { Place } from '../../src/sdk/tools.js';

const NO_WORKERS: Workers = {
  moveToWorker: () => undefined,
  share: () => Promise.reject(new Error('there are no workers')),
};

function placeIn(folder: string): Place {
  const [made, entries] = [new Map(), new Map<string, Uint8Array>()];
  return {
    folder,
    jobs: availableParallelism(),
    signal: new AbortController().signal,
    notice: console.warn,
    progress: () => undefined,
    memo: () => ({ get: (key) => entries.get(key), put: (key, bytes) => void entries.set(key, bytes) }),
    once: (make) => made.get(make) ?? made.set(make, make()).get(make),
  };
}

export async function openClone(folder: string, history: HistoryKind = 'first-parent') {
  await loadHasher();
  const place = placeIn(folder);
  const git = gitProvider.open(place);
  const source = await git.resolve('HEAD');
  const blobs = { partial_clone: null };
  const [list, tree, { ignored_revs }] = await Promise.all([
    git.history(source, 'commits'),
    git.tree(source),
    ignoredRevs(git, source, blobs),
  ]);
  const request = { history, window: 'all', limits: DEFAULT_LIMITS, workers: NO_WORKERS } as const;
  const given = { source, blobs, ignored_revs, settings: {} };
  const { commits, touches, labels, landings } = await readChanges(git, given, list, request, async () =>
    tree.map(({ path }) => path),
  );
  const site: Site = {
    git,
    index: textIndex.open(place),
    source,
    partialClone: null,
    signal: place.signal,
    roleOf: rolesBy({}),
  };
  return {
    site,
    place,
    landings,
    timeline: new Timeline([touches], [labels], (position) => commits.cell('commit', position) as string),
  };
}
