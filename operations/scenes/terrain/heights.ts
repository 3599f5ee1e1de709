// Terrain as bytes. Each vertex has its micrometres as a 64-bit float, then its material's index as a 32-bit integer.
import type { Vertex } from './vertices.js';

const [VERTEX_BYTES, MATERIAL_AT] = [12, 8];
const NO_DATA = -1;

export function packHeights(vertices: readonly (Vertex | null)[], materials: readonly string[]): Uint8Array {
  const indexes = new Map(materials.map((name, at) => [name, at]));
  const view = new DataView(new ArrayBuffer(VERTEX_BYTES * vertices.length));
  for (const [at, vertex] of vertices.entries()) {
    view.setFloat64(VERTEX_BYTES * at, vertex?.micrometres ?? 0, true);
    view.setInt32(VERTEX_BYTES * at + MATERIAL_AT, vertex ? indexes.get(vertex.material)! : NO_DATA, true);
  }
  return new Uint8Array(view.buffer);
}

/** A vertex with no data has the material -1. */
export function unpackHeights(bytes: Uint8Array): { micrometres: number[]; materials: number[] } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const length = bytes.length / VERTEX_BYTES;
  return {
    micrometres: Array.from({ length }, (_, at) => view.getFloat64(VERTEX_BYTES * at, true)),
    materials: Array.from({ length }, (_, at) => view.getInt32(VERTEX_BYTES * at + MATERIAL_AT, true)),
  };
}
