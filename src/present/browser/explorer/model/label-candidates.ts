// What could be named in one view, the weightiest first.
import { counted, grouped } from '../../../../kernel/core/words.js';
import { spelledPath } from '../../report/data/names.js';
import { boxInView, type View } from './camera.js';
import {
  areaOf,
  diagonalOf,
  heightOf,
  holds,
  isInside,
  middleOf,
  overlap,
  type Point,
  sideOf,
  widthOf,
} from './geometry.js';
import { folderOf, type Region, type Thing } from './region.js';

export interface Label {
  readonly region: Region;
  /** None for the label of a region. */
  readonly thing?: Thing;
  readonly kind: 'region' | 'district' | 'quarter' | 'peak' | 'lot' | 'mark' | 'place' | 'water';
  readonly text: string;
  readonly under?: string;
  /** Of its letters, in pixels. */
  readonly size: number;
  readonly anchor: Point;
}

const MOST_LETTERS = 36;
const MOST_PEAKS = 7;
/** So many candidates of one kind are tried, however many there are. */
const MOST_TRIED = 600;
/** The side, in pixels, from which high ground, low ground and a lot are named. */
const LEAST_NAMED = { high: 36, low: 72, lot: 40 };
/** The width of a web map's world at zoom 0, which `min_zoom` and `max_zoom` refer to. */
const WORLD_PIXELS = 512;

const clipped = (text: string) =>
  [...text].length > MOST_LETTERS ? `${[...text].slice(0, MOST_LETTERS - 1).join('')}…` : text;

/** A letter past Latin, Greek and Cyrillic is taken to be wide. */
const lengthOf = (text: string) => [...text].reduce((sum, letter) => sum + (letter > '\u2dff' ? 1.7 : 1), 0);

export function sizeOf({ text, under, size, kind }: Label) {
  const letter = ['district', 'region', 'peak'].includes(kind) ? 0.68 : 0.6;
  const width = Math.max(lengthOf(text) * letter * size, lengthOf(under ?? '') * 6.2);
  return { width, height: 1.2 * size + (under ? 12 : 0) + (kind === 'peak' ? 10 : 0) };
}

export function labelOn(thing: Thing, kind: Label['kind'], size: number, more: Partial<Label> = {}): Label {
  const [line = []] = thing.parts;
  const anchor = thing.form === 'line' && line.length > 2 ? line[line.length >> 1]! : middleOf(thing.box);
  return { region: thing.region, thing, kind, size, anchor, ...more, text: clipped(more.text ?? thing.name) };
}

export function regionLabel(region: Region): Label {
  const { title, kind, objects } = region.about;
  const count = region.isGenerated
    ? counted(region.layer('lot').length, kind === 'map' ? 'file' : 'document')
    : counted(objects.length, 'object');
  const anchor = [region.middle[0], region.box.bottom] as const;
  return { region, kind: 'region', text: clipped(spelledPath(title)), under: count, size: 14, anchor };
}

/** Whether a folder is most of its parent. Their labels would lie on each other, so one names both. */
function fillsParent({ region, path, box }: Thing): boolean {
  const parent = region.at(folderOf(path!));
  return parent !== undefined && areaOf(box) > 0.5 * areaOf(parent.box);
}

/** The longest first: with every parent that it fills, and then the outermost of those alone. */
function namesOfDistrict(district: Thing): string[] {
  const line = [...district.region.foldersOf(district.path!), district];
  const steps = line.slice(line.findLastIndex((it) => !fillsParent(it))).map(({ name }) => name);
  const shortened = steps.length > 2 ? [`${steps[0]}/…/${steps.at(-1)}`] : [];
  return [steps.join('/'), ...shortened, steps[0]!].filter(
    (name, at, all) => name.length <= MOST_LETTERS || at === all.length - 1,
  );
}

function districtLabels(region: Region, view: View): Label[] {
  const seen = boxInView(view);
  const pixelsOf = ({ box }: Thing) => sideOf(box) * view.scale;
  const inView = region.layer('district').filter((it) => overlap(it.box, seen) && pixelsOf(it) > LEAST_NAMED.high);
  const shells = new Set(inView.filter(fillsParent).map(({ path }) => folderOf(path!)));
  const usualDensity = region.layer('lot').reduce((sum, { value = 0 }) => sum + value, 0) / areaOf(region.box);
  return inView.flatMap((district) => {
    const isHigh = (district.value ?? 0) / areaOf(district.box) > 2 * usualDensity;
    const pixels = pixelsOf(district);
    if (shells.has(district.path!) || pixels ** 2 > 1.2 * view.width * view.height) return [];
    if (!isHigh && pixels < LEAST_NAMED.low) return [];
    const [width, height] = [widthOf(district.box) * view.scale, heightOf(district.box) * view.scale];
    const size = Math.min(22, Math.max(11, pixels / 15), height / 1.5);
    const text = namesOfDistrict(district).find((it) => 0.62 * lengthOf(it) * 10.5 < 1.1 * width);
    if (text === undefined || size < 10.5) return [];
    const fitting = Math.floor(Math.min(size, (1.1 * width) / (0.62 * lengthOf(text))));
    return [labelOn(district, fitting >= 14 || isHigh ? 'district' : 'quarter', fitting, { text })];
  });
}

export function generatedLabels(region: Region, view: View): Label[] {
  const [seen, all] = [boxInView(view), region.layer('lot')];
  const lots = all.filter(({ box }) => holds(seen, middleOf(box)));
  const pixelsOf = ({ box }: Thing) => sideOf(box) * view.scale;
  const under = ({ value }: Thing) => (value === undefined ? 'no data' : grouped(value));
  // A peak stands well above the region's usual ground.
  const leastPeak = Math.max(2 * (all[all.length >> 1]?.value ?? 0), (all[0]?.value ?? 0) / 10, 2);
  const peaks = lots.slice(0, MOST_PEAKS).filter(({ value = 0 }) => value > leastPeak);
  const named = lots
    .filter((lot) => pixelsOf(lot) > LEAST_NAMED.lot)
    .slice(0, MOST_TRIED)
    .map((lot) => labelOn(lot, 'lot', pixelsOf(lot) > 150 ? 14 : 11, pixelsOf(lot) > 80 ? { under: under(lot) } : {}))
    .filter((label) => sizeOf(label).width < 1.25 * widthOf(label.thing!.box) * view.scale);
  return [
    ...peaks.map((lot) => labelOn(lot, 'peak', 12, { text: `${lot.name} ${under(lot)}` })),
    ...districtLabels(region, view).sort((a, b) => b.size - a.size),
    ...named,
  ];
}

export function authoredLabels(region: Region, view: View): Label[] {
  const seen = boxInView(view);
  const zoom = Math.log2((region.unit * view.scale * 360e6) / WORLD_PIXELS);
  const numberOf = ({ properties }: Thing, name: string, usual: number) => Number(properties[name] ?? usual);
  const isShown = (thing: Thing) =>
    thing.form === 'dot'
      ? zoom >= numberOf(thing, 'min_zoom', 0) && zoom <= numberOf(thing, 'max_zoom', 24)
      : diagonalOf(thing.box) * view.scale > 30 * thing.name.length &&
        (thing.form === 'line' || isInside(thing.parts, middleOf(thing.box)));
  const priorityOf = (thing: Thing) => (thing.form === 'dot' ? numberOf(thing, 'collision_priority', 0) : -1);
  const unnamed = ['boundary', 'terrain', 'terrain_control'];
  return region.things
    .filter((it) => it.title !== null && !unnamed.includes(it.layer) && overlap(it.box, seen) && isShown(it))
    .sort((a, b) => priorityOf(b) - priorityOf(a))
    .slice(0, MOST_TRIED)
    .map((it) => {
      if (it.layer === 'label') return labelOn(it, 'district', 13);
      return labelOn(it, it.layer === 'hydrology' ? 'water' : it.form === 'dot' ? 'place' : 'lot', 11);
    });
}
