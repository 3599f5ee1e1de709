// Steps through a clone's main line, with the history as it was before each change.
import type { Past } from '../../operations/review/past.js';
import { DEFAULT_LIMITS } from '../../src/kernel/types/limits.js';
import { Frame, type RelationType } from '../../src/sdk/index.js';
import type { openClone } from '../train/site.js';

export type Clone = Awaited<ReturnType<typeof openClone>>;

/** A commit of the main line. */
export interface Landing {
  readonly commit: string;
  readonly parent: string;
  /** The changes before this position are its past. */
  readonly position: number;
}

/** `paths` are those of the commit before the change. Each is the file that last had that name. */
export function pastBefore({ timeline }: Clone, { position }: Landing, paths: readonly string[]): Past {
  const rows = timeline.position.findIndex((it) => it >= position);
  const [live, today] = [new Map<string, number>(), [] as string[]];
  const wanted = new Set(paths);
  for (let row = rows - 1; row >= 0 && wanted.size > 0; row--) {
    const [path, file] = [timeline.nameAfter(row), timeline.file[row]!];
    if (path === null || today[file] !== undefined || !wanted.delete(path)) continue;
    live.set(path, file);
    today[file] = path;
  }
  return { timeline, rows, live, today };
}

/** What each operation has kept, such as its parses. */
const memos = new Map<object, Map<string, Uint8Array>>();

/** Runs an operation in this process, with its default parameters, and gives its tables as the runtime would. */
export async function perform(
  contract: { readonly outputs: object; readonly parameters: object },
  run: (call: never) => unknown,
  call: { inputs: object; providers: object },
) {
  const kept = memos.get(contract) ?? new Map<string, Uint8Array>();
  memos.set(contract, kept);
  const memo = { get: (key: string) => kept.get(key), put: (key: string, bytes: Uint8Array) => kept.set(key, bytes) };
  const providers = { ...call.providers, memo };
  const workers = {
    moveToWorker: () => undefined,
    share: async (work: (piece: unknown, providers: object) => unknown, piece: unknown) => work(piece, providers),
  };
  const parameters = Object.fromEntries(Object.entries(contract.parameters).map(([name, it]) => [name, it.default]));
  const given = {
    ...call,
    providers,
    parameters,
    workers,
    limits: DEFAULT_LIMITS,
    signal: new AbortController().signal,
  };
  const { outputs } = (await run(given as never)) as { outputs: Record<string, unknown> };
  const types = contract.outputs as Record<string, RelationType>;
  const entries = Object.entries(outputs).map(([port, value]) => [
    port,
    Array.isArray(value) ? Frame.fromRows(types[port]!, value).sorted() : value,
  ]);
  return Object.fromEntries(entries);
}

export const percent = (shares: readonly number[]) =>
  `${Math.round((100 * shares.reduce((sum, it) => sum + it, 0)) / shares.length)}%`;
