// Each worker says in the store what it is and which repositories it has. That decides where a task is done.
import { digestBytes, hexOf } from '../../kernel/core/digest.js';
import type { Kit, Task } from './job.js';

export const ANNOUNCE_MS = 4_000;
/** Just under the silence after which Temporal gives a worker's task to another. */
const ALIVE_MS = 14_000;
/** A repository that only one worker has is waited for this long, since that worker may be starting again. */
const AWAITED_MS = 10 * 60_000;

export interface Announcement {
  readonly host: string;
  /** The cluster's task queue, the one that it shares with workers of its kit, and its own. */
  readonly queues: { readonly base: string; readonly shared: string; readonly own: string };
  readonly kit: Kit;
  /** The folders under its --repos. */
  readonly names: readonly string[];
  /** The folders of its mirrors, or null if it may not fetch. */
  readonly mirrors: readonly string[] | null;
  readonly time: number;
  readonly has_stopped: boolean;
}

export const mirrorName = (url: string) => hexOf(digestBytes(url)).slice(0, 32);

export const isAlive = ({ time, has_stopped }: Announcement) => !has_stopped && Date.now() - time < ALIVE_MS;

/** Whether it has the repository already. */
function holds({ names, mirrors }: Announcement, { name, url }: Task): boolean {
  return (
    names.includes(name) || names.includes(`${name}.git`) || (url !== undefined && !!mirrors?.includes(mirrorName(url)))
  );
}

/** The queue of a worker that is better placed for a task than this one, which does not hold its repository. */
export function betterPlaced(
  self: Pick<Announcement, 'queues'> & { mayFetch: boolean },
  all: readonly Announcement[],
  task: Task,
  number: number,
): string | undefined {
  const others = all.filter(({ queues }) => queues.shared === self.queues.shared && queues.own !== self.queues.own);
  const oneOf = (some: readonly Announcement[]) => some[number % some.length]?.queues.own;
  const holder = oneOf(others.filter((it) => isAlive(it) && holds(it, task)));
  if (holder || (task.url && self.mayFetch)) return holder;
  return (
    oneOf(others.filter((it) => task.url && isAlive(it) && it.mirrors)) ??
    oneOf(others.filter((it) => Date.now() - it.time < AWAITED_MS && holds(it, task)))
  );
}
