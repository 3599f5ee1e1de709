// The same map on a plain canvas, for a browser with no WebGL.
import { pointer, select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { boxInView, type Camera, LEAST_SCALE, MOST_SCALE } from '../model/camera.js';
import { type Box, heightOf, type Point, widthOf } from '../model/geometry.js';
import type { Shape } from '../model/shapes.js';
import type { World } from '../model/world.js';
import { drawShape, isSameTint, paintGround, type Tint } from '../paint/canvas.js';
import type { Surface, SurfaceEvents } from './surface.js';

const KEY_STEPS = new Map<string, Point>([
  ['ArrowLeft', [100, 0]],
  ['ArrowRight', [-100, 0]],
  ['ArrowUp', [0, 100]],
  ['ArrowDown', [0, -100]],
]);

const KEY_ZOOMS = new Map([
  ['+', 2],
  ['=', 2],
  ['-', 0.5],
]);

export function openPlain(
  container: HTMLElement,
  world: World,
  start: Camera,
  tint: Tint,
  events: SurfaceEvents,
): Surface {
  const canvas = container.appendChild(document.createElement('canvas'));
  Object.assign(canvas, { tabIndex: 0, role: 'region', ariaLabel: 'Map' });
  const [context, chosen] = [canvas.getContext('2d')!, select(canvas)];
  // It is painted when the map comes to rest, and stretched while the map moves.
  let ground: { picture: OffscreenCanvas; box: Box } | undefined;
  let shapes: readonly Shape[] = [];
  let size = { width: container.clientWidth, height: container.clientHeight };

  function camera(): Camera {
    const transform = zoomTransform(canvas);
    return { centre: transform.invert([size.width / 2, size.height / 2]), scale: transform.k };
  }

  const project = ([x, y]: Point) => zoomTransform(canvas).apply([x, y]);

  function render(): void {
    const { scale } = camera();
    [canvas.width, canvas.height] = [size.width * devicePixelRatio, size.height * devicePixelRatio];
    context.scale(devicePixelRatio, devicePixelRatio);
    if (ground) {
      const { picture, box } = ground;
      context.drawImage(picture, ...project([box.left, box.top]), widthOf(box) * scale, heightOf(box) * scale);
    }
    for (const shape of shapes) drawShape(context, shape, project);
  }

  function paint(): void {
    if (size.width * size.height === 0) return;
    const box = boxInView({ ...camera(), ...size });
    ground = { box, picture: paintGround(world, { box, ...size }, tint) };
    render();
  }

  const zooming = zoom<HTMLCanvasElement, unknown>()
    .scaleExtent([LEAST_SCALE, MOST_SCALE])
    .extent(() => [
      [0, 0],
      [size.width, size.height],
    ]);
  function moveTo({ centre: [x, y], scale }: Camera): void {
    zooming.transform(
      chosen,
      zoomIdentity
        .translate(size.width / 2, size.height / 2)
        .scale(scale)
        .translate(-x, -y),
    );
  }
  chosen.call(zooming);
  moveTo(start);
  paint();
  zooming.on('zoom', () => {
    render();
    events.onMove();
  });
  zooming.on('end', () => {
    paint();
    events.onRest();
  });
  chosen.on('click', (event) => events.onClick(zoomTransform(canvas).invert(pointer(event)), pointer(event)));
  chosen.on('keydown', ({ key, altKey, ctrlKey, metaKey }: KeyboardEvent) => {
    if (altKey || ctrlKey || metaKey) return;
    if (KEY_ZOOMS.has(key)) zooming.scaleBy(chosen, KEY_ZOOMS.get(key)!);
    const [x, y] = KEY_STEPS.get(key) ?? [];
    if (x !== undefined) zooming.translateBy(chosen, x / camera().scale, y! / camera().scale);
  });
  const resizing = new ResizeObserver(() => {
    if (size.width === container.clientWidth && size.height === container.clientHeight) return;
    const before = camera();
    size = { width: container.clientWidth, height: container.clientHeight };
    moveTo(before);
  });
  resizing.observe(container);

  return {
    camera,
    moveTo,
    project,
    draw(given) {
      shapes = given;
      render();
      events.onDrawn();
    },
    tint(given) {
      if (isSameTint(given, tint)) return;
      tint = given;
      paint();
    },
    tilt: () => undefined,
    remove() {
      resizing.disconnect();
      canvas.remove();
    },
  };
}
