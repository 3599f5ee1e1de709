// `adit watch`.
import { setTimeout as sleep } from 'node:timers/promises';
import { elapsedMs } from '../../kernel/core/clock.js';
import { shortId } from '../../kernel/core/digest.js';
import { messageOf } from '../../kernel/core/errors.js';
import { sameJson } from '../../kernel/core/json.js';
import type { Workspace } from '../workspace.js';
import { positionOf, readCursor, requirePosition } from './cursor.js';
import { round, type Watcher } from './round.js';
import { observerOf, watchedBy } from './transitions.js';
import { warmHooks } from './warm.js';

const PAUSE_MS = 500;
/** git is asked this often whatever the stamp says, since that can miss a change. */
const LOOK_MS = 60_000;
const RETRY_MS = 5_000;

/** Gives the commit that the cache is now warm for. It holds no lock, since two that do this do no harm. */
async function keepWarm(workspace: Workspace, { report }: Watcher, warmFor?: string | null) {
  const { head, index } = (await readCursor(workspace, (await requirePosition(workspace)).cursor)).state;
  const hasHook = index !== null && workspace.options.cache !== false;
  if (hasHook && head !== null && head !== warmFor && (await warmHooks(workspace)))
    report({ did: 'warm', text: `Warmed the cache for the hook at ${shortId(head)}.` });
  return head;
}

export async function watchOnce(workspace: Workspace, report: Watcher['report']): Promise<void> {
  let hasActed = false;
  const watcher: Watcher = {
    observer: await observerOf(workspace),
    report(deed) {
      hasActed = true;
      report(deed);
    },
  };
  await round(workspace, watcher);
  if (!hasActed) report({ did: 'nothing', text: 'Nothing has changed since the cursor.' });
  await keepWarm(workspace, watcher);
}

/** It takes no lock, and writes nothing. */
async function isBehind(workspace: Workspace, { observer }: Watcher): Promise<boolean> {
  const position = await positionOf(workspace);
  if (!position || position.pending) return true;
  const cursor = await readCursor(workspace, position.cursor);
  return !sameJson(await observer.state(watchedBy(cursor)), cursor.state);
}

/** Ends only when the workspace's signal is aborted. An error is told once, and the round is tried until it passes. */
export async function watch(workspace: Workspace, report: Watcher['report'], complain: (error: unknown) => void) {
  const { signal } = workspace.options;
  const watcher: Watcher = { observer: await observerOf(workspace), report };
  await round(workspace, watcher);
  workspace.notice(`Watching ${workspace.root}. Ctrl-C ends it.`);
  let [stamp, nextLook] = ['', 0];
  let warmFor: string | null | undefined;
  let complaint: string | undefined;
  for (; ; await sleep(PAUSE_MS, undefined, { signal })) {
    // The stamp is taken first, so that a change during the round is seen by the next.
    const now = watcher.observer.stamp();
    if (now === stamp && elapsedMs() < nextLook) continue;
    stamp = now;
    try {
      if (await isBehind(workspace, watcher)) await round(workspace, watcher);
      warmFor = await keepWarm(workspace, watcher, warmFor);
      [complaint, nextLook] = [undefined, elapsedMs() + LOOK_MS];
    } catch (error) {
      signal?.throwIfAborted();
      if (messageOf(error) !== complaint) complain(error);
      [complaint, nextLook] = [messageOf(error), elapsedMs() + RETRY_MS];
    }
  }
}
