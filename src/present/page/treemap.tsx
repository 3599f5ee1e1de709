import { type HierarchyRectangularNode, hierarchy, treemap } from 'd3-hierarchy';
import { counted, grouped, visible } from '../../kernel/core/words.js';
import type { Item, Sheet } from './data.js';
import { Breadcrumbs, Canvas, Caption, isUnder, PathLink } from './parts.js';
import { href } from './route.js';
import { Table } from './table.js';

interface Tile {
  path: string;
  name: string;
  file?: Item<'map'>;
  children: Map<string, Tile>;
}

const HEADER = 19;
const SHADES = 5;

/** A folder that holds only another is one tile with it. */
function treeOf(files: readonly Item<'map'>[], at: string): Tile {
  const root: Tile = { path: at, name: '', children: new Map() };
  for (const file of files) {
    let tile = root;
    for (const name of file.path.slice(at ? at.length + 1 : 0).split('/')) {
      if (!tile.children.has(name))
        tile.children.set(name, { path: tile.path ? `${tile.path}/${name}` : name, name, children: new Map() });
      tile = tile.children.get(name)!;
    }
    tile.file = file;
  }
  return root;
}

function joined(tile: Tile): Tile {
  const [only] = tile.children.values();
  return tile.children.size === 1 && !only!.file ? joined({ ...only!, name: `${tile.name}/${only!.name}` }) : tile;
}

const hasHeader = ({ depth, x0, x1, y0, y1 }: HierarchyRectangularNode<Tile>) =>
  depth > 0 && x1 - x0 > 56 && y1 - y0 > 56;

function Tiles({
  sheet,
  files,
  at,
  width,
  shadeOf,
}: {
  sheet: Sheet<'map'>;
  files: Item<'map'>[];
  at: string;
  width: number;
  shadeOf(heat: number): number;
}) {
  const height = Math.min(600, Math.max(320, 60 * files.length));
  const tree = hierarchy(treeOf(files, at), ({ children }) => Array.from(children.values(), joined))
    .sum(({ file }) => file?.size ?? 0)
    .sort((a, b) => b.value! - a.value!);
  const root = treemap<Tile>()
    .size([width, height])
    .paddingInner(1)
    .paddingOuter((node) => (hasHeader(node) ? 2 : 0))
    .paddingTop((node) => (hasHeader(node) ? HEADER : 0))(tree);
  return (
    <div class="map" style={{ height: `${height}px` }}>
      {root.descendants().map((node) => {
        const { path, name, file } = node.data;
        const [w, h] = [node.x1 - node.x0, node.y1 - node.y0];
        const style = { left: `${node.x0}px`, top: `${node.y0}px`, width: `${w}px`, height: `${h}px` };
        if (!file)
          return (
            hasHeader(node) && (
              <a
                class="folder"
                style={style}
                title={`Zoom to ${visible(path)}`}
                href={href({ view: 'picture', n: sheet.index, at: path })}
              >
                {visible(name)}/
              </a>
            )
          );
        const heat = file.heat === null ? 'unknown' : grouped(file.heat);
        const about = `${visible(path)}: ${heat} ${sheet.label('heat')}, ${grouped(file.size!)} ${sheet.label('size')}`;
        const isLabelled = w > 48 && h > 20;
        return (
          <a
            class={`tile shade-${file.heat === null ? 'unknown' : shadeOf(file.heat)}`}
            style={style}
            title={about}
            aria-label={about}
            tabIndex={isLabelled ? 0 : -1}
            href={href({ view: 'file', path })}
          >
            {isLabelled && <span>{visible(name)}</span>}
            {isLabelled && h > 36 && <b>{heat}</b>}
          </a>
        );
      })}
    </div>
  );
}

export function Treemap({ sheet, at = '', bare }: { sheet: Sheet<'map'>; at?: string; bare?: boolean }) {
  const here = sheet.items.filter(({ path }) => isUnder(path, at));
  const files = here.filter(({ size }) => size);
  const hottest = Math.max(1, ...here.map(({ heat }) => heat ?? 0));
  // Heat has a long tail, so the steps widen.
  const steps = [
    ...new Set(Array.from({ length: SHADES }, (_, step) => Math.ceil(hottest * ((step + 1) / SHADES) ** 2))),
  ];
  const shadeOf = (heat: number) => SHADES - steps.length + steps.findIndex((step) => heat <= step);
  return (
    <>
      <div class="bar">
        <Breadcrumbs sheet={sheet} at={at} />
        <p class="legend">
          Area: {sheet.label('size')}. Shade and number: {sheet.label('heat')}, up to
          {steps.map((step) => (
            <span class={`swatch shade-${shadeOf(step)}`}>{grouped(step)}</span>
          ))}
        </p>
      </div>
      {files.length > 0 && <Canvas draw={(width) => <Tiles {...{ sheet, files, at, width, shadeOf }} />} />}
      <Caption sheet={sheet}>
        Choose a folder to zoom in, or a file to see its history.
        {files.length < here.length &&
          ` Not drawn: ${counted(here.length - files.length, 'file')} that are empty, or of unknown size.`}
      </Caption>
      {!bare && (
        <Table
          key={at}
          rows={here}
          columns={[
            { label: 'path', value: ({ path }) => path, show: ({ path }) => <PathLink path={path} /> },
            { label: sheet.label('heat'), value: ({ heat }) => heat },
            { label: sheet.label('size'), value: ({ size }) => size },
          ]}
        />
      )}
    </>
  );
}
