// Chooses the labels of one view. The weightier is placed first, and one that would overlap it is left out.
import { BUDGETS, boxInView, type View } from './camera.js';
import { type Box, boxAround, heightOf, holds, overlap, type Point } from './geometry.js';
import { authoredLabels, generatedLabels, type Label, labelOn, regionLabel, sizeOf } from './label-candidates.js';
import { type Choices, isDetailed } from './shapes.js';
import type { World } from './world.js';

export interface PlacedLabel extends Label {
  /** The pixels from its anchor down to its middle. */
  readonly drop: number;
  /** On the screen. */
  readonly box: Box;
}

const MOST_MARKS = 16;
const GAP = 4;

/** Where it may go, in pixels below its anchor. */
function dropsOf(label: Label, height: number, scale: number): number[] {
  if (label.kind === 'peak') return [height / 2 - 6];
  if (['region', 'mark', 'place'].includes(label.kind)) return [height / 2 + 6, -height / 2 - 6];
  if (label.thing!.layer !== 'district') return [0];
  const room = (heightOf(label.thing!.box) * scale - height) / 2;
  return [0, -1, 1, -2, 2, -3, 3, -4, 4]
    .map((step) => step * (height + GAP + 2))
    .filter((drop) => Math.abs(drop) <= Math.max(0, room));
}

/** An authored place often has a label of its own beside its name. */
const repeats = (a: Label, b: Label) =>
  a.region === b.region && (a.region.isGenerated ? a.thing === b.thing : a.text === b.text);

/** `project` gives a place on the chart in the screen's pixels. */
export function labelsIn(world: World, view: View, choices: Choices, project: (point: Point) => Point): PlacedLabel[] {
  const { selected, overlay, hidden, level } = choices;
  const seen = boxInView(view);
  const regions = world.regions.filter(({ box }) => overlap(box, seen));
  const marks = overlay?.isList
    ? overlay.marks.filter(({ thing }) => overlap(thing.box, seen)).slice(0, MOST_MARKS)
    : [];
  const lead = [...(selected ? [selected] : []), ...marks.flatMap(({ thing, label }) => (label ? [] : thing))];
  const linked = selected ? [selected, ...selected.region.linksOf(selected)].flatMap((it) => it.region.endsOf(it)) : [];
  const candidates = [
    ...(level === 'world' || level === 'atlas' ? regions.map(regionLabel) : []),
    ...lead.filter((it) => it.path !== undefined || it.title !== null).map((it) => labelOn(it, 'mark', 12)),
    ...(level === 'object' || level === 'evidence'
      ? []
      : linked.slice(0, MOST_MARKS).map((it) => labelOn(it, 'lot', 11))),
    ...regions
      .filter((region) => level !== 'world' && isDetailed(region, view))
      .flatMap((region) => (region.isGenerated ? generatedLabels(region, view) : authoredLabels(region, view)))
      .filter(({ thing }) => !hidden.includes(thing!.layer)),
  ];
  const screen = { left: 0, top: 0, right: view.width, bottom: view.height };
  const placed: PlacedLabel[] = [];
  for (const label of candidates) {
    if (placed.length >= BUDGETS[level].labels) break;
    if (placed.some((other) => repeats(label, other))) continue;
    const [[x, y], { width, height }] = [project(label.anchor), sizeOf(label)];
    const boxAt = (drop: number) => boxAround([x, y + drop], width + GAP, height + GAP / 2);
    const isFree = (drop: number) =>
      holds(screen, [x, y + drop]) && !placed.some(({ box }) => overlap(box, boxAt(drop)));
    const drop = dropsOf(label, height, view.scale).find(isFree);
    if (drop !== undefined) placed.push({ ...label, drop, box: boxAt(drop) });
  }
  return placed;
}
