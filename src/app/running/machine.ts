import type { Machine } from '../../execute/machine.js';
import { FolderMemo } from '../../store/memo.js';
import type { Store } from '../../store/store.js';
import { memoFolder } from '../places/store.js';
import type { Workspace } from '../workspace.js';
import { localMachine } from './local-machine.js';
import type { RunPlaces } from './options.js';

/** A worker opens no store, and so leaves it to its parent to say that one cannot be written to. */
function memoFor(workspace: Workspace, { keep }: RunPlaces, store: Store | undefined): FolderMemo | undefined {
  if (keep === false || workspace.options.store === false) return undefined;
  return new FolderMemo(memoFolder(workspace.options.store, workspace.root), (error) => store?.noteFailure(error));
}

export function machineFor(workspace: Workspace, run: RunPlaces, store?: Store): Machine {
  const { onProgress } = workspace.options;
  const { repository = workspace.options.repo ?? '.', cache = workspace.options.cache ?? true, locations } = run;
  const memo = memoFor(workspace, run, store);
  // A scenario sees only its fixture, and so none of the store's runs, tests and scenes.
  const seenAt = (repo: string) => workspace.with({ repo, ...(run.scenario && { store: false, catalog: undefined }) });
  return localMachine({
    repository,
    locations,
    repositoryId: workspace.options.repositoryId,
    madeOnce: workspace.options.madeOnce,
    jobs: workspace.jobs,
    notice: (text) => workspace.notice(text),
    progress: onProgress ?? (() => undefined),
    memo: (scope) => ({
      get: (key) => (cache ? memo?.get(`${scope} ${key}`) : undefined),
      put: (key, bytes) => memo?.put(`${scope} ${key}`, bytes),
    }),
    sceneOf: async (repo, name) => (await import('../scenes/find.js')).findScene(seenAt(repo), name),
    runsOf: async (repo) => (await import('../runs/retained.js')).retainedRuns(seenAt(repo)),
    portfolioOf: async (repo, signal) => (await import('../frontier/portfolio.js')).readPortfolio(seenAt(repo), signal),
  });
}
