// A worker's repositories: the folders under its --repos, and the mirrors that it keeps there.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeRepository, mirrorRepository, originOf } from '../../catalog/registry.js';
import { AditError } from '../../kernel/core/errors.js';
import { checkedKeys } from '../../kernel/graph/map.js';
import { attempt } from '../../platform/attempt.js';
import { realPath } from '../../platform/paths.js';
import { rootOf } from '../places/repository-root.js';
import type { Task, TaskResult } from './job.js';
import { mirrorName } from './roster.js';

const MIRRORS = '.adit-mirrors';
const FETCH_PAUSES_MS = [1_000, 5_000];

const NO_MIRROR = 'No worker has it, or was started with --allow-fetch.';

/** One with no remote goes by its name alone. */
async function mayBeCloneOf(folder: string, url: string | undefined, signal: AbortSignal): Promise<boolean> {
  if (url === undefined) return true;
  const [wanted, origin] = [await originOf(url), (await describeRepository(folder, undefined, signal))?.origin];
  return !origin || wanted === realPath(folder) || wanted?.toLowerCase() === origin.toLowerCase();
}

export class Shelf {
  readonly folder: string;
  readonly mayFetch: boolean;

  constructor(folder: string, mayFetch: boolean) {
    if (!attempt(() => statSync(folder).isDirectory()))
      throw new AditError(`--repos: ${folder} is no folder`, 'Give the folder that holds the repositories, by name.');
    this.folder = realPath(folder);
    this.mayFetch = mayFetch;
  }

  contents() {
    const list = (folder: string) => attempt(() => readdirSync(folder)) ?? [];
    return { names: list(this.folder), mirrors: this.mayFetch ? list(join(this.folder, MIRRORS)) : null };
  }

  #folderOf(name: string): string | undefined {
    checkedKeys([name], 1, []);
    return [name, `${name}.git`].map((it) => join(this.folder, it)).find(existsSync);
  }

  #mirrorOf({ url }: Task): string | undefined {
    return this.mayFetch && url !== undefined ? join(this.folder, MIRRORS, mirrorName(url)) : undefined;
  }

  holds(task: Task): boolean {
    return this.#folderOf(task.name) !== undefined || existsSync(this.#mirrorOf(task) ?? '');
  }

  /** Calls `use` with the repository's folder. That of one which is not here does not exist, and the run says so. */
  async withRepository(
    task: Task,
    signal: AbortSignal,
    use: (folder: string) => Promise<TaskResult>,
  ): Promise<TaskResult> {
    const [named, mirror] = [this.#folderOf(task.name), this.#mirrorOf(task)];
    // git would go on to the repository around --repos.
    if (named && rootOf(named) !== realPath(named))
      return { problem: "Its folder under a worker's --repos is no repository." };
    const own = named && (await mayBeCloneOf(named, task.url, signal)) ? named : undefined;
    if (named && !own && !mirror)
      return { problem: "A worker's repository of that name is a clone of another URL.", notice: NO_MIRROR };
    if (own || !mirror) {
      const result = await use(own ?? join(this.folder, task.name));
      const notice = task.url ? NO_MIRROR : 'No worker has it under its --repos.';
      return !own && 'part' in result ? { part: { ...result.part, notice } } : result;
    }
    const { withLock } = await import('../../platform/lock.js');
    return withLock(mirror, signal, async () => {
      let failure = await mirrorRepository(task.url!, mirror, signal);
      for (const pause of FETCH_PAUSES_MS)
        failure &&= await sleep(pause, undefined, { signal }).then(() => mirrorRepository(task.url!, mirror, signal));
      return failure ? { problem: 'It could not be fetched.', notice: failure } : use(mirror);
    });
  }
}
