import { createBLAKE3 } from 'hash-wasm';
import { canonicalJson } from './json.js';

/** `blake3:` and 64 lower-case hex digits. */
export type Digest = string;

const PREFIX = 'blake3:';
let hasher: Awaited<ReturnType<typeof createBLAKE3>> | undefined;

/** Each entry point waits for this once; hashing is synchronous from then on. */
export async function loadHasher(): Promise<void> {
  hasher ??= await createBLAKE3();
}

export function isDigest(value: unknown): value is Digest {
  return typeof value === 'string' && /^blake3:[0-9a-f]{64}$/.test(value);
}

export function digestBytes(...chunks: readonly (Uint8Array | string)[]): Digest {
  if (!hasher) throw new Error('loadHasher has not finished');
  hasher.init();
  for (const chunk of chunks) hasher.update(chunk);
  return PREFIX + hasher.digest('hex');
}

export function digestJson(value: unknown): Digest {
  return digestBytes(canonicalJson(value));
}

/** Adds a document's own id: the digest of everything else in it. */
export function withId<const K extends string, const T extends object>(field: K, body: T): T & Record<K, Digest> {
  return { ...body, [field]: digestJson(body) } as T & Record<K, Digest>;
}

export function hasOwnId(field: string, document: object): boolean {
  const { [field]: id, ...body } = document as Record<string, unknown>;
  return id === digestJson(body);
}

export function hexOf(digest: Digest): string {
  return digest.slice(PREFIX.length);
}

export function digestOfHex(hex: string): Digest {
  return PREFIX + hex;
}

/** The first 12 digits of a digest or a commit id. */
export function shortId(id: string): string {
  return (id.startsWith(PREFIX) ? hexOf(id) : id).slice(0, 12);
}
