import type { Digest } from '../core/digest.js';

/** All that manifests need to know of an artifact, so that a cached one is not decoded to write them. */
export interface ArtifactInfo {
  readonly artifact_id: Digest;
  readonly logical_bytes: number;
  readonly rows: number;
  /** Of the encoded file. */
  readonly sha256: string;
}

/** An artifact's file, which may still be in a store. */
export interface Blob {
  readonly info: ArtifactInfo;
  read(): Promise<Uint8Array>;
}

/** An artifact's file, in memory. */
export interface LoadedBlob {
  readonly info: ArtifactInfo;
  readonly bytes: Uint8Array;
}
