import { append } from '../shared/lists.js';
import type { Entity } from './entities.js';

const SEPARATORS: Record<string, string> = { jvm: '.', python: '.', npm: '/', go: '/', cargo: '::' };

export interface Link {
  readonly from: Entity;
  readonly to: Entity;
}

/** Resolves each import to the longest package that starts it, by whole segments. */
export function link(entities: readonly Entity[], isLocal: (entity: Entity) => boolean, minSegments: number) {
  const declared = new Map<string, Map<string, Entity[]>>();
  for (const entity of entities) {
    if (entity.type !== 'package') continue;
    if (!declared.has(entity.ecosystem)) declared.set(entity.ecosystem, new Map());
    append(declared.get(entity.ecosystem)!, entity.name, entity);
  }
  const links: Link[] = [];
  const ambiguous: { from: Entity; candidates: Entity[] }[] = [];
  const counts = { same_layer: 0, too_short: 0, unmatched: 0 };
  for (const from of entities) {
    if (from.type !== 'import') continue;
    if (isLocal(from)) {
      counts.same_layer++;
      continue;
    }
    const [packages, separator] = [declared.get(from.ecosystem), SEPARATORS[from.ecosystem] ?? '.'];
    let candidates: Entity[] | undefined;
    for (
      let end = from.name.length;
      packages && !candidates && end > 0;
      end = from.name.lastIndexOf(separator, end - 1)
    )
      candidates = packages.get(from.name.slice(0, end));
    if (candidates?.some(({ layer }) => layer === from.layer)) counts.same_layer++;
    else if (!candidates) counts.unmatched++;
    else if (separator === '.' && candidates[0]!.name.split('.').length < minSegments) counts.too_short++;
    else if (candidates.length > 1) ambiguous.push({ from, candidates });
    else links.push({ from, to: candidates[0]! });
  }
  return { links, ambiguous, counts };
}

/** The links from each layer to each other. */
export function dependenciesOf(links: readonly Link[]) {
  const between = new Map<string, Link[]>();
  for (const it of links) append(between, `${it.from.layer}/${it.to.layer}`, it);
  return Array.from(between.values(), (all) => {
    const counts = new Map<Entity, number>();
    for (const { to } of all) counts.set(to, (counts.get(to) ?? 0) + 1);
    const [main] = [...counts].reduce((best, next) => (next[1] > best[1] ? next : best));
    return {
      from_layer: all[0]!.from.layer,
      to_layer: main.layer,
      links: all.length,
      packages: counts.size,
      main_package: main.name,
    };
  });
}
