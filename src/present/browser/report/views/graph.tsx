import { grouped, visible } from '../../../../kernel/core/words.js';
import { spelledPath } from '../data/names.js';
import { useRepository } from '../data/repository.js';
import type { Item, Sheet } from '../data/sheet.js';
import type { Edge, Vertex } from '../drawings/edges.js';
import { Graph } from '../drawings/graph.js';

/** A picture whose rows are edges. */
export function EdgeRows({ sheet }: { sheet: Sheet<'graph'> }) {
  const repository = useRepository();
  const { highlight, roles, undirected } = sheet.picture;
  // All that is highlighted leads to one vertex, and is listed below.
  const targetOf = ({ to, mark }: Item<'graph'>) => (mark !== undefined && mark === highlight ? `◆ ${mark}` : to);
  const edges = Array.from(Map.groupBy(sheet.items, (it) => `${it.from}\0${targetOf(it)}`).values(), (items): Edge => {
    const [{ from, dashed = false }, to] = [items[0]!, targetOf(items[0]!)];
    const weight = items.reduce((sum, it) => sum + (it.weight ?? 0), 0);
    const about = visible(`${from} to ${to}${weight ? `: ${grouped(weight)} ${sheet.label('weight')}` : ''}`);
    return { from, to, weight, dashed, marked: to !== items[0]!.to, about };
  });
  const ids = [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
  const prefix = /^\w+:/.exec(ids[0] ?? '')?.[0];
  const cut = prefix && ids.every((id) => id.startsWith(prefix)) ? prefix.length : 0;
  const vertices = ids.map(
    (id): Vertex => ({
      id,
      label: spelledPath(id.slice(cut)),
      about: spelledPath(id),
      look: edges.some(({ to, marked }) => marked && to === id) ? 'flagged' : 'file',
      href: repository.paths.has(id) ? repository.href({ view: 'file', path: id }) : undefined,
    }),
  );
  return (
    <>
      <p class="legend">
        {roles.weight && `Width: ${sheet.label('weight')}. `}
        {highlight && <b class="marked">◆ {highlight}</b>}
      </p>
      <Graph
        vertices={vertices}
        edges={edges}
        directed={!undirected}
        dashedMeans={roles.dashed && sheet.label('dashed')}
      />
    </>
  );
}
