// A `map` node runs a graph once for each repository. It is planned as ordinary nodes, so that each has manifests.

import { digestBytes } from '../core/digest.js';
import { type Pointer, ValueError } from '../core/errors.js';
import { mapValues } from '../core/json.js';
import { compareUtf8 } from '../core/order.js';
import { grouped, visible } from '../core/words.js';
import { type DataType, defineRelation, nounFor, type RelationType } from '../types/data-types.js';
import { ANY_RELATION, type DeclaredOperation, type Ports } from '../types/operation.js';

/** A map's nodes and manifests are all in one run, while `each` gives every repository a run of its own. */
export const [MOST_IN_A_MAP, MOST_REPOSITORIES] = [1_000, 10_000];

export const MAP_INDEX = defineRelation({
  id: 'adit.map.index',
  revision: 1,
  columns: {
    key: { type: 'text' },
    output: { type: 'text' },
    artifact_id: { type: 'text', nullable: true, doc: 'Null if the item gave no answer.' },
  },
  key: ['key', 'output'],
});

/** The runtime carries these out itself, so the provider's digest covers their code. */
function ownOperation(id: string, summary: string, inputs: Ports, outputs: Ports): DeclaredOperation {
  const head = { id, revision: 1, summary, family: 'relational', kind: 'index', execution: 'pure_projection' } as const;
  return { contract: { ...head, inputs, outputs, parameters: {} }, implementation: digestBytes(id) };
}

export const indexOperation = () => ownOperation('map.index', "List each item's results.", {}, { index: MAP_INDEX });

export function collectOperation(outputs: Readonly<Record<string, unknown>>): DeclaredOperation {
  const ports = mapValues(outputs, () => ANY_RELATION);
  return ownOperation('map.collect', "Put the items' rows together, in key order.", { index: MAP_INDEX }, ports);
}

/** An item's relation, with the key as its first column. */
export function collectedType(key: string, type: DataType, at: Pointer): RelationType {
  if (type.kind !== 'relation')
    throw new ValueError(at, `a map collects rows, and this is ${nounFor(type)}`, 'Name a relation.');
  if (Object.hasOwn(type.columns, key))
    throw new ValueError(at, `these rows have a column "${key}" already`, 'Give the map another "key".');
  return defineRelation({
    id: `${type.id}.collected`,
    revision: type.revision,
    columns: { [key]: { type: 'text' }, ...type.columns },
    key: type.key.length > 0 ? [key, ...type.key] : [],
    order: [{ column: key }, ...type.order],
  });
}

/** A key becomes part of node ids, and a folder of an export. */
export function checkedKeys(keys: readonly string[], most: number, at: Pointer): string[] {
  if (keys.length > most) throw new ValueError(at, `there are more than the limit of ${grouped(most)}`, 'Give fewer.');
  const sorted = keys.toSorted(compareUtf8);
  const hint = 'Name it in a YAML list, as "- { name: NAME, path: FOLDER }".';
  for (const [index, key] of sorted.entries()) {
    if (key === sorted[index - 1]) throw new ValueError(at, `two repositories are called "${key}"`, hint);
    if (/^\.{0,2}$|[/\\]|^\s|\s$/.test(key) || visible(key) !== key || Buffer.byteLength(key) > 200)
      throw new ValueError(at, `"${key}" cannot name a repository`, hint);
  }
  return sorted;
}
