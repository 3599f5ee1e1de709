// The rows of thousands of repositories meet in one process, so an item lists only the files that can be in a pair.
import type { RowOf } from '../../../src/sdk/index.js';
import { BULK_FILES, type Units } from '../../history/index.js';
import type { WORK_ITEMS } from '../work-items.js';
import type { Claim } from './claims.js';

interface Item {
  readonly item: string;
  readonly person: string | null;
  evidence: Claim;
  readonly units: Map<number, Claim>;
}

/** The newest, of those that name the fewest tickets. */
const better = (older: Claim | undefined, newer: Claim) =>
  older && older.items.length < newer.items.length ? older : newer;

const isWide = ({ units }: Item) => units.size > BULK_FILES;

export class Items {
  readonly #items = new Map<string, Item>();

  /** Takes commits oldest first. */
  add(claim: Claim, units: readonly number[]): void {
    for (const item of claim.items) {
      const key = `${item}\0${claim.person}`;
      const found = this.#items.get(key) ?? { item, person: claim.person, evidence: claim, units: new Map() };
      this.#items.set(key, found);
      found.evidence = better(found.evidence, claim);
      for (const unit of units) found.units.set(unit, better(found.units.get(unit), claim));
    }
  }

  counts() {
    return { items: this.#items.size, wide_items: [...this.#items.values()].filter(isWide).length };
  }

  /** An item that lists no file still has a row: it counts for its repository, and towards chance. */
  rows(units: Units, fewestItems: number): RowOf<typeof WORK_ITEMS>[] {
    const all = [...this.#items.values()];
    const itemsOf = new Uint32Array(units.names.length);
    for (const item of all) if (!isWide(item)) for (const unit of item.units.keys()) itemsOf[unit]!++;
    return all.flatMap((it): RowOf<typeof WORK_ITEMS>[] => {
      const common = { item: it.item, person: it.person, files: it.units.size };
      const listed = isWide(it) ? [] : [...it.units].filter(([unit]) => itemsOf[unit]! >= fewestItems);
      if (listed.length === 0) return [{ ...common, path: null, source: false, commit: it.evidence.commit }];
      return listed.map(([unit, { commit }]) => ({
        ...common,
        path: units.names[unit]!,
        source: units.isSource(unit),
        commit,
      }));
    });
  }
}
