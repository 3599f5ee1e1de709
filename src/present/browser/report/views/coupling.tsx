import { counted, grouped, visible } from '../../../../kernel/core/words.js';
import { deepest, isFolder, isMarked, type Link as Linked, linksOf, pairsBetween } from '../data/links.js';
import { isUnder, spelledPath } from '../data/names.js';
import { type Repository, useRepository } from '../data/repository.js';
import type { Route, Target } from '../data/route.js';
import type { Sheet } from '../data/sheet.js';
import type { Edge, Vertex } from '../drawings/edges.js';
import { Graph } from '../drawings/graph.js';
import { columnsOf } from '../parts/columns.js';
import { Breadcrumbs, Link, PathLink } from '../parts/links.js';
import { type Column, Table } from '../parts/table.js';
import { Caption, Section } from '../parts/text.js';

/** Two files lead to their commits, and any other link to its pairs. */
function targetOf({ index }: Sheet<'pairs'>, { from, to }: Linked, only: string | undefined): Target {
  return isFolder(from) || isFolder(to)
    ? { view: 'link', n: index, a: from, b: to, only }
    : { view: 'pair', n: index, a: from, b: to };
}

function drawingOf(repository: Repository, sheet: Sheet<'pairs'>, all: readonly Linked[], { at = '', only }: Route) {
  const { highlight } = sheet.picture;
  const links = all.filter(({ from, to }) => from !== to);
  // Where not all fit, those that stand out are drawn.
  const drawn = links.toSorted((a, b) => Number(b.marked > 0) - Number(a.marked > 0));
  const edges = drawn.map((link): Edge => {
    const { from, to, pairs } = link;
    const dashed = isFolder(from) || isFolder(to);
    const weight = pairs.reduce((sum, pair) => sum + pair.weight, 0);
    const size = dashed ? counted(pairs.length, 'pair of files', 'pairs of files') : counted(weight, 'shared change');
    const about = `${spelledPath(from)} and ${spelledPath(to)}: ${size}${link.marked > 0 ? `, ${dashed ? `${link.marked} ` : ''}${highlight}` : ''}`;
    return {
      from,
      to,
      weight,
      dashed,
      marked: link.marked > 0,
      about,
      href: repository.href(targetOf(sheet, link, only)),
    };
  });
  const inner = new Map(all.filter(({ from, to }) => from === to).map((link) => [link.from, link]));
  const ids = new Set(all.flatMap(({ from, to }) => [from, to]));
  const vertices = Array.from(ids, (id): Vertex => {
    const within = inner.get(id);
    const note =
      within && `${counted(within.pairs.length, 'pair')} inside${within.marked > 0 ? `, ◆ ${within.marked}` : ''}`;
    const to = isFolder(id)
      ? {
          view: 'picture',
          n: sheet.index,
          at: deepest(
            id,
            all.flatMap((link) => (link.from === id || link.to === id ? link.pairs : [])),
          ),
          only,
        }
      : { view: 'file', path: id };
    return {
      id,
      label: spelledPath(id).slice(isUnder(id, at) && at ? spelledPath(at).length + 1 : 0),
      about: spelledPath(id) + (note ? `: ${note}` : ''),
      note,
      look: !isUnder(id, at) ? 'outside' : isFolder(id) ? 'folder' : 'file',
      href: repository.href(to),
    };
  });
  return { links, edges, vertices };
}

function linkColumns(sheet: Sheet<'pairs'>, only: string | undefined): Column<Linked>[] {
  const { highlight } = sheet.picture;
  const end = (name: 'from' | 'to', label: string): Column<Linked> => ({
    name,
    label,
    value: (link) => link[name],
    show: (link) => <PathLink path={link[name]} to={targetOf(sheet, link, only)} />,
  });
  return [
    end('from', 'Between'),
    end('to', 'And'),
    {
      name: 'pairs',
      label: 'Pairs',
      about: 'Pairs of files, one at each end, which change together.',
      value: ({ pairs }) => pairs.length,
    },
    ...(highlight
      ? [
          {
            name: 'marked',
            label: `Of them ${highlight}`,
            about: sheet.column('mark').about,
            value: ({ marked }: Linked) => marked,
          },
        ]
      : []),
  ];
}

export function Coupling({ sheet, route }: { sheet: Sheet<'pairs'>; route: Route }) {
  const { at = '', only } = route;
  const { highlight } = sheet.picture;
  const here = sheet.items.filter(({ a, b }) => isUnder(a, at) || isUnder(b, at));
  const marked = here.filter((pair) => isMarked(sheet, pair));
  const pairs = only ? marked : here;
  const { links, edges, vertices } = drawingOf(useRepository(), sheet, linksOf(sheet, pairs, at), route);
  const place = { view: 'picture', n: sheet.index };
  return (
    <>
      <div class="bar">
        <Breadcrumbs at={at} to={{ ...place, only }} />
        {highlight && (
          <nav class="choice" aria-label="Pairs to show">
            <Link to={{ ...place, at }} current={!only}>
              All {counted(here.length, 'pair')}
            </Link>
            <Link to={{ ...place, at, only: highlight }} current={!!only}>
              Only the {grouped(marked.length)} {visible(highlight)}
            </Link>
          </nav>
        )}
      </div>
      {highlight && (
        <p class="legend">
          <b class="marked">◆</b> {visible(sheet.column('mark').about?.split(/(?<=\.) /)[0] ?? highlight)}
        </p>
      )}
      <Graph
        vertices={vertices}
        edges={edges}
        dashedMeans="derived: it stands for pairs of files, with a folder at one end or both"
      />
      <Caption sheet={sheet}>Choose a folder to go down to its files, or a link to open its pairs.</Caption>
      {links.some(({ from, to }) => isFolder(from) || isFolder(to)) && (
        <Section title="Links">
          <Table
            id="links"
            rows={links.toSorted((a, b) => b.pairs.length - a.pairs.length)}
            columns={linkColumns(sheet, only)}
            page={8}
          />
        </Section>
      )}
      <Section title="Pairs">
        <Table id="rows" rows={pairs} columns={columnsOf(sheet)} />
      </Section>
    </>
  );
}

/** The pairs between two folders, or a folder and a file. */
export function LinkedPairs({ sheet, route: { a = '', b = '', only } }: { sheet: Sheet<'pairs'>; route: Route }) {
  const pairs = pairsBetween(sheet.items, a, b).filter((pair) => !only || isMarked(sheet, pair));
  const end = (path: string) => (
    <PathLink
      path={path}
      to={isFolder(path) ? { view: 'picture', n: sheet.index, at: path.slice(0, -1) } : undefined}
    />
  );
  return (
    <>
      <h1>
        {counted(pairs.length, only ? `${sheet.picture.highlight} pair` : 'pair')} between {end(a)} and {end(b)}
      </h1>
      <Table id="rows" rows={pairs} columns={columnsOf(sheet)} />
      <Caption sheet={sheet} />
    </>
  );
}
