// The map and its labels. It follows the address, and writes the camera back into it.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { amendRoute, currentRoute, type Route } from '../../report/data/route.js';
import {
  type Camera,
  cameraAt,
  cameraOn,
  LEVELS,
  type Level,
  levelOf,
  parseCamera,
  type Size,
  spellCamera,
} from '../model/camera.js';
import { holds, type Point } from '../model/geometry.js';
import { labelsIn, type PlacedLabel } from '../model/labels.js';
import type { Overlay } from '../model/overlays.js';
import { thingAt } from '../model/pick.js';
import type { Region } from '../model/region.js';
import { isDetailed, type Shape, shapesIn } from '../model/shapes.js';
import { regionNearest } from '../model/world.js';
import { BACKDROP } from '../paint/colours.js';
import { hiddenIn, hrefWith, regionIn, selectedIn, selecting, world } from '../state.js';
import { openPlain } from '../surfaces/plain.js';
import type { Surface } from '../surfaces/surface.js';
import { hasWebGl, openWebGl } from '../surfaces/webgl.js';

/** While the map moves, what is drawn is chosen again this often. */
const CHOOSE_MS = 250;
export const CAN_TILT = hasWebGl();

function cameraFor(route: Route, size: Size): Camera {
  const [region, selected] = [regionIn(route), selectedIn(route)];
  const usual =
    route.region === undefined && route.path === undefined && world.about.opens === null ? 'world' : 'landscape';
  const level = LEVELS.find((it) => it === route.level);
  const stated = parseCamera(route.at, region);
  return (
    stated ?? (selected && !level ? cameraOn(selected, size) : cameraAt(level ?? usual, world, region, selected, size))
  );
}

function Labels({ labels, surface }: { labels: readonly PlacedLabel[]; surface: Surface }) {
  return (
    <div class="labels">
      {labels.map(({ anchor, drop, kind, size, text, under }) => {
        const [x, y] = surface.project(anchor);
        return (
          <span
            class={kind}
            style={{ fontSize: `${size}px`, translate: `${Math.round(x)}px ${Math.round(y + drop)}px` }}
          >
            {text}
            {under && <small>{under}</small>}
          </span>
        );
      })}
    </div>
  );
}

interface Props {
  readonly route: Route;
  readonly overlay: Overlay | undefined;
  onLevel(level: Level): void;
}

export function MapView(props: Props) {
  const { route, overlay } = props;
  const [box, surface] = [useRef<HTMLDivElement>(null), useRef<Surface>(null)];
  const [latest, drawn] = [
    useRef(props),
    useRef({ shapes: [] as Shape[], labels: [] as PlacedLabel[], when: 0, at: '' }),
  ];
  const [, redraw] = useState({});
  latest.current = props;
  const sizeOf = () => ({ width: box.current!.clientWidth, height: box.current!.clientHeight });
  const tint = { overlay, hidden: hiddenIn(route) };
  const isPlain = !CAN_TILT || route.view === 'plain';

  /** The selection's, or else the one in the middle. */
  const focusOf = ({ centre }: Camera): Region => selectedIn(currentRoute())?.region ?? regionNearest(world, centre);

  function present() {
    const { route, overlay } = latest.current;
    const view = { ...surface.current!.camera(), ...sizeOf() };
    const level = levelOf(view, regionNearest(world, view.centre));
    return { view, choices: { level, selected: selectedIn(route), overlay, hidden: hiddenIn(route) } };
  }

  function placeLabels(): void {
    const { view, choices } = present();
    drawn.current.labels = labelsIn(world, view, choices, surface.current!.project);
    redraw({});
  }

  function choose(): void {
    const { view, choices } = present();
    Object.assign(drawn.current, { shapes: shapesIn(world, view, choices), when: performance.now() });
    box.current!.ariaBusy = 'true';
    surface.current!.draw(drawn.current.shapes);
    latest.current.onLevel(choices.level);
    placeLabels();
  }

  function onRest(): void {
    const camera = surface.current!.camera();
    const region = focusOf(camera);
    drawn.current.at = spellCamera(camera, region);
    choose();
    amendRoute({ region: region.about.name, at: drawn.current.at, level: undefined });
  }

  function onClick(onChart: Point, onScreen: Point): void {
    const view = { ...surface.current!.camera(), ...sizeOf() };
    const label = drawn.current.labels.find(({ box }) => holds(box, onScreen));
    const region = label?.region ?? regionNearest(world, onChart);
    const isFromAfar = label ? !label.thing : !isDetailed(region, view) && holds(region.box, onChart);
    const thing = isFromAfar ? undefined : (label?.thing ?? thingAt(onChart, view.scale, region, drawn.current.shapes));
    // A click on a region goes there. Any other leaves the camera where it is.
    drawn.current.at = spellCamera(view, region);
    location.hash = hrefWith({ ...selecting(region, thing), at: isFromAfar ? undefined : drawn.current.at });
  }

  useLayoutEffect(() => {
    const onMove = () => (performance.now() - drawn.current.when > CHOOSE_MS ? choose() : redraw({}));
    const onDrawn = () => {
      box.current!.ariaBusy = 'false';
      // In 3D, the ground has only now risen under them.
      placeLabels();
    };
    drawn.current.at = route.at ?? '';
    surface.current = (isPlain ? openPlain : openWebGl)(box.current!, world, cameraFor(route, sizeOf()), tint, {
      onMove,
      onRest,
      onDrawn,
      onClick,
    });
    return () => surface.current!.remove();
  }, [isPlain]);

  const isFirst = useRef(true);
  useEffect(() => {
    if (!isFirst.current && route.at !== drawn.current.at) {
      // The camera is leaving, so Back must bring it home even before it lands.
      drawn.current.at = '';
      surface.current!.moveTo(cameraFor(route, sizeOf()));
    }
    isFirst.current = false;
  }, [route.at, route.level, route.region, route.path, route.object]);

  useEffect(() => {
    surface.current!.tint(tint);
    surface.current!.tilt(route.view === '3d');
    choose();
  }, [isPlain, overlay, route.view, route.hide, route.region, route.path, route.object]);

  function zoomBy(factor: number): void {
    const { centre, scale } = surface.current!.camera();
    surface.current!.moveTo({ centre, scale: scale * factor });
  }

  return (
    <main style={{ background: BACKDROP }}>
      <div class="surface" ref={box} />
      {surface.current && <Labels labels={drawn.current.labels} surface={surface.current} />}
      <div class="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => zoomBy(2)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => zoomBy(0.5)}>
          −
        </button>
      </div>
    </main>
  );
}
