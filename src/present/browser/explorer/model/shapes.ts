// Chooses the objects to draw in one view, within the level's budget.
import { BUDGETS, boxInView, type Level, type View } from './camera.js';
import {
  areaOf,
  diagonalOf,
  heightOf,
  holds,
  middleOf,
  overlap,
  type Point,
  ringOf,
  sideOf,
  widthOf,
} from './geometry.js';
import type { Overlay } from './overlays.js';
import type { Form, Region, Thing } from './region.js';
import { GENERATED, LONE_ROAD, SECTOR, SELECTED, SELECTED_LINKS, type Style, styleOf, WIDE_LOT } from './styles.js';
import type { World } from './world.js';

export interface Shape {
  readonly thing?: Thing;
  readonly form: Form;
  readonly parts: readonly (readonly Point[])[];
  readonly style: Style;
}

/** What the viewer has chosen. */
export interface Choices {
  readonly level: Level;
  readonly selected?: Thing;
  readonly overlay?: Overlay;
  /** Layers that are turned off. */
  readonly hidden: readonly string[];
}

/** In pixels. Anything smaller would only be noise. */
const LEAST = { region: 220, district: 26, lot: 26, line: 24, shape: 5 };
/** The shares of a budget that may go to each kind. Lines hide what is under them, and so get little. */
const SHARES = { marks: 0.25, links: 0.25, district: 0.25, road: 0.05, connector: 0.012 };

/** Among fewer lines, and round a lot of more pixels, there is room for a bolder stroke. */
const [FEW_LINES, LARGE_LOT] = [24, 110];

const shapeOf = (thing: Thing, style: Style): Shape => ({ thing, form: thing.form, parts: thing.parts, style });

function first(things: readonly Thing[], most: number, fits: (thing: Thing) => boolean): Thing[] {
  const found = [];
  for (const thing of things) {
    if (found.length >= most) break;
    if (fits(thing)) found.push(thing);
  }
  return found;
}

/** A larger district has a heavier edge, so that the top folders stand out. */
function edgeOf({ box }: Thing, { scale }: View): Style {
  const weight = Math.min(1, (sideOf(box) * scale) / 320);
  return {
    ...GENERATED.district,
    width: 0.6 + 1.2 * weight,
    stroke: `rgba(40,32,24,${(0.2 + 0.5 * weight).toFixed(2)})`,
  };
}

function generatedShapes(region: Region, view: View, { level, selected, overlay }: Choices): Shape[] {
  const [seen, budget] = [boxInView(view), BUDGETS[level].objects];
  const isLarge = (least: number) => (it: Thing) => overlap(it.box, seen) && sideOf(it.box) * view.scale >= least;
  const isWhole = ({ box, parts }: Thing) =>
    parts[0]!.every((end) => holds(seen, end)) && diagonalOf(box) * view.scale >= LEAST.line;
  const districts = region.layer('district').filter(isLarge(LEAST.district));
  const hasOthersLinks = selected?.layer !== 'lot' && !overlay;
  const lines = (['road', 'connector'] as const).flatMap((layer) =>
    hasOthersLinks ? first(region.layer(layer), SHARES[layer] * budget, isWhole) : [],
  );
  const weather = first(region.layer('features'), budget, ({ box }) => overlap(box, seen));
  return [
    ...districts
      .sort((a, b) => areaOf(b.box) - areaOf(a.box))
      .slice(0, SHARES.district * budget)
      .map((it) => shapeOf(it, edgeOf(it, view))),
    ...[...weather, ...lines].map((it) =>
      shapeOf(it, it.layer === 'road' && lines.length < FEW_LINES ? LONE_ROAD : styleOf(it)!),
    ),
    ...first(region.layer('lot'), budget, isLarge(LEAST.lot)).map((it) =>
      shapeOf(it, isLarge(LARGE_LOT)(it) ? WIDE_LOT : GENERATED.lot),
    ),
  ];
}

/** The largest first. A dot counts as middling. */
function authoredShapes({ things }: Region, view: View): Shape[] {
  const seen = boxInView(view);
  const sizeOf = ({ box, form }: Thing) => (form === 'dot' ? LEAST.district : diagonalOf(box) * view.scale);
  return things
    .filter((it) => it.layer !== 'boundary' && overlap(it.box, seen) && sizeOf(it) >= LEAST.shape && styleOf(it))
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .map((it) => shapeOf(it, styleOf(it)!));
}

function selectionShapes(selected: Thing | undefined, budget: number): Shape[] {
  if (!selected) return [];
  const links = selected.region.linksOf(selected).filter(({ form }) => form === 'line');
  return [
    shapeOf(selected, SELECTED),
    ...links.slice(0, SHARES.links * budget).map((it) => shapeOf(it, SELECTED_LINKS[it.layer as 'road' | 'connector'])),
  ];
}

/** A mark that is too small to see gets a dot. */
function markShapes({ overlay, level }: Choices, view: View): Shape[] {
  const seen = boxInView(view);
  const marks = overlay?.isList ? overlay.marks.filter(({ thing }) => overlap(thing.box, seen)) : [];
  return marks.slice(0, SHARES.marks * BUDGETS[level].objects).map(({ thing, colour }) => {
    const isSmall = diagonalOf(thing.box) * view.scale < LEAST.lot;
    if (!isSmall) return shapeOf(thing, { order: 25, stroke: colour, width: 2.5 });
    const style = { order: 26, stroke: '#fff', width: 1.5, fill: colour, radius: 5 };
    return { thing, form: 'dot', parts: [[middleOf(thing.box)]], style };
  });
}

export const isDetailed = ({ box }: Region, { scale }: View) =>
  Math.max(widthOf(box), heightOf(box)) * scale >= LEAST.region;

/** In the order to draw them. */
export function shapesIn(world: World, view: View, choices: Choices): Shape[] {
  const { level, selected, hidden } = choices;
  const [seen, budget] = [boxInView(view), BUDGETS[level].objects];
  const regions = world.regions.filter(({ box }) => overlap(box, seen));
  const sectors = level === 'world' || level === 'atlas' ? world.sectors : [];
  const wanted: Shape[] = [
    ...selectionShapes(selected, budget),
    ...markShapes(choices, view),
    ...sectors.map((box): Shape => ({ form: 'area', parts: [ringOf(box)], style: SECTOR })),
    ...regions.flatMap((region) => region.layer('boundary').map((it) => shapeOf(it, styleOf(it)!))),
    ...regions
      .filter((region) => isDetailed(region, view))
      .flatMap((region) =>
        region.isGenerated ? generatedShapes(region, view, choices) : authoredShapes(region, view),
      ),
  ];
  return wanted
    .filter(({ thing }) => !thing || thing === selected || !hidden.includes(thing.layer))
    .slice(0, budget)
    .sort((a, b) => a.style.order - b.style.order);
}
