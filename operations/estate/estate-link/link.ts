import { append } from '../../../src/sdk/index.js';
import { ecosystemNamed } from '../../source/index.js';
import type { Entity } from './entities.js';

export interface Link {
  readonly from: Entity;
  readonly to: Entity;
}

/** By default, a dotted package of fewer parts may be a mere prefix, as `com.acme` is of a stranger's `com.acme.x`. */
const SPECIFIC_SEGMENTS = 3;

interface LinkRules {
  isLocal(entity: Entity): boolean;
  /** A file that declares the package. */
  pathOf(entity: Entity): string;
  readonly minSegments: number | undefined;
}

const separatorOf = ({ ecosystem }: Entity) => ecosystemNamed(ecosystem)?.separator ?? '.';

/** Whether a package's name is too short to show that an import which starts with it lies in it. */
function isTooShort(from: Entity, to: Entity, { pathOf, minSegments }: LinkRules): boolean {
  const isPlainlyIn = ecosystemNamed(to.ecosystem)?.isPlainlyIn;
  if (!isPlainlyIn) return false;
  const segments = to.name.split(separatorOf(to)).length;
  if (minSegments !== undefined) return segments < minSegments;
  return segments < SPECIFIC_SEGMENTS && !isPlainlyIn(from.name, { name: to.name, layer: to.layer, path: pathOf(to) });
}

/** The declarations of the longest package that starts an import, by whole segments. */
function longestPackage(from: Entity, packages: ReadonlyMap<string, Entity[]> | undefined): Entity[] | undefined {
  const separator = separatorOf(from);
  for (let end = from.name.length; packages && end > 0; end = from.name.lastIndexOf(separator, end - 1)) {
    const found = packages.get(from.name.slice(0, end));
    if (found) return found;
  }
  return undefined;
}

/** Resolves each import to the longest package that starts it, by whole segments. */
export function link(entities: readonly Entity[], rules: LinkRules) {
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
    if (rules.isLocal(from)) {
      counts.same_layer++;
      continue;
    }
    const candidates = longestPackage(from, declared.get(from.ecosystem));
    const fitting = candidates?.filter((to) => !isTooShort(from, to, rules));
    if (candidates?.some(({ layer }) => layer === from.layer)) counts.same_layer++;
    else if (!fitting) counts.unmatched++;
    else if (fitting.length === 0) counts.too_short++;
    else if (fitting.length > 1) ambiguous.push({ from, candidates: fitting });
    else links.push({ from, to: fitting[0]! });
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
