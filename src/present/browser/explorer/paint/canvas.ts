// Paints on a 2D canvas: the ground with the areas that lie on it, and outlines.
import { type Box, overlap, type Point, widthOf } from '../model/geometry.js';
import type { Overlay } from '../model/overlays.js';
import type { Shape } from '../model/shapes.js';
import { styleOf } from '../model/styles.js';
import type { World } from '../model/world.js';
import { type Frame, paintTerrain } from './terrain.js';

/** What the viewer has chosen that changes the ground's picture. */
export interface Tint {
  readonly overlay: Overlay | undefined;
  readonly hidden: readonly string[];
}

export const isSameTint = (a: Tint, b: Tint) => a.overlay === b.overlay && a.hidden.join() === b.hidden.join();

function pathOf(parts: Shape['parts'], project: (point: Point) => Point): Path2D {
  const path = new Path2D();
  for (const [first, ...rest] of parts) {
    path.moveTo(...project(first!));
    for (const point of rest) path.lineTo(...project(point));
  }
  return path;
}

function filledAreas({ regions }: World, box: Box, hidden: readonly string[]) {
  return regions
    .flatMap((region) => (region.isGenerated ? [] : region.things))
    .filter((it) => it.form === 'area' && overlap(it.box, box) && !hidden.includes(it.layer) && styleOf(it)?.fill)
    .sort((a, b) => styleOf(a)!.order - styleOf(b)!.order);
}

/** Areas are filled here, because MapLibre floods the ground beside a ring that crosses itself. */
export function paintGround(world: World, frame: Frame, { overlay, hidden }: Tint): OffscreenCanvas {
  const { box, width, height } = frame;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.putImageData(new ImageData(paintTerrain(world, frame, overlay), width), 0, 0);
  const scale = width / widthOf(box);
  for (const area of filledAreas(world, box, hidden)) {
    context.fillStyle = styleOf(area)!.fill!;
    context.fill(
      pathOf(area.parts, ([x, y]) => [(x - box.left) * scale, (y - box.top) * scale]),
      'evenodd',
    );
  }
  return canvas;
}

export function drawShape(
  context: CanvasRenderingContext2D,
  { form, parts, style }: Shape,
  project: (point: Point) => Point,
): void {
  const path = pathOf(form === 'dot' ? [] : parts, project);
  if (form === 'dot') {
    path.arc(...project(parts[0]![0]!), style.radius ?? 3, 0, 2 * Math.PI);
    context.fillStyle = style.fill ?? 'transparent';
    context.fill(path);
  }
  [context.strokeStyle, context.lineWidth] = [style.stroke, style.width];
  context.setLineDash(style.isDashed ? [3 * style.width, 2 * style.width] : []);
  context.stroke(path);
}
