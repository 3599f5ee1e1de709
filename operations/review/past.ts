import { openParts, type Timeline } from '../advice/index.js';
import type { FileChange } from '../git/index.js';
import { within } from '../source/index.js';

/** The history just before a change. */
export interface Past {
  readonly timeline: Timeline;
  /** How many of the timeline's rows lie before the change. Only a measurement has later ones. */
  readonly rows: number;
  /** The id of each file that exists. */
  readonly live: ReadonlyMap<string, number>;
  /** The path of each id; none for a file that is gone. */
  readonly today: readonly (string | undefined)[];
}

export function openPast(parts: Parameters<typeof openParts>[0]): Past {
  const { timeline, files } = openParts(parts);
  const live = new Map(files.today.flatMap((path, id) => (path === undefined ? [] : [[path, id] as const])));
  return { timeline, rows: timeline.file.length, live, today: files.today };
}

/** The touches of the file that has a path, oldest first. */
export function rowsOfPath({ timeline, rows, live }: Past, path: string): number[] {
  const file = live.get(path);
  return file === undefined ? [] : Array.from(timeline.rowsOf(file)).filter((row) => row < rows);
}

/** The part of a change within some typed paths. One that names nothing, before or after, is an error. */
export function changesWithin(changes: readonly FileChange[], typed: readonly string[], { live }: Past) {
  if (typed.length === 0) return changes;
  const asked = new Set(within([...live.keys(), ...changes.map(({ path }) => path)], typed));
  return changes.filter(({ path }) => asked.has(path));
}
