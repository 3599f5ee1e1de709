import { counted, grouped } from '../../kernel/core/words.js';
import { type Item, paths, type Sheet } from './data.js';
import { type Edge, Network, type Vertex } from './network.js';
import { Breadcrumbs, Canvas, Caption, isUnder, PathLink } from './parts.js';
import { href } from './route.js';
import { type Column, columnsOf, Table } from './table.js';

const MOST_EDGES = 45;

/** The file, or the folder that stands for it: the first that is not on the way to `at`. */
function vertexOf(path: string, at: string): string {
  const [steps, way] = [path.split('/'), at === '' ? [] : at.split('/')];
  const depth = steps.findIndex((step, index) => step !== way[index]) + 1;
  return depth === 0 || depth === steps.length ? path : `${steps.slice(0, depth).join('/')}/`;
}

/** Goes down through the folders that hold only one more. */
function deepest(folder: string, pairs: readonly Item<'pairs'>[]): string {
  const at = folder.slice(0, -1);
  const below = new Set(
    pairs.flatMap(({ a, b }) => [a, b].filter((path) => isUnder(path, at)).map((path) => vertexOf(path, at))),
  );
  const [only] = below;
  return below.size === 1 && only!.endsWith('/') ? deepest(only!, pairs) : at;
}

export function pairColumns(sheet: Sheet<'pairs'>): Column<Item<'pairs'>>[] {
  const { roles, highlight } = sheet.picture;
  const weight: Column<Item<'pairs'>> = {
    label: 'shared commits',
    value: (pair) => pair.weight,
    show: ({ a, b, weight }) => <a href={href({ view: 'pair', n: sheet.index, a, b })}>{grouped(weight)}</a>,
  };
  const mark: Column<Item<'pairs'>> = {
    label: roles.mark ?? '',
    value: (pair) => pair.mark,
    show: (pair) => (pair.mark === highlight ? <b class="marked">◆ {pair.mark}</b> : undefined),
  };
  return roles.mark ? [weight, mark] : [weight];
}

/** Pairs of files, gathered into the folders that are seen from one folder. */
export function Pairs({ sheet, at = '' }: { sheet: Sheet<'pairs'>; at?: string }) {
  const { highlight } = sheet.picture;
  const here = sheet.items.filter(({ a, b }) => isUnder(a, at) || isUnder(b, at));
  const between = Map.groupBy(here, ({ a, b }) => [vertexOf(a, at), vertexOf(b, at)].sort().join('\0'));
  const within = (id: string) => between.get(`${id}\0${id}`) ?? [];
  const marks = (pairs: readonly Item<'pairs'>[]) => pairs.filter(({ mark }) => mark && mark === highlight).length;
  const all = [...between].map(([key, pairs]): Edge => {
    const [from, to] = key.split('\0') as [string, string];
    const dashed = from.endsWith('/') || to.endsWith('/');
    const weight = pairs.reduce((sum, pair) => sum + pair.weight, 0);
    const about = `${from} and ${to}: ${dashed ? counted(pairs.length, 'pair of files', 'pairs of files') : counted(weight, 'shared commit')}`;
    const link = dashed ? undefined : href({ view: 'pair', n: sheet.index, a: from, b: to });
    return { from, to, weight, dashed, marked: marks(pairs) > 0, about, href: link };
  });
  // They come in the order of their strongest pairs.
  const links = all.filter(({ from, to }) => from !== to);
  const edges = links.slice(0, MOST_EDGES);
  const drawn = [...edges, ...all.filter(({ from, to }) => from === to).slice(0, 12)];
  const vertices = Array.from(new Set(drawn.flatMap(({ from, to }) => [from, to])), (id): Vertex => {
    const [isInside, isFolder, pairs] = [isUnder(id, at), id.endsWith('/'), within(id)];
    return {
      id,
      label: isInside && at ? id.slice(at.length + 1) : id,
      note:
        pairs.length > 0
          ? `${counted(pairs.length, 'pair')} inside${marks(pairs) ? `, ◆ ${marks(pairs)}` : ''}`
          : undefined,
      look: !isInside ? 'outside' : isFolder ? 'folder' : 'file',
      href: isFolder
        ? href({ view: 'picture', n: sheet.index, at: deepest(id, sheet.items) })
        : href({ view: 'file', path: id }),
    };
  });
  return (
    <>
      <div class="bar">
        <Breadcrumbs sheet={sheet} at={at} />
        <p class="legend">
          <span class="line" /> two files <span class="line dashed" /> derived: a sum of pairs of files
          {highlight && <b class="marked">◆ {highlight}</b>}
        </p>
      </div>
      {vertices.length > 0 && <Canvas draw={(width) => <Network {...{ vertices, edges, width }} />} />}
      <Caption sheet={sheet}>
        Choose a folder to go down to its files. Drawing the strongest {edges.length} of{' '}
        {counted(links.length, 'connection')}.
      </Caption>
      <Table
        key={at}
        rows={here}
        columns={[
          ...(['a', 'b'] as const).map(
            (side): Column<Item<'pairs'>> => ({
              label: sheet.label(side),
              value: (pair) => pair[side],
              show: (pair) => <PathLink path={pair[side]} />,
            }),
          ),
          ...pairColumns(sheet),
        ]}
      />
    </>
  );
}

export function Graph({ sheet }: { sheet: Sheet<'graph'> }) {
  const { highlight, roles } = sheet.picture;
  // All that is highlighted leads to one vertex, and is listed below.
  const targetOf = ({ to, mark }: Item<'graph'>) => (mark !== undefined && mark === highlight ? `◆ ${mark}` : to);
  const edges = Array.from(Map.groupBy(sheet.items, (it) => `${it.from}\0${targetOf(it)}`).values(), (items): Edge => {
    const [{ from, dashed = false }, to] = [items[0]!, targetOf(items[0]!)];
    const weight = items.reduce((sum, it) => sum + (it.weight ?? 0), 0);
    const about = `${from} to ${to}${weight ? `: ${grouped(weight)} ${sheet.label('weight')}` : ''}`;
    return { from, to, weight, dashed, marked: to !== items[0]!.to, about };
  });
  const ids = [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
  const prefix = /^\w+:/.exec(ids[0] ?? '')?.[0];
  const cut = prefix && ids.every((id) => id.startsWith(prefix)) ? prefix.length : 0;
  const vertices = ids.map((id) => ({
    id,
    label: id.slice(cut),
    look: edges.some(({ to, marked }) => marked && to === id) ? 'flagged' : 'file',
    href: paths.has(id) ? href({ view: 'file', path: id }) : undefined,
  }));
  return (
    <>
      <p class="legend">
        {roles.weight && `Width: ${sheet.label('weight')}. `}
        {roles.dashed && (
          <>
            <span class="line dashed" /> {sheet.label('dashed')}
          </>
        )}
        {highlight && <b class="marked">◆ {highlight}</b>}
      </p>
      {ids.length > 0 && (
        <Canvas draw={(width) => <Network {...{ vertices, edges, width }} directed={!sheet.picture.undirected} />} />
      )}
      <Caption sheet={sheet} />
      <Table rows={sheet.rows} columns={columnsOf(sheet)} />
    </>
  );
}
