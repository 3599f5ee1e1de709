import { type HierarchyRectangularNode, hierarchy, treemap } from 'd3-hierarchy';
import { useMemo } from 'preact/hooks';
import { counted, grouped } from '../../../../kernel/core/words.js';
import { isUnder, spelledPath, stepsOf } from '../data/names.js';
import { useRepository } from '../data/repository.js';
import type { Item, Sheet } from '../data/sheet.js';
import { Breadcrumbs } from '../parts/links.js';
import { Caption } from '../parts/text.js';
import { Canvas } from './canvas.js';
import { type Shades, shadesOf } from './shades.js';

interface Tile {
  path: string;
  name: string;
  file?: Item<'map'>;
  children: Map<string, Tile>;
}

type Placed = HierarchyRectangularNode<Tile>;

const HEADER = 19;

function treeOf(files: readonly Item<'map'>[], at: string): Tile {
  const root: Tile = { path: at, name: '', children: new Map() };
  for (const file of files) {
    let tile = root;
    for (const name of stepsOf(file.path).slice(stepsOf(at).length)) {
      if (!tile.children.has(name))
        tile.children.set(name, { path: tile.path ? `${tile.path}/${name}` : name, name, children: new Map() });
      tile = tile.children.get(name)!;
    }
    tile.file = file;
  }
  return root;
}

/** A folder that holds only another is one tile with it. */
function joined(tile: Tile): Tile {
  const [only] = tile.children.values();
  return tile.children.size === 1 && !only!.file ? joined({ ...only!, name: `${tile.name}/${only!.name}` }) : tile;
}

const hasHeader = ({ depth, x0, x1, y0, y1 }: Placed) => depth > 0 && x1 - x0 > 56 && y1 - y0 > 56;

const boxOf = ({ x0, x1, y0, y1 }: Placed) => ({
  left: `${x0}px`,
  top: `${y0}px`,
  width: `${x1 - x0}px`,
  height: `${y1 - y0}px`,
});

function FileTile({ node, sheet, shades }: { node: Placed; sheet: Sheet<'map'>; shades: Shades }) {
  const file = node.data.file!;
  const rank = shades.rankOf(file);
  const heat = file.heat === null ? 'unknown' : grouped(file.heat);
  const place = rank === undefined ? '' : ` #${grouped(rank)}`;
  const about = `${spelledPath(file.path)}${place}: ${sheet.label('heat')} ${heat}, ${grouped(file.size!)} ${sheet.label('size')}`;
  const isLabelled = node.x1 - node.x0 > 48 && node.y1 - node.y0 > 20;
  return (
    <a
      class={`tile shade-${rank === undefined ? 'unknown' : shades.of(rank)}`}
      style={boxOf(node)}
      title={about}
      aria-label={about}
      tabIndex={isLabelled ? 0 : -1}
      href={useRepository().href({ view: 'file', path: file.path })}
    >
      {isLabelled && <span>{spelledPath(node.data.name)}</span>}{' '}
      {isLabelled && node.y1 - node.y0 > 36 && rank !== undefined && <b>#{grouped(rank)}</b>}
    </a>
  );
}

interface Drawing {
  readonly sheet: Sheet<'map'>;
  readonly at: string;
  readonly files: readonly Item<'map'>[];
  readonly width: number;
  readonly shades: Shades;
}

function Tiles({ sheet, at, files, width, shades }: Drawing) {
  const repository = useRepository();
  // A table on the same page draws again at each key, and the map need not.
  return useMemo(() => {
    const height = Math.min(width < 700 ? 400 : 560, 90 + 30 * files.length);
    const tree = hierarchy(treeOf(files, at), ({ children }) => Array.from(children.values(), joined))
      .sum(({ file }) => file?.size ?? 0)
      .sort((a, b) => b.value! - a.value!);
    const root = treemap<Tile>()
      .size([width, height])
      .paddingInner(1)
      .paddingOuter((node) => (hasHeader(node) ? 2 : 0))
      .paddingTop((node) => (hasHeader(node) ? HEADER : 0))(tree);
    const folder = (node: Placed) => (
      <a
        class="folder"
        style={boxOf(node)}
        title={`Zoom to ${spelledPath(node.data.path)}`}
        href={repository.href({ view: 'picture', n: sheet.index, at: node.data.path })}
      >
        {spelledPath(node.data.name)}/
      </a>
    );
    return (
      <div class="map" style={{ height: `${height}px` }}>
        {root
          .descendants()
          .map((node) =>
            node.data.file ? <FileTile {...{ node, sheet, shades }} /> : hasHeader(node) && folder(node),
          )}
      </div>
    );
  }, [sheet, at, width]);
}

/** With `onlySource`, tests and data do not crowd the code out, if there is any code. */
export function Treemap({ sheet, at = '', onlySource }: { sheet: Sheet<'map'>; at?: string; onlySource?: boolean }) {
  const shades = useMemo(() => shadesOf(sheet), [sheet]);
  const isNarrowed = onlySource && sheet.items.some(({ source }) => source);
  const here = sheet.items.filter(({ path, source }) => isUnder(path, at) && (source || !isNarrowed));
  const files = here.filter(({ size }) => size);
  const undrawn = here.length - files.length;
  return (
    <>
      <div class="bar">
        {!onlySource && <Breadcrumbs at={at} to={{ view: 'picture', n: sheet.index }} />}
        <p class="legend">
          Area: {sheet.label('size')}. Shade: place in the ranking
          {sheet.picture.roles.rank ? '' : ` by ${sheet.label('heat')}`}{' '}
          <span class="swatches">
            {shades.bands.map(({ first, last }) => (
              <span class={`swatch shade-${shades.of(first)}`}>
                {first === last ? grouped(first) : `${grouped(first)}–${grouped(last)}`}
              </span>
            ))}
          </span>
        </p>
      </div>
      {files.length > 0 && <Canvas draw={(width) => <Tiles {...{ sheet, at, files, width, shades }} />} />}
      <Caption sheet={sheet}>
        {isNarrowed && 'Source code only. '}Choose a folder to zoom in, or a file to open it.
        {undrawn > 0 && ` Not drawn: ${counted(undrawn, 'file')} with no lines of text.`}
      </Caption>
    </>
  );
}
