import { mapValues, own, type Scalar } from '../../core/json.js';
import type { ActionKey } from '../../documents/run.js';
import { storedArtifact } from '../../frames/artifact.js';
import { documentRows } from '../../frames/document-rows.js';
import type { Frame } from '../../frames/frame.js';
import type { Counters, Omission } from '../../rey/documents.js';
import type { ArtifactInfo, Blob } from '../../types/artifact.js';
import { type DataType, isOpen } from '../../types/data-types.js';
import type { Outcome } from '../seal.js';

const MAX_INLINE_ROWS = 1_000;
/** An answer that one of these cut short might be whole the next time. */
const PASSING = ['time_limit', 'source_drift', 'execution_failed'];

/** What an operation gave for a key. */
export interface ActionEntry {
  readonly key: ActionKey;
  readonly outputs: Readonly<Record<string, ArtifactInfo>>;
  /** The rows of its small relations, by port, which spare a cached run the loading of Arrow. */
  readonly rows: Readonly<Record<string, readonly Record<string, Scalar>[]>>;
  /** Its own, without those of its inputs. */
  readonly omissions: readonly Omission[];
  readonly consumption: Partial<Counters>;
}

export interface CachedAction {
  readonly entry: ActionEntry;
  /** By port. */
  readonly blobs: Readonly<Record<string, Blob>>;
}

/** All that the scheduler needs of a store. */
export interface ActionCache {
  /**
   * A missing or damaged entry or blob is a miss.
   * With `lazily`, a large blob may be checked only when it is read, and that read may then fail.
   */
  getAction(key: ActionKey, lazily: boolean): Promise<CachedAction | undefined>;
  /** A cache that cannot take the entry drops it. */
  putAction(entry: ActionEntry, blobs: readonly Blob[]): Promise<void>;
}

export async function recall(
  cache: ActionCache,
  key: ActionKey,
  types: Readonly<Record<string, DataType>>,
  lazily: boolean,
): Promise<Outcome | undefined> {
  const found = await cache.getAction(key, lazily);
  if (!found) return undefined;
  const { entry, blobs } = found;
  const outputs = mapValues(types, (type, port) => storedArtifact(type, blobs[port]!, own(entry.rows, port)));
  return { outputs, omissions: entry.omissions, consumption: entry.consumption };
}

export async function remember(
  cache: ActionCache,
  key: ActionKey,
  types: Readonly<Record<string, DataType>>,
  { outputs, omissions, consumption }: Outcome,
): Promise<void> {
  if (omissions.some(({ kind }) => PASSING.includes(kind))) return;
  const rows: Record<string, Record<string, Scalar>[]> = {};
  for (const [port, artifact] of Object.entries(outputs)) {
    // An output from another process is still undecoded, and a large one should stay so.
    const isSmallRelation = types[port]!.kind === 'relation' && artifact.info.rows <= MAX_INLINE_ROWS;
    // Only its file has the columns of an open one.
    if (isSmallRelation && !isOpen(types[port]!)) rows[port] = documentRows((await artifact.value()) as Frame);
  }
  await cache.putAction(
    { key, outputs: mapValues(outputs, ({ info }) => info), rows, omissions, consumption },
    Object.values(outputs),
  );
}
