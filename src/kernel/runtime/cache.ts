import type { Store } from '../../store/store.js';
import { mapValues, own, type Scalar } from '../core/json.js';
import type { ActionKey } from '../documents/run.js';
import { storedArtifact } from '../frames/artifact.js';
import { Frame } from '../frames/frame.js';
import type { DataType } from '../types/data-types.js';
import type { Outcome } from './seal.js';

const MAX_INLINE_ROWS = 1_000;
/** An answer that one of these cut short might be whole the next time. */
const PASSING = ['time_limit', 'source_drift', 'execution_failed'];

export function recall(
  store: Store,
  key: ActionKey,
  types: Readonly<Record<string, DataType>>,
  lazily: boolean,
): Outcome | undefined {
  const found = store.getAction(key, lazily);
  if (!found) return undefined;
  const { entry, blobs } = found;
  const outputs = mapValues(types, (type, port) => storedArtifact(type, blobs[port]!, own(entry.rows, port)));
  return { outputs, omissions: entry.omissions, consumption: entry.consumption };
}

export async function remember(
  store: Store,
  key: ActionKey,
  { outputs, omissions, consumption }: Outcome,
): Promise<void> {
  if (omissions.some(({ kind }) => PASSING.includes(kind))) return;
  const rows: Record<string, Record<string, Scalar>[]> = {};
  for (const [port, artifact] of Object.entries(outputs)) {
    const value = await artifact.value();
    if (value instanceof Frame && value.length <= MAX_INLINE_ROWS) rows[port] = value.rows();
  }
  store.putAction(
    { key, outputs: mapValues(outputs, ({ info }) => info), rows, omissions, consumption },
    Object.values(outputs),
  );
}
