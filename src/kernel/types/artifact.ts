import type { Digest } from '../core/digest.js';

/** All that manifests need to know of an artifact, so that a cached one is not decoded to write them. */
export interface ArtifactInfo {
  readonly artifact_id: Digest;
  readonly logical_bytes: number;
  readonly rows: number;
  /** Of the encoded file. */
  readonly sha256: string;
}

export interface Blob {
  readonly info: ArtifactInfo;
  readonly bytes: Uint8Array;
}
