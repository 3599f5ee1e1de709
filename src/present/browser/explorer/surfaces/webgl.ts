// The map on MapLibre, which asks this page for its tiles.
import {
  addProtocol,
  type GeoJSONSource,
  Map as MapLibre,
  MercatorCoordinate,
  type RasterTileSource,
  type StyleSpecification,
  setWorkerUrl,
} from 'maplibre-gl';
import { inflated } from '../../report/data/inflate.js';
import { type Camera, LEAST_SCALE, MOST_SCALE } from '../model/camera.js';
import type { Point } from '../model/geometry.js';
import type { Shape } from '../model/shapes.js';
import type { World } from '../model/world.js';
import { isSameTint, paintGround, type Tint } from '../paint/canvas.js';
import { BACKDROP } from '../paint/colours.js';
import { type Frame, raiseTerrain } from '../paint/terrain.js';
import type { Surface, SurfaceEvents } from './surface.js';

/** The chart takes this share of MapLibre's world, so that the viewer never meets that one's edge. */
const SHARE = 1 / 16;
const [TILE_PIXELS, WORLD_PIXELS] = [256, 512];
const EQUATOR_METRES = 40_075_017;
const TILT_DEGREES = 55;
const CLEAR = 'rgba(0,0,0,0)';

const toLngLat = ([x, y]: Point) => new MercatorCoordinate(0.5 + x * SHARE, 0.5 + y * SHARE).toLngLat().toArray();
const zoomOf = (scale: number) => Math.log2(scale / SHARE / WORLD_PIXELS);

function toChart(place: Parameters<typeof MercatorCoordinate.fromLngLat>[0]): Point {
  const { x, y } = MercatorCoordinate.fromLngLat(place);
  return [(x - 0.5) / SHARE, (y - 0.5) / SHARE];
}

/** From an address that ends in ZOOM/X/Y. */
function frameOf(address: string, pixels: number): Frame {
  const [zoom, x, y] = address.split('/').slice(-3).map(Number) as [number, number, number];
  const edge = (tiles: number) => (tiles / 2 ** zoom - 0.5) / SHARE;
  return {
    box: { left: edge(x), top: edge(y), right: edge(x + 1), bottom: edge(y + 1) },
    width: pixels,
    height: pixels,
  };
}

/** In Mapbox's encoding: tenths of a metre above -10,000 m. */
function encodeHeights(heights: Float32Array): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(4 * heights.length);
  const words = new DataView(pixels.buffer);
  for (const [at, height] of heights.entries())
    words.setUint32(4 * at, 256 * Math.round(10 * (height * SHARE * EQUATOR_METRES + 10_000)) + 255);
  return pixels;
}

function featureOf({ form, parts, style }: Shape) {
  const lines = parts.map((part) => part.map(toLngLat));
  const geometry =
    form === 'dot'
      ? ({ type: 'Point', coordinates: lines[0]![0]! } as const)
      : ({ type: 'MultiLineString', coordinates: lines } as const);
  const properties = { fill: CLEAR, radius: 3, isDashed: false, ...style, form };
  return { type: 'Feature' as const, properties, geometry };
}

function styleSheet(): StyleSpecification {
  const line = { 'line-color': ['get', 'stroke'], 'line-width': ['get', 'width'] };
  const lineLayer = (isDashed: boolean) => ({
    id: isDashed ? 'dashed' : 'solid',
    type: 'line',
    source: 'shapes',
    filter: ['all', ['!=', ['get', 'form'], 'dot'], ['==', ['get', 'isDashed'], isDashed]],
    layout: { 'line-sort-key': ['get', 'order'], 'line-join': 'round' },
    paint: isDashed ? { ...line, 'line-dasharray': [3, 2] } : line,
  });
  const tiles = (name: string) => ({ tiles: [`${name}://0/{z}/{x}/{y}`], tileSize: TILE_PIXELS, maxzoom: 23 });
  return {
    version: 8,
    sources: {
      ground: { type: 'raster', ...tiles('ground') },
      heights: { type: 'raster-dem', ...tiles('heights') },
      shapes: { type: 'geojson', data: { type: 'FeatureCollection', features: [] }, maxzoom: 22, tolerance: 0 },
    },
    layers: [
      { id: 'backdrop', type: 'background', paint: { 'background-color': BACKDROP } },
      { id: 'ground', type: 'raster', source: 'ground', paint: { 'raster-fade-duration': 0 } },
      lineLayer(false),
      lineLayer(true),
      {
        id: 'dots',
        type: 'circle',
        source: 'shapes',
        filter: ['==', ['get', 'form'], 'dot'],
        layout: { 'circle-sort-key': ['get', 'order'] },
        paint: {
          'circle-color': ['get', 'fill'],
          'circle-radius': ['get', 'radius'],
          'circle-stroke-color': ['get', 'stroke'],
          'circle-stroke-width': ['get', 'width'],
        },
      },
    ],
  } as StyleSpecification;
}

export const hasWebGl = () => document.createElement('canvas').getContext('webgl2') !== null;

export function openWebGl(
  container: HTMLElement,
  world: World,
  start: Camera,
  tint: Tint,
  events: SurfaceEvents,
): Surface {
  let tinting = 0;
  const worker = new Blob([inflated(document.getElementById('worker')!.textContent!)], { type: 'text/javascript' });
  // By this ending MapLibre starts a classic worker. A page on disk cannot start a module from a blob.
  setWorkerUrl(`${URL.createObjectURL(worker)}#.cjs`);
  addProtocol('ground', async ({ url }) => {
    const frame = frameOf(url, TILE_PIXELS * (devicePixelRatio > 1.25 ? 2 : 1));
    return { data: await createImageBitmap(paintGround(world, frame, tint)) };
  });
  addProtocol('heights', async ({ url }) => {
    const pixels = encodeHeights(raiseTerrain(world, frameOf(url, TILE_PIXELS)));
    return { data: await createImageBitmap(new ImageData(pixels, TILE_PIXELS)) };
  });

  const viewOf = ({ centre, scale }: Camera) => ({ center: toLngLat(centre), zoom: zoomOf(scale) });
  const map = new MapLibre({
    container,
    style: styleSheet(),
    ...viewOf(start),
    minZoom: zoomOf(LEAST_SCALE),
    maxZoom: zoomOf(MOST_SCALE),
    ...{
      attributionControl: false as const,
      renderWorldCopies: false,
      dragRotate: false,
      touchPitch: false,
      boxZoom: false,
    },
  });
  map.touchZoomRotate.disableRotation();
  map.keyboard.disableRotation();
  map.on('move', events.onMove);
  // A flight that another cuts short ends too, but the map does not rest there.
  let isTurning = false;
  map.on('moveend', () => isTurning || events.onRest());
  map.on('click', ({ lngLat, point }) => events.onClick(toChart(lngLat), [point.x, point.y]));
  const loaded = map.once('style.load');
  map.on('idle', events.onDrawn);

  return {
    camera: () => ({ centre: toChart(map.getCenter()), scale: WORLD_PIXELS * SHARE * 2 ** map.getZoom() }),
    moveTo(camera) {
      isTurning = true;
      map.stop();
      isTurning = false;
      map.flyTo({ ...viewOf(camera), duration: 900 });
    },
    project(point) {
      const { x, y } = map.project(toLngLat(point));
      return [x, y];
    },
    async draw(shapes) {
      await loaded;
      map.getSource<GeoJSONSource>('shapes')?.setData({ type: 'FeatureCollection', features: shapes.map(featureOf) });
    },
    async tint(given) {
      if (isSameTint(given, tint)) return;
      tint = given;
      await loaded;
      map.getSource<RasterTileSource>('ground')?.setTiles([`ground://${++tinting}/{z}/{x}/{y}`]);
    },
    async tilt(isTilted) {
      await loaded;
      if (isTilted === (map.getTerrain() !== null)) return;
      map.setTerrain(isTilted ? { source: 'heights' } : null);
      map.setPitch(isTilted ? TILT_DEGREES : 0);
    },
    remove: () => map.remove(),
  };
}
