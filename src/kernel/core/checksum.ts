import { createHash } from 'node:crypto';

/** Detects damage to stored bytes, and is never one of adit's ids. Native SHA-256 is several times faster than BLAKE3 in wasm. */
export function checksum(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}
