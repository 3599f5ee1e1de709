// A grid's heights. They are known only inside a triangle whose three corners have data.
import type { ExplorerGrid } from '../../../../sdk/explorer.js';

/** Three vertices, and how much each weighs at one place. It is filled in again for each pixel. */
export class Triangle {
  readonly corners = new Int32Array(3);
  readonly weights = new Float64Array(3);

  /** The value here of something that each vertex has, every `stride` entries from `offset`. */
  blend(values: ArrayLike<number>, stride = 1, offset = 0): number {
    const { corners, weights } = this;
    return (
      weights[0]! * values[stride * corners[0]! + offset]! +
      weights[1]! * values[stride * corners[1]! + offset]! +
      weights[2]! * values[stride * corners[2]! + offset]!
    );
  }
}

export class Ground {
  readonly columns: number;
  readonly rows: number;
  readonly palette: readonly string[];
  /** -1 where there is no data. */
  readonly materials: Int32Array;
  readonly metres: Float64Array;
  readonly lowest: number;
  readonly highest: number;
  /** At each vertex, how many triangles to its north-west have data. */
  readonly #trianglesBefore: Int32Array;

  constructor({ columns, rows, palette, materials, steps }: ExplorerGrid) {
    [this.columns, this.rows, this.palette] = [columns, rows, palette];
    this.materials = Int32Array.from(materials);
    this.metres = new Float64Array(materials.length).fill(Number.NaN);
    let [centimetres, step, lowest, highest] = [0, 0, Infinity, -Infinity];
    for (let at = 0; at < materials.length; at++) {
      if (materials[at]! < 0) continue;
      centimetres += steps[step++]!;
      this.metres[at] = centimetres / 100;
      lowest = Math.min(lowest, centimetres / 100);
      highest = Math.max(highest, centimetres / 100);
    }
    [this.lowest, this.highest] = step > 0 ? [lowest, highest] : [0, 0];
    this.#trianglesBefore = this.#countTriangles();
  }

  #countTriangles(): Int32Array {
    const { columns, rows, materials } = this;
    const sums = new Int32Array(columns * rows);
    const has = (vertex: number) => Number(materials[vertex]! >= 0);
    for (let row = 1; row < rows; row++)
      for (let at = row * columns + 1; at < (row + 1) * columns; at++) {
        const [west, north, northWest] = [at - 1, at - columns, at - columns - 1];
        sums[at] = has(northWest) * has(at) * (has(north) + has(west)) + sums[west]! + sums[north]! - sums[northWest]!;
      }
    return sums;
  }

  /** Finds the triangle at a place, which is given in cells. Returns whether there is one with data. */
  locate(across: number, down: number, triangle: Triangle): boolean {
    const { columns, rows, materials } = this;
    if (!(across >= 0 && down >= 0 && across <= columns - 1 && down <= rows - 1)) return false;
    const column = Math.min(Math.floor(across), columns - 2);
    const row = Math.min(Math.floor(down), rows - 2);
    const east = across - column;
    const south = down - row;
    const { corners, weights } = triangle;
    // A cell is split from its north-west corner to its south-east one.
    corners[0] = row * columns + column;
    corners[1] = corners[0] + (east >= south ? 1 : columns);
    corners[2] = corners[0] + columns + 1;
    weights[0] = 1 - Math.max(east, south);
    weights[1] = Math.abs(east - south);
    weights[2] = Math.min(east, south);
    return materials[corners[0]]! >= 0 && materials[corners[1]]! >= 0 && materials[corners[2]]! >= 0;
  }

  /** In metres. */
  heightAt(across: number, down: number): number | undefined {
    const triangle = new Triangle();
    return this.locate(across, down, triangle) ? triangle.blend(this.metres) : undefined;
  }

  /** The share of the triangles that have data, in the cells within `reach` of a place on the grid. */
  shareWithData(across: number, down: number, reach: number): number {
    const { columns, rows } = this;
    const left = Math.max(0, Math.floor(across - reach));
    const right = Math.min(columns - 1, Math.ceil(across + reach));
    const top = Math.max(0, Math.floor(down - reach)) * columns;
    const bottom = Math.min(rows - 1, Math.ceil(down + reach)) * columns;
    const sums = this.#trianglesBefore;
    const triangles = sums[bottom + right]! - sums[bottom + left]! - sums[top + right]! + sums[top + left]!;
    return (triangles * columns) / (2 * (right - left) * (bottom - top));
  }
}
