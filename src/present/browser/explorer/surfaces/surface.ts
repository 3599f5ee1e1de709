import type { Camera } from '../model/camera.js';
import type { Point } from '../model/geometry.js';
import type { Shape } from '../model/shapes.js';
import type { Tint } from '../paint/canvas.js';

/** What draws the map and lets the viewer move it. It decides nothing about what is drawn. */
export interface Surface {
  camera(): Camera;
  moveTo(camera: Camera): void;
  /** From the chart to the screen. */
  project(point: Point): Point;
  draw(shapes: readonly Shape[]): void;
  tint(tint: Tint): void;
  tilt(isTilted: boolean): void;
  remove(): void;
}

export interface SurfaceEvents {
  onMove(): void;
  onRest(): void;
  /** All that was asked for is on the screen. */
  onDrawn(): void;
  onClick(onChart: Point, onScreen: Point): void;
}
