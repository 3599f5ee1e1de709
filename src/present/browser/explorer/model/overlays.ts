// What is laid over the map: a colour and a few words for some of its objects.
import { counted, visible } from '../../../../kernel/core/words.js';
import type { ExplorerOverlay } from '../../../../sdk/explorer.js';
import { append } from '../../../../sdk/helpers/lists.js';
import { spelledPath } from '../../report/data/names.js';
import { byValue, type Region, type Thing } from './region.js';
import type { World } from './world.js';

/** Paul Tol's muted colours, which stay apart for colour-blind readers. */
const OWNER_COLOURS = ['#cc6677', '#44aa99', '#ddcc77', '#6f63b8', '#88ccee', '#117733', '#aa4499', '#999933'];
const [OTHERS, FOUND, CHANGED, ADDED] = ['#d9d6cf', '#1f7ae0', '#e0266e', '#ffb0cd'];

export interface Mark {
  readonly thing: Thing;
  readonly colour: string;
  readonly note: string;
  readonly detail?: string;
  /** What to call it, if that is not the thing. */
  readonly label?: string;
}

export interface Overlay {
  readonly title: string;
  readonly marks: readonly Mark[];
  /** Whether they are so few that each is ringed, named and listed. */
  readonly isList: boolean;
  readonly key: readonly { readonly colour: string; readonly text: string }[];
  readonly caveats: readonly string[];
}

export const hasOwners = ({ regions }: World) => regions.some(({ about }) => about.kind === 'map');

export function ownersOf(region: Region): Overlay {
  const lotsOf = new Map<string, Thing[]>();
  for (const lot of region.about.kind === 'map' ? region.layer('lot') : [])
    if (typeof lot.properties.top_author === 'string') append(lotsOf, lot.properties.top_author, lot);
  const owners = [...lotsOf].sort((a, b) => b[1].length - a[1].length);
  const others = owners.slice(OWNER_COLOURS.length);
  return {
    title: `Who made most of each file's commits, in ${spelledPath(region.about.title)}`,
    marks: owners.flatMap(([note, lots], at) =>
      lots.map((thing) => ({ thing, colour: OWNER_COLOURS[at] ?? OTHERS, note })),
    ),
    isList: false,
    key: [
      ...owners.slice(0, OWNER_COLOURS.length).map(([name, lots], at) => ({
        colour: OWNER_COLOURS[at]!,
        text: `${visible(name)}, ${counted(lots.length, 'file')}`,
      })),
      ...(others.length > 0 ? [{ colour: OTHERS, text: counted(others.length, 'other') }] : []),
    ],
    caveats: [],
  };
}

const folded = (text: string) => text.normalize().toLowerCase();

/** Every word must be in the path or the title. Those with the last word in their own name come first. */
export function searchNames({ regions }: World, query: string): Overlay {
  const words = folded(query.replaceAll('\\', '/')).split(/\s+/).filter(Boolean);
  const textOf = ({ path, title, id, region }: Thing) =>
    folded(path ?? (region.isGenerated ? '' : `${title ?? ''} ${id}`));
  const rankOf = ({ name }: Thing) =>
    Number(folded(name) === words.at(-1)) + Number(folded(name).includes(words.at(-1)!));
  const found = regions
    .flatMap(({ things }) => things.filter((thing) => words.every((word) => textOf(thing).includes(word))))
    .map((thing) => ({ thing, rank: rankOf(thing) }))
    .sort((a, b) => b.rank - a.rank || byValue(a.thing, b.thing));
  const noteOn = ({ region, layer }: Thing) =>
    regions.length > 1 ? region.about.title : region.isGenerated ? '' : layer;
  return {
    title: `${counted(found.length, 'name')} with "${visible(query.trim())}"`,
    marks: found.map(({ thing }) => ({ thing, colour: FOUND, note: noteOn(thing) })),
    isList: true,
    key: [],
    caveats: [],
  };
}

/** A file that the commit lacks has no lot, so it lands in the nearest folder that is on the map. */
export function filesOverlay({ regions }: World, { id, title, files, caveats }: ExplorerOverlay): Overlay {
  const region = regions.find(({ about }) => about.name === 'map');
  const marks = files.flatMap(([path, note, detail]): Mark[] => {
    const lot = region?.at(path);
    if (lot) return [{ thing: lot, colour: id === 'change' ? CHANGED : FOUND, note, detail }];
    const thing = region?.foldersOf(path).at(-1) ?? region?.layer('boundary')[0];
    return thing ? [{ thing, colour: ADDED, note: `${note}, and not on this map`, label: spelledPath(path) }] : [];
  });
  return { title: `${visible(title)}: ${counted(files.length, 'file')}`, marks, isList: true, key: [], caveats };
}
