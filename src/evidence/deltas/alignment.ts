// Which columns say that a row of one table is a row of another.
import { type JsonObject, own, sameJson } from '../../kernel/core/json.js';
import type { RelationType } from '../../kernel/types/data-types.js';

export interface Alignment {
  readonly by: readonly string[];
  /** Columns that only give a row's place among the others. A row that differs in no other has moved. */
  readonly places: readonly string[];
  /** What else tells rows apart, such as overloads, that are alike in `by`. Without it, they pair off in order. */
  readonly content?: readonly string[];
}

export type Align = (source: RelationType, target: RelationType) => Alignment;

export const sharedColumns = (source: RelationType, target: RelationType) =>
  Object.keys(source.columns).filter((name) => own(target.columns, name)?.type === source.columns[name]!.type);

/** By the key that both sides share, or else by all shared columns. */
export const byKey: Align = (source, target) => {
  const [shared, { key }] = [sharedColumns(source, target), target];
  const isKeyed = key.length > 0 && sameJson(key, source.key) && key.every((name) => shared.includes(name));
  return { by: isKeyed ? key : shared, places: [] };
};

/** Columns that change when something else is put above a row, or above what it is about. */
const isLocating = (name: string) => /^(rank|position)$|(^|_)(line|byte)$/.test(name);

/**
 * By what a row is about, since one new row changes the place of all below it. In a key, `rank` gives way to the texts
 * that name the row, `position` to its `id` or `commit`, and `start_byte` to its `name` and `scope`.
 */
export const bySubject: Align = (source, target) => {
  const [shared, key] = [sharedColumns(source, target), byKey(source, target).by];
  const ofType = (...types: string[]) => shared.filter((name) => types.includes(target.columns[name]!.type));
  const [texts, numbers] = [ofType('text', 'path'), ofType('int')];
  const textsCalled = (...names: string[]) => texts.filter((name) => names.includes(name));
  // From the first measure or message on, columns describe a row, as a function's parser does, and do not name it.
  const described = shared.findIndex((name) => name === 'message' || (numbers.includes(name) && !isLocating(name)));
  const names = texts.filter((name) => shared.indexOf(name) < described);
  const standIns = new Map([
    ['rank', names.length > 0 ? names : texts],
    ['position', textsCalled('id', 'commit')],
    ['start_byte', textsCalled('name', 'scope')],
  ]);
  const replaced = numbers.filter((name) => (standIns.get(name)?.length ?? 0) > 0);
  return {
    by: [...new Set(key.flatMap((name) => (replaced.includes(name) ? standIns.get(name)! : name)))],
    places: replaced.filter((name) => name !== 'start_byte'),
    content: shared.filter((name) => !isLocating(name)),
  };
};

/**
 * For each row before, the index of the row after that it became. Of rows that are alike in `by`, those with the same
 * content go together, and the rest pair off by their lines.
 */
export function pairOff(before: readonly JsonObject[], after: readonly JsonObject[], { by, content }: Alignment) {
  const inOrder = (rows: readonly JsonObject[]) => {
    const lineOf = (index: number) => Number(rows[index]!.line) || 0;
    return content ? [...rows.keys()].sort((a, b) => lineOf(a) - lineOf(b)) : [...rows.keys()];
  };
  const [sources, targets] = [inOrder(before), inOrder(after).reverse()];
  const pairs = new Map<number, number>();
  for (const columns of content ? [[...by, ...content], by] : [by]) {
    const keyOf = (row: JsonObject) => JSON.stringify(columns.map((name) => row[name]));
    const taken = new Set(pairs.values());
    const waiting = new Map<string, number[]>();
    for (const to of targets.filter((it) => !taken.has(it))) {
      const text = keyOf(after[to]!);
      if (!waiting.has(text)) waiting.set(text, []);
      waiting.get(text)!.push(to);
    }
    for (const from of sources) {
      const to = pairs.get(from) ?? waiting.get(keyOf(before[from]!))?.pop();
      if (to !== undefined) pairs.set(from, to);
    }
  }
  return pairs;
}
