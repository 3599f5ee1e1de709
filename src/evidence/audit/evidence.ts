import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Digest, digestOfHex } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { attempt } from '../../platform/attempt.js';
import type { Store } from '../../store/store.js';
import { documentFiles, filesUnder } from './export.js';

/** A run as the files of an export, whether it lies in a folder or in the store. Nothing in it is trusted yet. */
export interface Evidence {
  /** The id that it is filed under, if it is retained. */
  readonly id?: Digest;
  readonly names: readonly string[];
  read(name: string): Promise<Uint8Array | undefined>;
}

export function exportedEvidence(folder: string): Evidence {
  const names = attempt(() => filesUnder(folder));
  if (!names) throw new AditError(`${folder} cannot be read`, 'Check its permissions.');
  const read = (path: string) => (statSync(path).isFile() ? readFileSync(path) : undefined);
  return { names, read: async (name) => attempt(() => read(join(folder, name))) };
}

export async function retainedEvidence(store: Store, id: Digest): Promise<Evidence> {
  const record = await store.readRun(id);
  const documents = record ? documentFiles(record) : new Map<string, Uint8Array>();
  const blob = (name: string) =>
    name.startsWith('artifacts/') ? store.blobs.readUnchecked(digestOfHex(name.slice(-64))) : undefined;
  return { id, names: [...documents.keys()], read: async (name) => documents.get(name) ?? blob(name) };
}
